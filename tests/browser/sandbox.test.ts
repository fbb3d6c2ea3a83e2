import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { reportOf } from '../../workers/contracts/report.ts';
import { listen, withCors } from '../support/loopback.ts';
import { scriptedApp } from '../support/scripted-app.ts';

const fenced = (language: string, code: string) => `\`\`\`${language}\n${code}\n\`\`\``;

const FEES = 'Name;Fee\nAnn;1.200,50\nBo;-0,25\n';

type Harm = [language: string, code: string, told: RegExp];

const HARMS = (url: string): Harm[] => [
  ['javascript', 'const a = []; for (;;) a.push(new Array(1e6).fill(1));', /memory limit of 512/],
  ['javascript', `await fetch('${url}/js')`, /fetch.*no network/],
  ['javascript', 'const f = () => f() + 1; f()', /stack/i],
  ['python', 'a = []\nwhile True: a.append(bytearray(10**7))', /memory limit of 512/],
  ['python', 'f = open("a", "wb")\nwhile True: f.write(bytes(10**7))', /memory limit of 512/],
  ['python', `import js\nawait js.fetch('${url}/py')`, /no network/],
  ['python', `import urllib.request\nurllib.request.urlopen('${url}/urllib')`, /no network/],
  ['python', 'import numpy', /no module numpy: only Python's standard library/],
];

const ENDLESS: Harm[] = [
  ['javascript', 'for (;;);', /time limit of 30 seconds/],
  ['python', 'while True: pass', /time limit of 30 seconds/],
];

async function expectSurvived(
  { run, heard }: Awaited<ReturnType<typeof scriptedApp>>,
  [language, code, told]: Harm,
): Promise<void> {
  const report = await run('Work it out', 'program', fenced(language, code), fenced('js', '6 * 7'));
  expect(heard.at(-1)?.messages.at(-1)?.content, code).toMatch(told);
  expect(report.value).toBe(42);
}

test('programs read the workspace, and their files and output come back', async (context) => {
  const { add, run, read } = await scriptedApp(context);
  await add('tax/fees.csv', FEES);
  const python = `import csv
total = sum(row["Fee"] for row in read_table("tax/fees.csv"))
csv.writer(open("out.csv", "w")).writerows([["a", "b"], ["=1+1", len(open("tax/fees.csv").read())]])
open("tax/fees.csv", "a").write("Cy;1\\n")
print(total)`;
  const report = await run(`Run this:\n${fenced('python', python)}`, 'program', 'python');
  expect(report).toMatchObject({ status: 'done', value: 1200.25 });
  expect(report.artifacts.sort()).toEqual(['fees.csv', 'out.csv']);
  expect(String(await read('out.csv'))).toBe(`a,b\r\n'=1+1,${FEES.length}\r\n`);
  expect(String(await read('tax/fees.csv'))).toBe(FEES);

  const script = `writeFile('names.txt', readTable('tax/fees.csv').map((row) => row.Name).join('ü'));
console.log(readFile('tax/fees.csv').length); await Promise.resolve({ files: listFiles().length })`;
  const { answer } = await run('List the names', 'program', fenced('js', script));
  expect(answer).toBe(`The program printed:\n${FEES.length}\n{"files":4}`);
  expect(String(await read('names.txt'))).toBe('AnnüBo');
});

test('a runaway program or a network call goes back to the model as an error', async (context) => {
  const host = await listen(withCors((_, response) => response.end('hello')));
  const app = await scriptedApp(context);
  for (const harm of HARMS(host.url)) await expectSurvived(app, harm);
  // Each takes the whole time limit, so they run side by side.
  await Promise.all(
    ENDLESS.map(async (harm, at) =>
      expectSurvived(at === 0 ? app : await scriptedApp(context), harm),
    ),
  );
  expect(host.paths).toEqual([]);
});

test("Python has no origin, and reaches neither the app's data nor its server", async (context) => {
  const { app, add, run } = await scriptedApp(context);
  await add('secret.txt', 'hush');
  const server = new URL(app.page.url()).origin;
  const probes = [
    'js.indexedDB.open("loupe")',
    'await js.indexedDB.databases()',
    'await js.caches.keys()',
    'await js.navigator.storage.getDirectory()',
    'await js.navigator.locks.query()',
    `await js.fetch("${server}/index.html", mode="no-cors")`,
    `js.WorkerGlobalScope.prototype.importScripts.call(js.self, "${server}/sw.js")`,
    'js.eval("1")',
  ];
  const tries = probes.map(
    (probe, at) => `try:\n  ${probe}\n  print("open", ${at})\nexcept Exception: pass`,
  );
  const code = ['import js', ...tries, 'print(js.origin)'].join('\n');
  expect((await run('Probe', 'program', fenced('python', code))).answer).toBe('null');
});

test('stopping a task ends its program', async (context) => {
  const { app, run } = await scriptedApp(context);
  const running = run('Spin', 'program', fenced('js', 'for (;;);'));
  await app.page.locator('iframe').waitFor({ state: 'attached' });
  await app.call('stop');
  const { events } = await running;
  expect(reportOf(events).status).toBe('stopped');
  expect(payloadsOf(events, 'tool.returned')).toEqual([]);
  expect(await app.page.locator('iframe').count()).toBe(0);
});

/** The command line offers no probe, so it is taken from the page's own state. */
const probe = (page: Page, html: string, script: string) =>
  page.evaluate<unknown>(`(async () => {
    const loaded = performance.getEntriesByType('resource').filter((it) => it.initiatorType === 'script');
    const modules = await Promise.all(loaded.map(({ name }) => import(name)));
    const { sandbox } = modules.flatMap(Object.values).find((it) => it?.sandbox?.probe);
    return sandbox.probe(...${JSON.stringify([html, script])});
  })()`);

test('a probed page is laid out, and reaches neither the user nor the network', async (context) => {
  const host = await listen(withCors((_, response) => response.end('hello')));
  const { page } = (await scriptedApp(context)).app;
  const noticed: string[] = [];
  page.on('dialog', (dialog) => noticed.push('dialog') && dialog.dismiss());
  page.on('download', () => noticed.push('download'));

  const html = `<input autofocus><a download="a.txt" href="data:,a">a</a><img src="${host.url}/img">
<form action="${host.url}/form"></form><p style="width: 50%"></p><script>alert(1)</script><!--`;
  const script = `const one = (selector) => document.querySelector(selector);
one('a').click();
one('input').focus();
const sent = await fetch('${host.url}/fetch').then(() => true, () => false);
await new Promise(requestAnimationFrame);
return { origin, sent, width: one('p').offsetWidth, hasFocus: document.hasFocus(), tag: '</script>' };`;
  expect(await probe(page, html, script)).toEqual({
    ok: true,
    value: { origin: 'null', sent: false, width: 542, hasFocus: false, tag: '</script>' },
  });
  const failing = `document.forms[0].submit(); throw new Error();`;
  expect(await probe(page, html, failing)).toEqual({ ok: true, value: null });
  expect([...noticed, ...host.paths]).toEqual([]);
  expect(await page.locator('iframe').count()).toBe(0);
});

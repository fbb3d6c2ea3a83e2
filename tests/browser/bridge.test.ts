import { expect, test, type TestContext } from 'vitest';
import type { Arrangement } from '../../app/state/bridge/arrangement.ts';
import type { ConfigFile } from '../../cli/bridge/config/schema.ts';
import { fileStore } from '../../cli/bridge/pairing-store.ts';
import { Pairings } from '../../cli/bridge/pairings.ts';
import { openState } from '../../cli/bridge/state.ts';
import { OWN_TOOLS } from '../../cli/bridge/tools/tool.ts';
import { DrivenApp } from '../../cli/driver.ts';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { AppPage } from '../support/app-page.ts';
import { bridgeAt, bridgeHome, type TestBridge } from '../support/bridge.ts';
import { fakeRuntime, saying } from '../support/fake-runtime.ts';
import { listen, withCors } from '../support/loopback.ts';

const UPTIME = 'Run `uptime` on the workstation';
const HANG = 'Run `hang` on the workstation';
const NOTICE = 'Connected to the bridge at';

const node = (program: string) => [process.execPath, '-e', program];
const COMMANDS = {
  uptime: { description: 'Show the uptime.', run: node('console.log("up 41 days")') },
  hang: { description: 'Never end.', run: node('setInterval(Date, 1000)') },
} satisfies ConfigFile['commands'];

async function setUp(context: TestContext, more: ConfigFile = {}) {
  const app = await AppPage.fresh(context);
  const home = await bridgeHome({ commands: COMMANDS, ...more });
  const origins = [new URL(app.page.url()).origin];
  const bridge = await bridgeAt(home, { origins });
  const restart = () => bridgeAt(home, { origins, port: Number(new URL(bridge.url).port) });
  const pairings = new Pairings(fileStore((await openState(home.configPath)).pairings));
  await app.button('Bridge').click();
  return { app, bridge, restart, pairings };
}

async function enter(app: AppPage, address: string, code: string): Promise<void> {
  await app.page.getByLabel('Address').fill(address);
  await app.page.getByLabel('Pairing code').fill(code);
  await app.button('Pair').click();
}

async function pair(app: AppPage, bridge: TestBridge): Promise<void> {
  await enter(app, bridge.url, await bridge.newCode());
  await app.shows('loupe-notices', NOTICE);
}

const answering = (app: AppPage, task: string, button: string, then?: () => Promise<unknown>) =>
  app.outcomeOf(async () => {
    await app.send(task);
    await app.button(button).click();
    await then?.();
  });

const startsOf = async (bridge: TestBridge) =>
  (await bridge.logged()).filter(({ event }) => event === 'started').length;

const hasWorker = ({ page }: AppPage) => page.workers().some((it) => /bridge\.js$/.test(it.url()));

test('a user pairs, approves in each way, and keeps that over a reload', async (context) => {
  const { app, bridge, pairings } = await setUp(context);
  expect(await app.textOf('loupe-bridge')).toContain(new URL(app.page.url()).origin);
  expect(hasWorker(app)).toBe(false);

  const forOthers = await bridgeAt(await bridgeHome({}), { keepPairings: false });
  const redirecting = await listen(
    withCors((_request, response) =>
      response.writeHead(307, { Location: `${bridge.url}/pair` }).end(),
    ),
  );
  for (const [address, cause] of [
    ['no address', 'Not an address on this computer'],
    [forOthers.url, 'The bridge does not answer'],
    [redirecting.url, 'it redirects'],
    [bridge.url, 'The code is wrong'],
  ] as const) {
    await enter(app, address, 'AAAA-AAAA');
    await app.shows('loupe-pairing', cause);
  }
  await pair(app, bridge);
  await app.shows('loupe-bridge-tools', /Approved as its command[^]*Show the uptime/);

  await app.openChat();
  expect(await app.textOf('loupe-diagram')).toContain('Bridge: connected');
  expect(await answering(app, UPTIME, 'Decline')).toContain('Not approved');
  expect(await startsOf(bridge)).toBe(0);
  expect(await answering(app, UPTIME, 'Allow once')).toContain('up 41 days');
  expect(await answering(app, UPTIME, 'Always allow this tool')).toContain('up 41 days');
  expect(await app.textOf('loupe-watch')).toMatch(/To the bridge[^]*Allowed[^]*From the bridge/);

  await app.page.reload();
  await app.shows('loupe-notices', NOTICE);
  await app.button('Tour').click();
  expect(await app.textOf('loupe-tour')).not.toContain('simulated');
  const toured = await app.outcomeOf(() => app.button(/An allowed command/).click());
  expect(toured).toMatch(/^(?![^]*Simulated)[^]*up 41 days/);
  const next = await app.outcomeOf(() => app.button(/A refused command/).click());
  expect(next).toContain('Refused by the bridge');

  // The last request shows that a violation would be seen.
  const blocked = await (
    await app.worker('bridge')
  ).evaluate(async () => {
    const observer = new ReportingObserver((reports) => seen.push(...reports), { buffered: true });
    const seen: Report[] = [];
    observer.observe();
    await fetch('data:,').catch(() => new Promise((resolve) => setTimeout(resolve, 200)));
    return seen.map(({ body }) => (body as { blockedURL?: string } | null)?.blockedURL);
  });
  expect(blocked).toEqual(['data']);

  await app.button('Manage').click();
  const approval = app.page.getByLabel('Approval of uptime');
  expect(await approval.inputValue()).toBe('always');
  await approval.selectOption('ask');
  await app.openChat();
  expect(await answering(app, UPTIME, 'Decline')).toContain('Not approved');
  expect(await startsOf(bridge)).toBe(3);

  await app.button('Bridge').click();
  await app.button('Unpair').click();
  await expect.poll(() => pairings.list()).toEqual([]);
  await expect.poll(() => hasWorker(app)).toBe(false);
  expect(await app.textOf('loupe-notices')).not.toContain(NOTICE);
  expect(app.problems.filter((problem) => !problem.includes('data:'))).toEqual([]);
});

test('a stop, a death within a call and a revocation each end cleanly', async (context) => {
  const { app, bridge, restart, pairings } = await setUp(context);
  await pair(app, bridge);
  await app.openChat();
  const hanging = async (act: () => Promise<unknown>) => {
    const before = await startsOf(bridge);
    return answering(app, HANG, 'Allow once', async () => {
      await expect.poll(() => startsOf(bridge)).toBe(before + 1);
      await act();
    });
  };

  expect(await hanging(() => app.button('Stop').click())).toContain('Stopped');
  await expect
    .poll(async () => (await bridge.logged()).at(-1)?.event, { timeout: 10_000 })
    .toBe('call');

  expect(await hanging(() => bridge.close())).toContain('was not sent again');
  await app.shows('loupe-diagram', 'connection lost');
  expect(await app.textOf('loupe-notices')).not.toContain(NOTICE);
  const again = await restart();
  await app.shows('loupe-notices', NOTICE);
  expect(await startsOf(again)).toBe(2);

  await (await app.worker('agent')).evaluate(() => void setTimeout(() => self.close()));
  await app.shows('loupe-notices', 'The agent worker died');
  expect(await answering(app, UPTIME, 'Allow once')).toContain('up 41 days');

  const stored = () => app.page.evaluate(() => localStorage.getItem('loupe/bridge'));
  const arranged = await stored();
  const driven = await DrivenApp.open(
    await app.page.context().newPage(),
    app.page.url(),
    () => undefined,
  );
  const run = () => driven.call('run', UPTIME, 1, false, 'grant');
  expect(payloadsOf(await run(), 'task.started')[0]?.bridge).toBeNull();
  const tools = await driven.call('pairBridge', again.url, await again.newCode());
  expect(tools.map(({ name }) => name)).toEqual(['run', 'uptime', 'hang']);
  expect(JSON.stringify(await run())).toContain('up 41 days');
  expect(await stored()).toBe(arranged);
  const { token } = (JSON.parse(arranged ?? '') as Arrangement).paired;
  expect(JSON.stringify(await driven.call('session'))).not.toContain(token);

  for (const { id } of await pairings.list()) await pairings.revoke(id);
  await app.button('Bridge').click();
  await app.page.evaluate(() => dispatchEvent(new Event('focus')));
  await app.shows('loupe-bridge', 'Pairing revoked');
  await pair(app, again);
  expect(app.problems).toEqual([]);
});

test('a stream that ends unanswered fails its call, and an address is shown whole', async (context) => {
  const site = await listen((_request, response) =>
    response.setHeader('Content-Type', 'text/plain').end('The harbour opens at nine.'),
  );
  const { host } = new URL(site.url);
  const { app, bridge } = await setUp(context, { web: { hosts: [host] } });
  let calls = 0;
  const relay = await listen(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const { origin = '', authorization = '' } = request.headers;
    if (body.includes('tools/call') && body.includes('uptime')) {
      calls++;
      const headers = {
        'Access-Control-Allow-Origin': origin,
        'Content-Type': 'text/event-stream',
      };
      return response.writeHead(200, headers).end(': nothing\n\n');
    }
    const accept = 'application/json, text/event-stream';
    const reply = await fetch(bridge.url + request.url, {
      method: request.method,
      headers: { origin, authorization, accept, 'content-type': 'application/json' },
      body: body || undefined,
    });
    return response
      .writeHead(reply.status, Object.fromEntries(reply.headers))
      .end(await reply.text());
  });
  await pair(app, { ...bridge, url: relay.url });
  await app.openChat();
  expect(await answering(app, UPTIME, 'Allow once')).toContain('was not sent again');
  expect(calls).toBe(1);

  const address = `${site.url}/hours?${'long'.repeat(40)}`;
  const replies = [
    JSON.stringify({ reply: 'C:\\temp [1]' }),
    OWN_TOOLS.fetch,
    `{"url": "${address}"}`,
  ];
  const runtime = await listen(withCors(fakeRuntime(saying(...replies))));
  await app.openModels();
  await app.testRuntime(runtime.url);
  await app.openChat();
  const fetched = await app.outcomeOf(async () => {
    await app.send(`Fetch the web page ${address}`);
    await app.shows('loupe-approval', 'can carry data out');
    const shown = app.page.locator('loupe-approval pre');
    expect([await shown.innerText(), await shown.locator('mark').innerText()]).toEqual([
      address,
      host,
    ]);
    expect([await app.button(/Always/).count(), site.paths]).toEqual([0, []]);
    await app.button('Allow once').click();
  });
  expect(fetched).toContain('The harbour opens at nine');
});

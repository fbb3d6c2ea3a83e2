import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { AppPage, launch } from '../support/app-page.ts';
import { libreOffice } from '../support/libreoffice.ts';
import { readParts, textIn } from '../support/reading.ts';
import { scriptedApp } from '../support/scripted-app.ts';
import { staticHost } from '../support/static-host.ts';

const TAG = '<img src=x onerror=alert(1)>';
const LEDGER = `Day;Shop;Code;Amount
05.01.2026;Bäcker & Söhne;01067;-1.200,50 €
07.02.2026;=1+1;04109;3,25 €
09.02.2026;${TAG};80331;10,00 €
11.02.2026;Bäcker & Söhne;01067;2,00 €
`;

test('LibreOffice opens our workbooks and documents, with the right values', async (context) => {
  const convert = await libreOffice(context);
  const { add, run, read } = await scriptedApp(context);
  await add('t.csv', LEDGER);
  const made = async (file: string, ...replies: string[]) => {
    const report = await run(
      `From t.csv, make ${file} by shop and month`,
      `create ${file}`,
      ...replies,
    );
    expect(report).toMatchObject({ status: 'done', artifacts: [file] });
    return read(file);
  };

  const workbook = await made('a.xlsx', 'read t.csv');
  const cells = String(await convert('a.xlsx', workbook, 'fods'));
  expect(cells).toContain('office:value-type="date" office:date-value="2026-01-05"');
  expect(cells).toContain('office:value-type="float" office:value="-1200.5"');
  expect(cells).not.toContain('table:formula');
  const csv = 'csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,true';
  expect(String(await convert('a.xlsx', workbook, csv)).split('\n')).toEqual([
    'Day,Shop,Code,Amount (€)',
    '2026-01-05,Bäcker & Söhne,01067,"-1,200.50"',
    '2026-02-07,=1+1,04109,3.25',
    `2026-02-09,${TAG},80331,10.00`,
    '2026-02-11,Bäcker & Söhne,01067,2.00',
    '',
  ]);

  const report = await made('b.docx', 'chart', 'bar: SUM([Amount]) BY [Shop]');
  const pdf = await convert('b.docx', report, 'pdf');
  expect(pdf.includes('/Subtype/Image')).toBe(true);
  const text = textIn(await readParts('b.pdf', pdf));
  for (const part of ['Total Amount by Shop', '=1+1', TAG, '-1198.50'])
    expect(text).toContain(part);

  const prose = '# Plan\n\nBuy **tea** <b>now</b>.\n\n1. boil\n2. pour';
  const note = await made('c.docx', 'write c.docx', prose);
  expect(String(await convert('c.docx', note, 'txt:Text (encoded):UTF8'))).toMatch(
    /Plan\nBuy tea <b>now<\/b>\.\n\s*1\. boil\n\s*2\. pour/,
  );

  const png = await made('d.png', 'chart', 'line: SUM([Amount]) BY MONTH([Day])');
  expect(png.toString('latin1', 1, 4)).toBe('PNG');

  // So large a sheet is zipped another way.
  await add(
    't.csv',
    `n,Shop\n${Array.from({ length: 20_000 }, (_, n) => `${n},s${n}`).join('\n')}`,
  );
  const long = String(await convert('e.xlsx', await made('e.xlsx', 'read t.csv'), csv));
  expect(long.trimEnd().split('\n').slice(20_000)).toEqual(['19999,s19999']);
});

test("offline, a dashboard's filter and export work in the preview", async (context) => {
  const [browser, site] = [await launch(context), await staticHost()];
  const app = await AppPage.open(browser, site.appUrl);
  const { page } = app;
  await Promise.all([site.close(), browser.setOffline(true)]);
  const dialogs: string[] = [];
  page.on('dialog', (dialog) => void dialogs.push(dialog.message()));
  await app.add('t.csv', LEDGER);

  expect(await app.ask('A chart of the amount by shop')).toContain('Wrote chart.svg');
  const picture = page.getByRole('img', { name: 'chart.svg' });
  await expect
    .poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBe(640);

  expect(await app.ask('A dashboard of the amount by shop')).toContain('Wrote dashboard.html');
  await page.locator('loupe-artifacts').last().getByText('Open').click();
  const frame = page.frameLocator('iframe').frameLocator('iframe');
  await frame.getByText('-1,185.25 €').first().waitFor();
  expect(await frame.getByRole('cell', { name: TAG }).count()).toBe(1);
  expect(await frame.locator('img').count()).toBe(0);
  expect(await page.getByText('Run its scripts').isVisible()).toBe(false);
  expect(await frame.locator('body').evaluate(() => origin)).toBe('null');

  await frame.getByLabel('Day').selectOption('2026-02');
  await frame.getByText('15.25 €').first().waitFor();
  await frame.getByLabel('Search').fill('1+1');
  await expect.poll(() => frame.locator('tbody tr').count()).toBe(1);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    frame.getByText('Export CSV').click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toBe(
    "\ufeffDay,Shop,Code,Amount (€)\n2026-02-07,'=1+1,04109,3.25",
  );
  expect([...app.problems, ...dialogs]).toEqual([]);
});

test('a previewed page reaches no host, in any way', async (context) => {
  const contacts: string[] = [];
  const tcp = createServer((socket) => void contacts.push('tcp', socket.destroy() && ''));
  const udp = createSocket('udp4', () => void contacts.push('udp'));
  await Promise.all([
    once(tcp.listen(0, '127.0.0.1'), 'listening'),
    once(udp.bind(0, '127.0.0.1'), 'listening'),
  ]);
  onTestFinished(() => void [tcp.close(), udp.close()]);
  const url = `http://127.0.0.1:${(tcp.address() as AddressInfo).port}/`;
  const call = `const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udp.address().port}' }] });
    peer.createDataChannel(''); peer.setLocalDescription();`;
  const ways = [
    `fetch('${url}')`,
    `new WebSocket('${url.replace('http', 'ws')}')`,
    `navigator.sendBeacon('${url}')`,
    `open('${url}')`,
    `top.location = '${url}'`,
    'document.forms[0].submit()',
    call,
    `document.querySelector('p').textContent = 'Ran'`,
    `setTimeout(() => document.links[0].click(), 3000)`,
    `setTimeout(() => (location = '${url}'), 3000)`,
  ];
  const page = `<p>Waiting</p><img src="${url}"><link rel="preconnect" href="${url}">
    <link rel="prefetch" href="${url}"><iframe src="${url}"></iframe><form action="${url}"></form>
    <a download href="${url}">a</a>
    ${ways.map((way) => `<script>${way}</script>`).join('')}`;

  const app = await AppPage.fresh(context, {}, '#files');
  const frame = app.page.frameLocator('iframe').first().frameLocator('iframe');
  await app.add('nested.html', `${page}<iframe srcdoc="<script>${call}</script>"></iframe>`);
  await app.button(/^nested.html/).click();
  await app.page.waitForTimeout(2000);
  expect(await frame.locator('p').textContent()).toBe('Waiting');

  await app.add('page.html', page);
  await app.button(/^page.html/).click();
  await app.button('Run its scripts').click();
  await frame.getByText('Ran').waitFor();
  await app.page.waitForTimeout(6000);
  expect(contacts).toEqual([]);
});

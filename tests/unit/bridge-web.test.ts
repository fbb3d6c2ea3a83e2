import { isIP } from 'node:net';
import { gzipSync } from 'node:zlib';
import getPort from 'get-port';
import { expect, test, vi } from 'vitest';
import { Refusal } from '../../cli/bridge/tools/tool.ts';
import { webTool } from '../../cli/bridge/tools/web.ts';
import { addressesOf, type WebRules } from '../../cli/bridge/web/address.ts';
import { connectTo, pairedBridge, pairWith, testBridge } from '../support/bridge.ts';
import { listen, type Handler } from '../support/loopback.ts';

const HTML = { 'Content-Type': 'text/html' };
const LIMITS = { seconds: 30, outputBytes: 100 };

async function withSite(handler: Handler, limits = {}) {
  const site = await listen(handler);
  const bridge = await pairedBridge({ web: { hosts: [new URL(site.url).host], ...limits } });
  return {
    ...bridge,
    site,
    get: (path = '/') => bridge.call('fetch_page', { url: site.url + path }),
  };
}

function rulesFor(port: number | null, ...addresses: string[]) {
  const resolve = vi.fn(async () =>
    addresses.map((address) => ({ address, family: isIP(address) })),
  );
  return { hosts: [{ name: 'site.test', port }], ownPort: () => 0, resolve } satisfies WebRules;
}

test('a page comes back as readable text in its charset, marked untrusted', async () => {
  const page = `<head><meta charset="windows-1252"><title>Shop</title><style>p{}</style></head>
    <nav><a href="/">Home</a></nav><script>run()</script><h1>Größen</h1>
    <p>See <a href="/x">this</a> &amp; that.</p><p hidden>unseen</p>
    <table><tr><td>S</td><td>9</td></tr></table><footer>Imprint</footer>`;
  const { get } = await withSite((_request, response) => {
    response.writeHead(200, { ...HTML, 'Content-Encoding': 'gzip' });
    response.end(gzipSync(Buffer.from(page, 'latin1')));
  });
  const { text, ...marks } = await get();
  expect(marks).toEqual({ isError: false, untrusted: true });
  expect(text.split(/\n+/)).toEqual(['Shop', 'Größen', 'See this & that.', 'S | 9 |']);
});

test('a redirect within the list is followed, without cookies, but not for ever', async () => {
  const { get, site } = await withSite(({ url, method, headers }, response) => {
    if (url === '/end') return response.end(`${method} ${headers.cookie} ${headers.authorization}`);
    const Location = url === '/loop' ? '/loop' : '/end';
    return response.writeHead(302, { Location, 'Set-Cookie': 'a=b' }).end();
  });
  expect((await get()).text).toBe('GET undefined undefined');
  expect(await get('/loop')).toEqual({
    text: 'The page redirects more than 5 times.',
    isError: true,
  });
  expect(site.paths.filter((path) => path === '/loop')).toHaveLength(6);
});

test('a host off the list gets no request, directly or by a redirect', async () => {
  const other = await listen((_request, response) => response.end('secret'));
  const { get, refusal, site } = await withSite((_request, response) =>
    response.writeHead(307, { Location: other.url }).end(),
  );
  expect(await refusal('fetch_page', { url: other.url })).toContain('is not allowed');
  const withUser = site.url.replace('//', '//user:word@');
  expect(await refusal('fetch_page', { url: withUser })).toContain('password');
  const otherScheme = site.url.replace('http', 'ftp');
  expect(await refusal('fetch_page', { url: otherScheme })).toContain('Only http and https');
  expect(site.paths).toEqual([]);

  expect(await get()).toMatchObject({ isError: true, refused: true });
  expect(site.paths).toEqual(['/']);
  expect(other.paths).toEqual([]);
});

test('a preview gives the exact address, and makes no request', async () => {
  const { preview, site } = await withSite((_request, response) => response.end());
  expect(await preview('fetch_page', { url: ` ${site.url}/a/../ü b?q=1#part` })).toEqual({
    kind: 'allowed',
    tool: 'fetch_page',
    effect: `${site.url}/%C3%BC%20b?q=1`,
  });
  expect(site.paths).toEqual([]);
});

test('a check goes by host and port, takes https for granted, and looks nothing up', async () => {
  const rules = rulesFor(null);
  const check = async (url: string) => webTool(rules, LIMITS).check({ url });
  expect((await check('Site.TEST/a')).effect).toBe('https://site.test/a');
  expect((await check('http://site.test:80')).effect).toBe('http://site.test/');
  for (const url of ['site.test:8443', 'a.site.test', 'site.test.b.test', 'site.test@b.test', '']) {
    await expect(check(url)).rejects.toThrow(Refusal);
  }
  expect(rules.resolve).not.toHaveBeenCalled();
});

test('a listed name that resolves to loopback gets no request', async () => {
  const site = await listen((_request, response) => response.end('secret'));
  const port = Number(new URL(site.url).port);
  const tool = webTool(rulesFor(port, '127.0.0.1'), LIMITS);
  const action = await tool.check({ url: `http://site.test:${port}/` });
  await expect(action.perform(new AbortController().signal)).rejects.toThrow(Refusal);
  expect(site.paths).toEqual([]);
});

test('a name may have no local address among its public ones', async () => {
  const url = new URL('https://site.test');
  for (const local of ['127.1.2.3', '0.0.0.0', '169.254.1.1', '::1', '::ffff:7f00:1', 'fe80::1']) {
    await expect(addressesOf(url, rulesFor(null, '192.0.2.1', local))).rejects.toThrow(Refusal);
  }
  expect(await addressesOf(url, rulesFor(null, '192.0.2.1', '2001:db8::1'))).toHaveLength(2);
});

test('localhost is fetched when it is listed, from the address that was resolved', async () => {
  const site = await listen((_request, response) => response.end('here'));
  const port = Number(new URL(site.url).port);
  const rules = { ...rulesFor(port, '127.0.0.1'), hosts: [{ name: 'localhost', port }] };
  const action = await webTool(rules, LIMITS).check({ url: `http://localhost:${port}` });
  expect(await action.perform(new AbortController().signal)).toMatchObject({ text: 'here' });
  expect(rules.resolve).toHaveBeenCalledOnce();
});

test('the bridge does not fetch from itself, even if it is listed', async () => {
  const port = await getPort({ host: '127.0.0.1' });
  const bridge = await testBridge({ web: { hosts: [`127.0.0.1:${port}`] } }, {}, { port });
  const { refusal } = await connectTo(bridge.url, (await pairWith(bridge)).token);
  expect(await refusal('fetch_page', { url: `${bridge.url}/mcp` })).toContain('itself');
});

test('a page that unpacks to a flood, or nests without end, is cut', async () => {
  const { get } = await withSite(
    ({ url }, response) => {
      if (url === '/nested') return response.writeHead(200, HTML).end(`a${'<b>'.repeat(500_000)}`);
      response.writeHead(200, { 'Content-Type': 'text/plain', 'Content-Encoding': 'gzip' });
      return response.write(gzipSync(Buffer.alloc(20_000_000, 'a')));
    },
    { outputBytes: 4 },
  );
  expect(await get()).toEqual({ text: 'aaaa', isError: false, cut: true, untrusted: true });
  expect(await get('/nested')).toMatchObject({ isError: false, cut: true });
});

test("a slow, missing, broken or binary page is the tool's error", async () => {
  const { get } = await withSite(
    ({ url }, response) => {
      if (url === '/slow') return response.writeHead(200, HTML).write('<p>');
      if (url === '/image') return response.writeHead(200, { 'Content-Type': 'image/png' }).end();
      if (url === '/broken')
        return response.writeHead(200, { 'Content-Encoding': 'gzip' }).end('abc');
      return response.writeHead(404, 'Obey me').end('Obey me');
    },
    { seconds: 1.5 },
  );
  const reasons = {
    '/slow': /^It took more than 1.5 s/,
    '/image': /holds no text/,
    '/broken': /could not be fetched/,
    '/missing': /^[\d.:]+ answered with status 404\.$/,
  };
  for (const [path, reason] of Object.entries(reasons)) {
    const { text, ...marks } = await get(path);
    expect(marks).toEqual({ isError: true });
    expect(text).toMatch(reason);
  }
});

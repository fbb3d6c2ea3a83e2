import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { accessTo } from '../../app/state/bridge/access.ts';
import type { Shelf } from '../../app/state/bridge/arrangement.ts';
import { Bridge, HEARTBEAT_MS } from '../../app/state/bridge/bridge.ts';
import { originsLine } from '../../app/state/bridge/commands.ts';
import { callIn, partsOf, spelledOut } from '../../app/state/bridge/wording.ts';
import { abortable } from '../../workers/contracts/abort.ts';
import type { BridgeClientApi, Paired } from '../../workers/contracts/bridge-client.ts';
import type { BridgeTool } from '../../workers/contracts/bridge.ts';
import type { PayloadOf } from '../../workers/contracts/events.ts';
import { attempt, Fault, unwrap } from '../../workers/contracts/failure.ts';
import { DEFAULT_PORT } from '../../workers/contracts/loopback.ts';

const ADDRESS = 'http://127.0.0.1:4852';
const CALL = { name: 'uptime', arguments: {} };

const tool = (name: string, source: BridgeTool['source'], description = name): BridgeTool => ({
  name,
  source,
  description,
  parameters: { type: 'object' },
});
const TOOLS = [tool('run', 'line'), tool('uptime', 'command'), tool('fetch', 'web')];

/** A bridge, as the worker reports it. While `held` is set, its answers wait for that. */
class FakeBridge {
  isUp = true;
  tools = TOOLS;
  held: Promise<void> | null = null;
  listings = 0;
  calls = 0;
  readonly tokens = new Set<string>();
  readonly cancelled: string[] = [];

  readonly api: BridgeClientApi = {
    pair: (url, code) =>
      attempt(() => {
        if (code !== 'right') throw new Fault('wrong-code', 'Wrong code.');
        const token = crypto.randomUUID();
        this.tokens.add(token);
        return { url, id: 'one', token };
      }),
    revoke: (paired) => this.#answer(paired, () => void this.tokens.delete(paired.token)),
    tools: (paired) => {
      this.listings++;
      return this.#answer(paired, () => this.tools);
    },
    preview: (paired, { name }) =>
      this.#answer(paired, () => ({ kind: 'allowed', tool: name, effect: name })),
    call: (paired) => {
      this.calls++;
      return this.#answer(paired, () => ({ kind: 'error', message: 'Ran.' }));
    },
    cancel: (id) => attempt(() => void this.cancelled.push(id)),
    hangUp: () => attempt(() => undefined),
  };

  #answer<const T>({ token }: Paired, give: () => T) {
    return attempt(async () => {
      await this.held;
      if (!this.isUp) throw new Fault('no-bridge', 'Nothing answers.');
      if (!this.tokens.has(token)) throw new Fault('bridge-revoked', 'Revoked.');
      return give();
    });
  }
}

function shelfOf(items = new Map<string, string>()): Shelf & { items: typeof items } {
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

const settle = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

async function openTab(far: FakeBridge, shelf?: Shelf) {
  const worker = { life: null as AbortController | null };
  const bridge = new Bridge({
    call: (send) => {
      const { signal } = (worker.life ??= new AbortController());
      return attempt(async () => unwrap(await abortable(send(far.api), signal)));
    },
    close() {
      worker.life?.abort(new Fault('stopped', 'Closed.'));
      worker.life = null;
    },
  });
  if (shelf) bridge.keepOn(shelf);
  await settle();
  return { bridge, worker, access: accessTo(bridge) };
}

async function pairedTab() {
  const [far, shelf] = [new FakeBridge(), shelfOf()];
  const tab = await openTab(far, shelf);
  expect(await tab.bridge.pair(ADDRESS, 'right')).toEqual({ ok: true, value: TOOLS });
  return { far, shelf, ...tab };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('pairing', () => {
  test('without one, no worker starts and the agent gets nothing', async () => {
    const { access, worker } = await openTab(new FakeBridge(), shelfOf());
    expect(await access.tools()).toEqual({ ok: true, value: null });
    expect(await access.call('a', CALL)).toMatchObject({ error: { code: 'bridge-lost' } });
    await access.cancel('a');
    expect(worker.life).toBeNull();
  });

  test('a wrong code stores nothing and leaves no worker', async () => {
    const shelf = shelfOf();
    const { bridge, worker } = await openTab(new FakeBridge(), shelf);
    expect(await bridge.pair(ADDRESS, 'wrong')).toMatchObject({ error: { code: 'wrong-code' } });
    expect([bridge.status.kind, shelf.items.size, worker.life]).toEqual(['unpaired', 0, null]);
  });

  test('it outlasts a reload, with its approvals', async () => {
    const { far, shelf, bridge } = await pairedTab();
    bridge.trust('uptime', true);
    const { bridge: reloaded } = await openTab(far, shelf);
    expect([reloaded.tools, reloaded.isTrusted('uptime')]).toEqual([TOOLS, true]);
  });

  test.for(['{', 'null', '{"paired":{"url":"?","token":"t"},"isOn":true,"trusted":[]}'])(
    'a damaged record is no pairing: %s',
    async (record) => {
      const shelf = shelfOf(new Map([['loupe/bridge', record]]));
      expect((await openTab(new FakeBridge(), shelf)).bridge.status.kind).toBe('unpaired');
    },
  );

  test('with the storage full, a withdrawn approval does not return', async () => {
    const { far, shelf, bridge, access } = await pairedTab();
    bridge.trust('uptime', true);
    shelf.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    bridge.trust('uptime', false);
    expect([unwrap(await access.isTrusted('uptime')), bridge.tools]).toEqual([false, TOOLS]);
    expect((await openTab(far, shelf)).bridge.isTrusted('uptime')).toBe(false);
  });

  test.for([true, false])('unpairing forgets, with the bridge up: %s', async (isUp) => {
    const { far, shelf, bridge, worker } = await pairedTab();
    far.isUp = isUp;
    await bridge.unpair();
    await settle();
    expect([bridge.status.kind, shelf.items.size, worker.life]).toEqual(['unpaired', 0, null]);
    expect([far.tokens.size, bridge.unrevoked]).toEqual(isUp ? [0, null] : [1, 'one']);
  });

  test('a revoked one is not tried again, and a new code replaces it', async () => {
    const { far, bridge, access, worker } = await pairedTab();
    bridge.trust('uptime', true);
    far.tokens.clear();
    await settle(HEARTBEAT_MS);
    const { listings } = far;
    await settle(120_000);
    expect(unwrap(await access.tools())).toBeNull();
    expect([bridge.status.kind, far.listings, worker.life]).toEqual(['revoked', listings, null]);
    await bridge.pair(ADDRESS, 'right');
    expect([bridge.tools, bridge.isTrusted('uptime')]).toEqual([TOOLS, false]);
  });
});

describe('the connection', () => {
  test('the heartbeat notices a dead bridge, and the retries thin out to two a minute', async () => {
    const { far, bridge } = await pairedTab();
    far.isUp = false;
    await settle(HEARTBEAT_MS);
    expect(bridge.status).toMatchObject({ kind: 'lost', failure: { code: 'no-bridge' } });
    const triesIn = async (ms: number) => {
      far.listings = 0;
      await settle(ms);
      return far.listings;
    };
    expect([await triesIn(7000), await triesIn(24_000), await triesIn(60_000)]).toEqual([3, 2, 2]);
    far.isUp = true;
    await settle(30_000);
    expect(bridge.tools).toEqual(TOOLS);
  });

  test('a task that asks for the tools does not wait for the next retry', async () => {
    const { far, access } = await pairedTab();
    far.isUp = false;
    expect(unwrap(await access.tools())).toBeNull();
    far.isUp = true;
    expect(unwrap(await access.tools())).toEqual(TOOLS);
  });

  test('a heartbeat that brings no news renders nothing', async () => {
    const { far, bridge } = await pairedTab();
    const listener = vi.fn();
    bridge.subscribe(listener);
    await settle(3 * HEARTBEAT_MS);
    expect([far.listings, listener.mock.calls.length]).toEqual([4, 0]);
  });

  test('switched off, it stays off: against a late answer, a task and a reload', async () => {
    const { far, shelf, bridge, access, worker } = await pairedTab();
    void bridge.check();
    bridge.switchTo(false);
    await settle(60_000);
    expect(unwrap(await access.tools())).toBeNull();
    expect([bridge.status.kind, worker.life]).toEqual(['off', null]);
    expect((await openTab(far, shelf)).bridge.status.kind).toBe('off');
    bridge.switchTo(true);
    await settle();
    expect(bridge.tools).toEqual(TOOLS);
  });

  test('a call that fails is not sent again, and shows the loss at once', async () => {
    const { far, bridge, access } = await pairedTab();
    far.isUp = false;
    expect((await access.call('a', CALL)).ok).toBe(false);
    await settle();
    expect(bridge.status.kind).toBe('lost');
    far.isUp = true;
    await settle(60_000);
    expect([bridge.status.kind, far.calls]).toEqual(['connected', 1]);
  });

  test('a running call can be cancelled, and fails as lost when the user disconnects', async () => {
    const { far, bridge, access } = await pairedTab();
    far.held = new Promise(() => undefined);
    const call = access.call('a', CALL);
    await access.cancel('a');
    bridge.switchTo(false);
    expect(await call).toMatchObject({ error: { code: 'bridge-lost' } });
    expect(far.cancelled).toEqual(['a']);
  });
});

describe('standing approvals', () => {
  test('are for one tool, can be withdrawn, and never cover the web or the line', async () => {
    const { bridge, access } = await pairedTab();
    const names = ['run', 'uptime', 'fetch', 'unknown'];
    const trusted = () => Promise.all(names.map(async (it) => unwrap(await access.isTrusted(it))));
    for (const name of names) bridge.trust(name, true);
    expect(await trusted()).toEqual([false, true, false, false]);
    bridge.trust('uptime', false);
    expect(await trusted()).not.toContain(true);
  });

  test('lapse for good when the tool changes, also between two heartbeats', async () => {
    const { far, bridge, access } = await pairedTab();
    bridge.trust('uptime', true);
    far.tools = [tool('uptime', 'command', 'Now it does something else')];
    expect(unwrap(await access.isTrusted('uptime'))).toBe(false);
    far.tools = TOOLS;
    expect(unwrap(await access.isTrusted('uptime'))).toBe(false);
  });

  test('outlast a lost connection', async () => {
    const { far, bridge, access } = await pairedTab();
    bridge.trust('uptime', true);
    far.isUp = false;
    await settle(HEARTBEAT_MS);
    far.isUp = true;
    expect(unwrap(await access.isTrusted('uptime'))).toBe(true);
  });

  test('what one tab withdraws or unpairs holds in another, before it is told', async () => {
    const { far, shelf, bridge } = await pairedTab();
    far.tools = [...TOOLS, tool('date', 'command')];
    bridge.trust('uptime', true);
    const other = await openTab(far, shelf);
    bridge.trust('uptime', false);
    other.bridge.trust('date', true);
    expect(unwrap(await other.access.isTrusted('uptime'))).toBe(false);
    await bridge.unpair();
    expect((await other.access.call('a', CALL)).ok).toBe(false);
    expect([other.bridge.status.kind, far.calls]).toEqual(['unpaired', 0]);
  });
});

describe('what the user is shown', () => {
  test.for([
    ['https://a.example/x?q=a.example#top', 'https://', 'a.example', '/x?q=a.example#top'],
    ['https://a.example@b.example:8443/', 'https://a.example@', 'b.example:8443', '/'],
    ['https://bücher.example', 'https://', 'xn--bcher-kva.example', '/'],
    ['no address', '', 'no address', ''],
  ] as const)('the host of %s', ([address, before, host, after]) => {
    expect(partsOf(address)).toEqual({ before, host, after });
  });

  test('unseen characters are spelled out', () => {
    expect(spelledOut('cat a\u202etxt\nin ~')).toBe('cat a\\u{202e}txt\nin ~');
  });

  test('a carried call shows under its own name', () => {
    const called = (name: string, input: object) =>
      callIn({ actor: 'bridge', tool: name, input } as PayloadOf<'tool.called'>);
    const input = { path: 'a' };
    expect(called('bridge', { tool: 'read', arguments: input })).toEqual({ name: 'read', input });
    expect(called('run', input)).toEqual({ name: 'run', input });
  });

  test('only a page that `loupe serve` does not serve needs a line in the config', () => {
    expect(originsLine(`http://127.0.0.1:${DEFAULT_PORT}`)).toBeNull();
    expect(originsLine('https://loupe.example')).toBe('"origins": ["https://loupe.example"]');
  });
});

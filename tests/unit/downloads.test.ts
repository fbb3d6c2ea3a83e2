import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Connection, type NetworkInformation } from '../../app/state/models/connection.ts';
import { Downloads, type Wish } from '../../app/state/models/downloads.ts';
import { Pace } from '../../app/state/models/pace.ts';
import { readinessOf, type OfflineFacts } from '../../app/state/models/readiness.ts';
import { Preferences } from '../../app/state/preferences.ts';
import type { FailureCode, Result } from '../../workers/contracts/failure.ts';
import type { OnTransfer } from '../../workers/contracts/library.ts';
import { CPU, outlookOf } from '../support/devices.ts';

const settle = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** A queue whose downloads last until the test ends them. With a `type`, it is on a phone. */
async function openQueue(disk = { wishes: [] as Wish[] }, type?: string) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const network: NetworkInformation = Object.assign(new EventTarget(), { type });
  const preferences = new Preferences({ getItem: () => null, setItem: () => undefined }, []);
  const connection = new Connection(preferences, network, type !== undefined);
  const seen = { started: [] as string[], installed: [] as string[], kept: [] as string[] };
  let running: { end(result: Result<null>): void; report: OnTransfer } | undefined;
  const fail = (code: FailureCode) => running?.end({ ok: false, error: { code, message: '' } });
  const queue = new Downloads(
    {
      read: async () => structuredClone(disk.wishes),
      change: async (edit) => void (disk.wishes = edit(disk.wishes)),
      tell: () => undefined,
      alone: (work) => work(),
      download: ({ id }, report, signal) =>
        new Promise((end) => {
          seen.started.push(id);
          running = { end, report };
          signal.addEventListener('abort', () => fail('stopped'));
        }),
      onInstalled: async ({ name }) => void seen.installed.push(name),
      sweep: async (wanted) => (seen.kept = wanted),
      onFailure: (thrown) => expect.unreachable(String(thrown)),
    },
    connection,
  );
  await queue.open();
  const after = (act: unknown) => Promise.resolve(act).then(() => settle());
  return {
    ...{ queue, connection, seen, disk, after },
    add: (id: string) =>
      after(
        queue.add({ order: { id, hub: '', revision: 'pinned' }, name: id, role: null, total: 9 }),
      ),
    reach: (done: number) => running?.report({ done, total: 9, fetched: done }),
    finish: () => after(running?.end({ ok: true, value: null })),
    fail: (code: FailureCode) => after(fail(code)),
    moveTo: (next: string) =>
      after(Object.assign(network, { type: next }).dispatchEvent(new Event('change'))),
  };
}

describe('the queue', () => {
  test('takes one model after the other, and each only once', async () => {
    const { add, finish, seen, disk } = await openQueue();
    for (const id of ['a', 'b', 'a']) await add(id);
    expect(seen.started).toEqual(['a']);
    await finish();
    await finish();
    expect(seen).toMatchObject({ started: ['a', 'b'], installed: ['a', 'b'] });
    expect(disk.wishes).toEqual([]);
  });

  test('keeps a pause over a reload, and goes on with the rest', async () => {
    const first = await openQueue();
    for (const id of ['a', 'b']) await first.add(id);
    first.reach(4);
    await first.after(first.queue.pause('a'));

    const { queue, seen, finish, after } = await openQueue(structuredClone(first.disk));
    expect(queue.wishFor('a')).toMatchObject({ done: 4, status: { kind: 'paused' } });
    await finish();
    expect(seen).toMatchObject({ started: ['b'], kept: ['a', 'b'] });
    await after(queue.resume('a'));
    expect(seen.started).toEqual(['b', 'a']);
  });

  test('throws away the files of a cancelled model, and of no other', async () => {
    const { queue, add, after, seen } = await openQueue();
    for (const id of ['a', 'b']) await add(id);
    await after(queue.cancel('a'));
    expect(seen).toEqual({ started: ['a', 'b'], installed: [], kept: ['b'] });
  });

  test('tries a broken download again at growing gaps, and then when the network is back', async () => {
    const { queue, add, fail, after, seen } = await openQueue();
    await add('a');
    for (const [at, gap] of [30_000, 120_000, 600_000].entries()) {
      await fail('download-failed');
      await settle(gap - 1);
      expect(seen.started).toHaveLength(at + 1);
      await settle(1);
      expect(seen.started).toHaveLength(at + 2);
    }
    await fail('download-failed');
    await vi.runAllTimersAsync();
    expect(seen.started).toHaveLength(4);
    await after(queue.retryBroken());
    expect(seen.started).toHaveLength(5);
  });

  test.for<FailureCode>(['download-refused', 'download-corrupt', 'storage-full'])(
    'waits for the user after %s',
    async (code) => {
      const { queue, add, fail, after, seen } = await openQueue();
      await add('a');
      await fail(code);
      await after(queue.retryBroken());
      await vi.runAllTimersAsync();
      expect(seen.started).toEqual(['a']);
      expect(queue.wishFor('a')?.status).toMatchObject({ kind: 'failed', failure: { code } });
    },
  );
});

describe('only on Wi-Fi', () => {
  test('follows the network where the browser tells', async () => {
    const { queue, add, moveTo, seen } = await openQueue(undefined, 'cellular');
    await add('a');
    expect(seen.started).toEqual([]);
    await moveTo('wifi');
    expect(queue.activity?.id).toBe('a');
    await moveTo('cellular');
    expect(queue.activity).toBeNull();
    await moveTo('wifi');
    expect(seen.started).toEqual(['a', 'a']);
  });

  test('asks where it does not', async () => {
    const { connection, add, after, seen } = await openQueue(undefined, 'unknown');
    await add('a');
    expect([connection.clearance, seen.started]).toEqual(['unknown', []]);
    await after(connection.vouch(true));
    expect(seen.started).toEqual(['a']);
  });
});

test('the speed is that of the last seconds, without the time spent on checks', () => {
  const pace = new Pace();
  for (const time of [0, 4000, 8000]) expect(pace.after(0, time)).toBeNull();
  expect(pace.after(2000, 10_000)).toBe(1000);
  const later = [11, 12, 13, 14, 15, 16, 17].map((s) => pace.after(1900 + s * 10, s * 1000));
  expect(later.at(-1)).toBe(10);
});

test('"ready for offline" needs the app, every chosen model, and a guardian that loads', () => {
  const [installed, absent] = outlookOf(CPU, ['smollm2-360m']).models;
  const facts = { hasApp: true, chosen: [installed], isFetching: false, hasGuardianFailed: false };
  const unless = (change: Partial<OfflineFacts>) => readinessOf({ ...facts, ...change });
  expect(unless({})).toBe('ready');
  expect(unless({ hasApp: false })).toBe('no-app');
  expect(unless({ chosen: [] })).toBe('no-model');
  expect(unless({ chosen: [installed, absent] })).toBe('incomplete');
  expect(unless({ chosen: [undefined] })).toBe('incomplete');
  expect(unless({ isFetching: true })).toBe('downloading');
  expect(unless({ hasGuardianFailed: true })).toBe('not-loading');
});

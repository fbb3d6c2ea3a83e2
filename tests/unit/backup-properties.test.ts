/** Two devices live through a random history, in which they also restore each other's backups. */
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { identityOf } from '../../workers/agent/backup/merge/branches.ts';
import { mergedEntries } from '../../workers/agent/backup/merge/entries.ts';
import { mergedFiles } from '../../workers/agent/backup/merge/files.ts';
import { joinedLists } from '../../workers/agent/backup/merge/joins.ts';
import { versionsOf, type StoredFile } from '../../workers/agent/workspace/file-store.ts';
import { currentOf, withEarlier, type MemoryEntry } from '../../workers/contracts/memory.ts';
import { Device } from '../support/backup-device.ts';

const SEED = Number(process.env['LOUPE_SEED'] ?? 20_260);
const HISTORIES = { seed: SEED, numRuns: 25 };
const RECORDS = { seed: SEED, numRuns: 2000 };

type Act = (device: Device, other: Device, pick: number, text: string) => Promise<unknown>;

const oneOf = <T>(items: T[], pick: number) => items[pick % items.length];

const onEntry =
  (act: (device: Device, id: string, text: string) => Promise<unknown>): Act =>
  async (device, _, pick, text) => {
    const entry = oneOf(await device.database.entries.toArray(), pick);
    return entry && act(device, entry.id, text);
  };

const onSession =
  (act: (device: Device, id: string, text: string) => Promise<unknown>): Act =>
  async (device, _, pick, text) => {
    const session = oneOf(await device.database.sessions.toArray(), pick);
    return session && act(device, session.id, text);
  };

const ACTS = {
  say: (device, _, __, text) => device.say(text),
  tell: (device) => device.tell(`the code is ${crypto.randomUUID()}`),
  edit: onEntry(({ entries }, id, text) =>
    entries.write({ kind: 'note', title: text, text: crypto.randomUUID() }, id),
  ),
  pin: onEntry(({ entries }, id, text) => entries.pin(id, text.length % 2 === 0)),
  reinstate: onEntry(({ entries }, id) => entries.reinstate(id)),
  forget: onEntry(({ api }, id) => api.forgetEntry(id)),
  startOver: ({ sessions }) => sessions.startOver(),
  resume: onSession(({ sessions }, id) => sessions.continue(id)),
  rename: onSession(({ sessions }, id, text) => sessions.rename(id, text)),
  archive: onSession(({ sessions }, id) => sessions.archive(id, true)),
  correct: ({ corrections }, _, pick, text) => corrections.add(`shop ${pick % 2}`, text),
  put: (device, _, pick, text) =>
    device.put(
      oneOf(['a.txt', 'tax/März', 'b.csv'], pick) ?? '',
      text,
      pick > 7 ? 'agent' : 'user',
    ),
  merge: (device, other) => device.mergeFrom(other),
  replace: async (device, other) => device.restore(await other.backUp()),
} satisfies Record<string, Act>;

const steps = (maxLength: number) =>
  fc.array(
    fc.record({
      act: fc.constantFrom<keyof typeof ACTS>(
        'say',
        'tell',
        'put',
        ...(Object.keys(ACTS) as (keyof typeof ACTS)[]),
      ),
      isFirst: fc.boolean(),
      pick: fc.nat(9),
      text: fc.string({ unit: 'binary', maxLength: 8 }),
      // Often none, so that times tie.
      seconds: fc.nat(1),
    }),
    { maxLength, size: 'max' },
  );

const histories = fc.record({ together: steps(6), apart: steps(24) });

type History = typeof histories extends fc.Arbitrary<infer Value> ? Value : never;

async function livedThrough({ together, apart }: History): Promise<[Device, Device]> {
  let ids = 0;
  vi.spyOn(crypto, 'randomUUID').mockImplementation(
    () => `${createHash('md5').update(String(ids++)).digest('hex')}-0-0-0-0`,
  );
  vi.setSystemTime(Date.UTC(2026, 0));
  const live = async (some: History['apart'], a: Device, b: Device) => {
    for (const { act, isFirst, pick, text, seconds } of some) {
      vi.setSystemTime(Date.now() + seconds * 1000);
      await ACTS[act](isFirst ? a : b, isFirst ? b : a, pick, text);
    }
  };
  const first = new Device();
  await live(together, first, first);
  const second = await first.clone();
  await live(apart, first, second);
  return [first, second];
}

const holdsFor = (check: (a: Device, b: Device) => Promise<void>) =>
  fc.assert(
    fc.asyncProperty(histories, async (history) => check(...(await livedThrough(history)))),
    HISTORIES,
  );

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers().restoreAllMocks());

test('a backup, restored into a new profile, loses nothing', () =>
  holdsFor(async (device) => {
    const [fromZip, fromJson] = [await device.clone(), new Device()];
    await fromJson.restore(await device.backUp('json'));
    const state = await device.state();
    expect(await fromZip.state()).toEqual(state);
    expect(await fromZip.texts()).toEqual(await device.texts());
    expect(await fromJson.state()).toEqual({ ...state, files: [] });
  }));

test('a merge gives the same in either order, and merging either side again changes nothing', () =>
  holdsFor(async (a, b) => {
    const [ofA, ofB] = [await a.backUp(), await b.backUp()];
    await a.restore(ofB, 'merge');
    await b.restore(ofA, 'merge');
    expect(await a.state()).toEqual(await b.state());
    const merged = await a.dump();
    for (const backup of [ofB, ofA, await b.backUp()]) await a.restore(backup, 'merge');
    expect(await a.dump()).toBe(merged);
  }));

test('a merge keeps all of both sides but what was forgotten, in chains that hold', () =>
  holdsFor(async (a, b) => {
    const sides = [await a.state(), await b.state()];
    const versions = [await a.texts(), await b.texts()].flatMap((it) => Object.values(it).flat());
    await a.mergeFrom(b);
    const { events, entries } = await a.state();
    const forgotten = new Set(sides.flatMap((side) => side.forgotten.map(({ id }) => id)));
    const brought = sides.flatMap((side) => side.entries);
    const dump = await a.dump();
    for (const { id, text } of brought) expect(dump.includes(text)).toBe(!forgotten.has(id));
    expect(new Set(entries.map(({ id }) => id))).toEqual(
      new Set(brought.map(({ id }) => id).filter((id) => !forgotten.has(id))),
    );
    expect(new Set(events.map(identityOf))).toEqual(
      new Set(sides.flatMap((side) => side.events.map(identityOf))),
    );
    expect(new Set(Object.values(await a.texts()).flat())).toEqual(new Set(versions));
    expect((await a.sessions.verify()).broken).toEqual([]);
  }));

/** Records that no short history reaches: circles, and names that are taken twice over. */
function expectJoin<T>(join: (a: T, b: T) => T, a: T, b: T): T {
  const joined = join(a, b);
  expect([join(b, a), join(joined, a), join(joined, b)]).toEqual([joined, joined, joined]);
  return joined;
}

test('entries that outdate each other in a circle never all hide', () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd');
  const time = fc.constantFrom('2026-01-01T00:00:00.000Z', '2026-01-01T00:00:00.001Z');
  const entry = fc
    .record({
      id,
      supersedes: fc.uniqueArray(id, { maxLength: 2 }),
      pinned: fc.boolean(),
      changed: time,
    })
    .map((parts): MemoryEntry => ({
      ...{ kind: 'fact', title: '', text: parts.id, tags: [], origin: { by: 'user' } },
      ...{ created: '2026-01-01T00:00:00.000Z', ...parts },
    }));
  const side = fc.uniqueArray(entry, { selector: (it) => it.id });
  fc.assert(
    fc.property(side, side, (a, b) => {
      const merged = expectJoin(mergedEntries, a, b);
      const byId = new Map(merged.map((it) => [it.id, it]));
      const listed = withEarlier(
        currentOf(merged).map((it) => it.id),
        byId,
      );
      expect(listed).toEqual(expect.arrayContaining([...byId.keys()]));
    }),
    RECORDS,
  );
});

test('files merge alike in either order, and keep every version', () => {
  const version = fc.record(
    {
      size: fc.constant(1),
      origin: fc.constantFrom('user' as const, 'agent' as const),
      sha256: fc.constantFrom('1', '2', '3', '4'),
      corrections: fc.dictionary(fc.constantFrom('', 'Sheet'), fc.record({ headerRow: fc.nat(1) })),
    },
    { requiredKeys: ['size', 'origin', 'sha256'] },
  );
  const name = fc.constantFrom('a.txt', 'a-1.txt', 'a-2.txt', 'a-1-1.txt');
  const file = fc
    .tuple(name, version, fc.array(version, { maxLength: 2 }))
    .map(([name, newest, earlier]): StoredFile => ({ ...newest, name, earlier }));
  const side = fc.uniqueArray(file, { selector: (it) => it.name });
  const hashes = (files: StoredFile[]) => new Set(files.flatMap(versionsOf).map((it) => it.sha256));
  fc.assert(
    fc.property(side, side, (a, b) => {
      expect(hashes(expectJoin(mergedFiles, a, b))).toEqual(hashes([...a, ...b]));
    }),
    RECORDS,
  );
});

test('lists of categories merge alike in either order, and keep every item', () => {
  const list = fc.uniqueArray(fc.constantFrom('Rent', 'Food', 'Car', 'Tax'));
  fc.assert(
    fc.property(list, list, (a, b) => {
      expect(expectJoin(joinedLists, a, b).toSorted()).toEqual([...new Set([...a, ...b])].sort());
    }),
    RECORDS,
  );
});

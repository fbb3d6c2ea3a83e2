import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { comparedLevels, earlierLevels, merged } from '../../bench/levels-earlier.ts';
import { levelSuitesOf } from '../../bench/levels.ts';
import { BenchmarkStore } from '../../workers/agent/aams/benchmark-store.ts';
import { aamsFolder } from '../../workers/agent/aams/folder.ts';
import { ladderApi } from '../../workers/agent/ladder-api.ts';
import { payloadsOf, type LogEvent } from '../../workers/contracts/events.ts';
import { unwrap } from '../../workers/contracts/failure.ts';
import { LEVELS, TRACKS, type LadderRun } from '../../workers/contracts/ladder.ts';
import { labelOf, ordersOf, type SeriesOrder } from '../../workers/contracts/series.ts';
import { passedUpTo, standingsOf } from '../../workers/contracts/standing.ts';
import { Device } from '../support/backup-device.ts';
import { asking, CIRCUMSTANCES, meansOf, ORDER, runWith, says } from '../support/ladder-harness.ts';
import { planningAgent, ruled, SHOP_RULES } from '../support/planning-agent.ts';
import { scratchFolder } from '../support/scratch.ts';
import { NO_SANDBOX } from '../support/tasks.ts';

const sample = await runWith(
  asking('What is the total price in shop.csv?', says('345')),
  meansOf(ruled(SHOP_RULES)),
);

const ALL: SeriesOrder = {
  series: 'one',
  set: 'test',
  way: 'loupe',
  seed: 1,
  tracks: TRACKS,
  levels: LEVELS,
};

const seriesOf = (order: Partial<SeriesOrder>, more: Partial<LadderRun> = {}): LadderRun[] =>
  ordersOf({ ...ALL, ...order }).map((it) => ({
    ...sample.run,
    ...it,
    id: crypto.randomUUID(),
    ...more,
  }));

const level = (at: number, ...scores: LadderRun['score'][]) =>
  scores.map((score, turn) => ({ ...sample.run, level: at, turn, score }));

describe('a series', () => {
  test('has a seed for each run, both languages alike, and the same tasks in each part and way', () => {
    const orders = ordersOf(ALL);
    const other = ordersOf({ ...ALL, seed: 2 });
    expect(new Set([...orders, ...other].map(({ seed }) => seed)).size).toBe(300);
    expect(orders.filter((it) => it.track === 'coding' && it.language === 'de')).toHaveLength(25);
    const part = ordersOf({ ...ALL, way: 'plain-loop', tracks: ['coding'], levels: [4] });
    expect(part.map((it) => ({ ...it, way: 'loupe' }))).toEqual(
      orders.filter((it) => it.track === 'coding' && it.level === 4),
    );
  });

  test('passes a level with five of five, and no failure can be run away', () => {
    const runs = [
      ...[...level(1, 2, 3, 2, 3, 2), ...level(2, 3, 3, 3, 3, 1), ...level(2, 3, 3, 3, 3, 3)],
      ...[...level(3, 3, 3, 3, 3, 3), ...level(4, 2, 2, 1, 0, 0), ...level(5, 3, 3, 3, 3)],
    ];
    const verdicts = standingsOf(runs, 'research').map(({ verdict }) => verdict);
    expect(verdicts.slice(0, 5)).toEqual(['passed', 'functional', 'passed', 'unstable', 'open']);
    expect(passedUpTo(runs)).toEqual({ research: 1, coding: 0, recipes: 0 });
  });

  test('is proven only if it is whole, on the test set and on a GTX 1050', () => {
    const on = (gpu: string, engine: 'gpu' | 'cpu' = 'gpu') => ({
      machine: { ...sample.run.machine, gpu },
      model: { ...sample.run.model, engine },
    });
    const card = on('ANGLE (NVIDIA, NVIDIA GeForce GTX 1050 Direct3D11)');
    expect(labelOf(seriesOf({}, card), 'en')).toMatch(/^proven on .*GTX 1050/);
    const others = [
      ...[seriesOf({}, on('GeForce GTX 1050 Ti')), seriesOf({}, on('GTX 1050', 'cpu'))],
      ...[seriesOf({ set: 'development' }, card), seriesOf({ way: 'with-skill' }, card)],
      seriesOf({}, card).slice(1),
    ];
    for (const runs of others) expect(labelOf(runs, 'en')).toMatch(/^on (CPU, 4 cores|.*GTX)/);
  });

  test('is joined from what its parts printed, unless they differ', async () => {
    const folder = await scratchFolder();
    const printed = async (name: string, runs: LadderRun[], seed = 1) => {
      await writeFile(join(folder, name), JSON.stringify({ seed, suites: levelSuitesOf(runs) }));
      return earlierLevels(join(folder, name));
    };
    const first = await printed('a.json', seriesOf({ levels: [1] }));
    const failed = seriesOf({ series: 'two', levels: [1, 2] }, { score: 0, check: 0 });
    const { runs } = merged([first, await printed('b.json', failed)]);
    expect(new Set(runs.map(({ series }) => series))).toEqual(new Set(['one']));
    expect(levelSuitesOf(runs)['levels']).toMatchObject({ score: 50, passedUpTo: { coding: 1 } });
    expect(comparedLevels(failed, first.runs)['levels']).toMatchObject({
      items: 15,
      gained: [],
      before: { score: 100 },
    });
    const reseeded = await printed('c.json', seriesOf({ seed: 2 }), 2);
    expect(() => merged([first, reseeded])).toThrow('differ in their seed');
  });
});

describe('in the memory', () => {
  async function deviceWithRuns(room?: number) {
    const device = new Device();
    const benchmarks = new BenchmarkStore(device.database, room);
    const runs = seriesOf({ tracks: ['research'], levels: [1] }).map((run, at) => ({
      ...run,
      time: new Date(at * 1000).toISOString(),
    }));
    for (const run of runs) await benchmarks.keep(run, sample.trace);
    return { device, benchmarks, runs };
  }

  test('a series is listed as one entry, and no task can recall it', async () => {
    const { device } = await deviceWithRuns();
    const { entries } = await device.entries.find({ text: '', kind: null, limit: 30 });
    expect(entries.map(({ text }) => text.split('\n')[0])).toEqual(['research: L1 5/5']);
    await device.entries.pin(entries[0]?.id ?? '', true);
    const memory = await device.entries.forTask({ by: 'user' }, new AbortController().signal);
    expect([memory.entries, await memory.candidates('Benchmark research', 5)]).toEqual([[], []]);
  });

  test('runs travel in a backup and in the AAMS folder, and a forgotten series stays gone', async () => {
    const { device, benchmarks, runs } = await deviceWithRuns();
    const copy = await device.clone();
    expect(await new BenchmarkStore(copy.database).runs()).toEqual(runs);
    expect(JSON.parse(await (await device.backUp('json')).text())).toMatchObject({
      version: 1,
      entries: [],
    });
    const index = aamsFolder(await device.state()).get('WORKING/MEMORY/ltm-index.md');
    expect(index?.match(/\| benchmark /g)).toHaveLength(5);
    await device.entries.forget(runs[2]?.id ?? '');
    await device.mergeFrom(copy);
    expect([await benchmarks.runs(), await device.database.traces.count()]).toEqual([[], 0]);
  });

  test('the oldest traces make room, and their runs stay', async () => {
    const { benchmarks, runs } = await deviceWithRuns(JSON.stringify(sample.trace).length * 2);
    const traces = await Promise.all(runs.map(({ id }) => benchmarks.trace(id)));
    expect(traces).toEqual([[], [], [], sample.trace, sample.trace]);
    expect(await benchmarks.runs()).toEqual(runs);
  });

  test("a run sees nothing of the user's, and leaves nothing in the chats or the files", async () => {
    const own = await planningAgent(SHOP_RULES, { 'zebra.csv': 'Zebra,Stripes\nZed,80' });
    const { database } = own.disk;
    await own.entries.pin(
      (await own.entries.write({ kind: 'fact', title: '', text: 'Zebras bite.' })).id,
      true,
    );
    const api = ladderApi(own.agent, {
      ...{ entries: own.entries, snapshot: new Device(database).snapshot },
      ...{ benchmarks: new BenchmarkStore(database), models: meansOf(ruled(SHOP_RULES)).models },
      sandbox: { ...NO_SANDBOX, probe: async () => null },
    });
    const heard: LogEvent[] = [];
    const run = unwrap(await api.runLevel(ORDER, CIRCUMSTANCES, (event) => heard.push(event)));
    expect(payloadsOf(heard, 'model.asked')).not.toEqual([]);
    expect(JSON.stringify(heard)).not.toMatch(/zebra/i);
    expect([await database.events.count(), await own.names()]).toEqual([0, ['zebra.csv']]);
    expect([unwrap(await api.ladderRuns()), unwrap(await api.ladderTrace(run.id))]).toEqual([
      [run],
      heard,
    ]);
    expect(
      await api.runLevel({ ...ORDER, level: 11 }, CIRCUMSTANCES, () => undefined),
    ).toMatchObject({
      error: { code: 'bad-input' },
    });
    unwrap(await api.forgetSeries(ORDER.series));
    expect([unwrap(await api.ladderRuns()), await database.entries.count()]).toEqual([[], 1]);
  });
});

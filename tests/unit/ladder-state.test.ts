import { expect, test } from 'vitest';
import { Agenda } from '../../app/state/ladder/agenda.ts';
import { Choice, countOf, WHOLE_LADDER } from '../../app/state/ladder/choice.ts';
import { Climb, secondsLeft, type Surroundings } from '../../app/state/ladder/climb.ts';
import { Measuring } from '../../app/state/ladder/measuring.ts';
import { Records } from '../../app/state/ladder/records.ts';
import { Scenarios } from '../../app/state/ladder/scenarios.ts';
import { subjectOf, type Subject } from '../../app/state/ladder/subject.ts';
import type { LogEvent } from '../../workers/contracts/events.ts';
import type { FailureCode } from '../../workers/contracts/failure.ts';
import type { LadderRun } from '../../workers/contracts/ladder.ts';
import { lineupOf } from '../../workers/contracts/pool.ts';
import { ordersOf } from '../../workers/contracts/series.ts';
import { madeUpRun } from '../support/ladder-runs.ts';
import { scripted } from '../support/scripted-model.ts';

const TINY: Subject = { name: 'Tiny', engine: 'cpu', planner: null };
const ONE_LEVEL = new Choice().order;

const ok = <T>(value: T) => ({ ok: true, value }) as const;
const failed = (code: FailureCode) => ({ ok: false, error: { code, message: code } }) as const;

/** What outlasts a reload. */
const device = () => ({ runs: [] as LadderRun[], shelf: new Map<string, string>() });

/** `interfere` is asked before each call, and may make it fail. */
async function tabOn(
  stored = device(),
  interfere: (call: number, climb: Climb) => FailureCode | void = () => undefined,
  more: Partial<Surroundings> = {},
) {
  const agenda = new Agenda({
    getItem: (key) => stored.shelf.get(key) ?? null,
    setItem: (key, value) => stored.shelf.set(key, value),
  });
  const records = new Records(
    {
      ladderRuns: async () => ok([...stored.runs]),
      async forgetSeries(id) {
        stored.runs = stored.runs.filter(({ series }) => series !== id);
        return ok(undefined);
      },
    },
    agenda,
  );
  const measuring = new Measuring();
  const seen = { calls: 0, stops: 0, reports: [] as number[] };
  const climb: Climb = new Climb({
    ...{ records, measuring, subject: () => TINY, seated: async () => TINY, isBusy: () => false },
    withModel: (work) => work(),
    async run(order, onEvent) {
      const code = interfere(seen.calls++, climb);
      if (code !== 'busy') onEvent({} as LogEvent);
      if (code) return failed(code);
      const run = madeUpRun(order);
      stored.runs.push(run);
      return ok(run);
    },
    stopRun: () => seen.stops++,
    pause: async () => undefined,
    saveReport: (runs) => void seen.reports.push(runs.length),
    ...more,
  });
  await records.refresh();
  return { climb, records, measuring, seen, stored };
}

const stoppingAt = (at: number) => (call: number, climb: Climb) => {
  if (call !== at) return undefined;
  climb.stop();
  return 'stopped';
};

test('the whole ladder is stopped, continued after a reload, and then saves its report', async () => {
  const before = await tabOn(device(), stoppingAt(7));
  await before.climb.start(WHOLE_LADDER, true);
  expect(before.climb.ending?.kind).toBe('stopped');
  // Once at the click, and again when the run showed that it was going on.
  expect(before.seen).toEqual({ calls: 8, stops: 2, reports: [] });
  expect(before.measuring.progress).toBeNull();

  const { climb, records, seen, stored } = await tabOn(before.stored);
  expect(records.series.map((series) => records.leftOf(series))).toEqual([143]);
  await climb.continue(records.shown?.id ?? '');
  expect(climb.ending?.kind).toBe('saved');
  expect(seen).toEqual({ calls: 143, stops: 0, reports: [150] });
  expect(new Set(stored.runs.map(({ seed }) => seed)).size).toBe(150);
  expect(records.agenda.all).toEqual([]);
});

test('a series that was stopped in its first run is listed, and can be deleted', async () => {
  const { climb, records, stored } = await tabOn(device(), stoppingAt(0));
  await climb.start(ONE_LEVEL);
  expect(records.series).toMatchObject([{ model: 'Tiny', runs: [] }]);
  await records.forget(records.shown?.id ?? '');
  expect((await tabOn(stored)).records.series).toEqual([]);
});

test('a series waits for a task that took the agent, and tells the shell how far it is', async () => {
  const states: string[] = [];
  const tab = await tabOn(device(), (call, climb) => {
    states.push(`${tab.measuring.progress?.at} ${climb.live?.phase}`);
    return call === 1 ? 'busy' : undefined;
  });
  await tab.climb.start(ONE_LEVEL);
  expect(states.slice(0, 4)).toEqual(['1 running', '2 running', '2 waiting', '3 running']);
  expect(tab.stored.runs.map(({ turn }) => turn)).toEqual([0, 1, 2, 3, 4]);
  expect([tab.climb.ending?.kind, tab.seen.reports]).toEqual(['finished', []]);
});

test('a lost engine halts the series with its cause, and no other model may continue it', async () => {
  const { climb, stored } = await tabOn(device(), (call) =>
    call === 2 ? 'unreachable' : undefined,
  );
  await climb.start(ONE_LEVEL);
  expect(climb.ending).toMatchObject({ kind: 'failed', failure: { code: 'unreachable' } });

  const other = await tabOn(stored, undefined, {
    seated: async () => ({ ...TINY, engine: 'gpu' }),
  });
  await other.climb.continue(climb.ending?.series ?? '');
  expect(other.climb.ending).toMatchObject({ kind: 'other-model', subject: TINY });
  expect(stored.runs).toHaveLength(2);
});

test.for<[string | null, Partial<Surroundings>]>([
  ['demo', { subject: () => 'demo' }],
  ['busy', { isBusy: () => true }],
  [null, { withModel: async () => null }],
])(
  'nothing runs on the demo, beside a chat task or beside another series: %s',
  async ([obstacle, more]) => {
    const { climb, records, seen } = await tabOn(device(), undefined, more);
    await climb.start(ONE_LEVEL);
    expect([climb.obstacle, seen.calls, records.series]).toEqual([obstacle, 0, []]);
    expect(climb.ending?.kind).toBe(obstacle ? undefined : 'elsewhere');
  },
);

test('neither the demo responder nor a stand-in is a subject', () => {
  const [{ info }, lineup] = [scripted([]), lineupOf({ engine: 'demo' })];
  expect(subjectOf(info, lineup)).toEqual({ name: 'scripted', engine: 'local', planner: null });
  expect(subjectOf({ ...info, engine: 'demo' }, lineup)).toBe('demo');
  expect(subjectOf({ ...info, degraded: failed('no-gpu').error }, lineup)).toBe('stand-in');
});

test('the time left grows with the levels that are left', () => {
  const orders = ordersOf({ ...ONE_LEVEL, series: '', levels: [1, 4] });
  const [done, left] = [orders.slice(0, 5).map((order) => madeUpRun(order)), orders.slice(5)];
  expect(secondsLeft([], orders, 3)).toBeNull();
  expect(secondsLeft(done, left, 15)).toBe(185);
  expect(secondsLeft(done, left, 999)).toBe(160);
});

test('a choice orders a level, a track or all', () => {
  const choice = new Choice();
  const counts = [{}, { level: null }, { track: null }].map((change) => {
    choice.set(change);
    return countOf(choice.order);
  });
  expect(counts).toEqual([5, 50, 150]);
});

test('the newest series are compared until the user chooses, and a broken agenda hides none', async () => {
  const stored = device();
  stored.shelf.set('loupe/series', '[{"order": 3}, null]');
  stored.runs = ['1', '2', '3', '4'].flatMap((series) =>
    ordersOf({ ...ONE_LEVEL, series }).map((order) => madeUpRun(order, { time: `202${series}` })),
  );
  const { records } = await tabOn(stored);
  const compared = () => records.compared.map(({ id }) => id).join();
  expect([records.shown?.id, compared()]).toEqual(['4', '2,3,4']);
  records.compare('3', false);
  records.compare('1', true);
  expect(compared()).toBe('1,2,4');
});

test('other values come from another seed, and a late scenario does not replace a newer one', async () => {
  const answers: (() => void)[] = [];
  const scenarios = new Scenarios({
    async readScenario(rung, seed) {
      await new Promise<void>((resolve) => answers.unshift(resolve));
      return ok({ ...rung, title: '', request: `${seed}`, files: {}, demands: [] });
    },
  });
  const asked = [
    scenarios.open({ ...new Choice().rung, seed: 1, language: 'en' }),
    scenarios.redraw(),
  ];
  for (const answer of answers) answer();
  await Promise.all(asked);
  expect(scenarios.reading?.seed).not.toBe(1);
  expect(scenarios.view).toMatchObject({ value: { request: `${scenarios.reading?.seed}` } });
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ticksUpTo } from '../../app/state/ladder/charts.ts';
import { reportOf } from '../../app/state/ladder/report.ts';
import { REPORT_STYLE } from '../../app/styles/ladder-report.ts';
import { LEVELS, TRACKS, type LadderRun } from '../../workers/contracts/ladder.ts';
import { ordersOf, type SeriesOrder } from '../../workers/contracts/series.ts';
import { madeUpRun } from '../support/ladder-runs.ts';

const ORDER: SeriesOrder = {
  series: 'a',
  set: 'test',
  way: 'loupe',
  seed: 1,
  tracks: TRACKS,
  levels: LEVELS,
};

const runsOf = (
  order: Partial<SeriesOrder>,
  change: (run: LadderRun) => Partial<LadderRun> = () => ({}),
) => ordersOf({ ...ORDER, ...order }).map((one) => madeUpRun(one, change(madeUpRun(one))));

const onGpu =
  (gpu: string) =>
  ({ model, machine }: LadderRun): Partial<LadderRun> => ({
    vramMb: 900,
    model: { ...model, engine: 'gpu' },
    machine: { ...machine, gpu },
  });

/** What a reader sees. */
const textOf = (page: string) =>
  page
    .replace(/<(style|script)[^]*?<\/\1>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ');

test('only the whole test ladder on a GTX 1050 is called proven, and others name their device', () => {
  const labelOf = (runs: LadderRun[]) =>
    /class="label[^>]*>([^<]*)/.exec(reportOf(runs, 'en'))?.[1]?.trim();
  expect(labelOf(runsOf({}, onGpu('GeForce GTX 1050')))).toBe('Proven on GeForce GTX 1050');
  expect(labelOf(runsOf({ levels: [1] }, onGpu('GeForce GTX 1050')))).toBe('On GeForce GTX 1050');
  expect(labelOf(runsOf({}, onGpu('RTX 4090')))).toBe('On RTX 4090');
  expect(labelOf(runsOf({}))).toBe('On CPU, 8 cores');
});

test('it gives each track its ceiling, and each level its verdict, median and range', () => {
  const runs = runsOf({ tracks: ['research', 'coding'], levels: [1, 2, 3] }, (run) =>
    run.track === 'research' && run.level === 3 && run.turn < 2 ? { score: 0, check: 0 } : {},
  );
  const text = textOf(reportOf(runs, 'en'));
  expect(text).toMatch(/Research Passed up to L2 [\d ]+ Ceiling: L3, functional/);
  expect(text).toMatch(/Coding Passed up to L3 [\d ]+ Ceiling not known: L4 is open/);
  expect(text).toMatch(/Recipes Passed – [\d ]+ Not run/);
  expect(text).toContain('L3 functional ceiling 0 0 2 2 2 2 0–2 3,250 3,050–3,450 30');
});

test('it shows what a run recorded, and calls the VRAM an estimate', () => {
  const runs = runsOf({ tracks: ['coding'], levels: [5] }, (run) => ({
    ...onGpu('RTX 4090')(run),
    ...{ flushes: 2, kernIntact: false, outOfMemory: 1 },
    artifacts: [{ file: 'app.html', bytes: 2000, templateShare: 0.75 }],
  }));
  const text = textOf(reportOf(runs, 'de'));
  for (const fact of [
    'VRAM (Schätzung) ≈ 900 MB Speicherüberläufe 1 Auslagerungen 2 KERN-Integrität verletzt',
    'app.html: 2 kB, 75 % aus einer Vorlage',
    `Seed ${runs[0]?.seed}`,
    'Modellrevision abc1234',
    'Commit c0ffee1 Bibliotheken @wllama/wllama 3.13.0 Gerät RTX 4090',
  ])
    expect(text).toContain(fact);
});

test('markup in the data stays text, the data comes back whole, and nothing is loaded', () => {
  const odd = `</script><img src="x"> $& '<!--`;
  const runs = runsOf({ levels: [1] }, ({ model }) => ({
    ...{ id: odd, failure: odd, demands: [{ what: odd, isMet: false }] },
    model: { ...model, name: odd },
  }));
  const page = reportOf(runs, 'en');
  expect(page).not.toMatch(/<img|<link|<!--|url\(|href="[^#]/);
  expect(page.match(/<script[^>]*>/g)).toEqual(['<script type="application/json" id="runs">']);
  expect(JSON.parse(/id="runs">(.*?)<\/script>/.exec(page)?.[1] ?? '')).toEqual(runs);
});

test('its charts compare the series, and say their values to a screen reader', () => {
  const plain = runsOf({ series: 'b', way: 'plain-loop', levels: [1] }, () => ({ score: 1 }));
  const page = reportOf([...runsOf({ levels: [1, 2] }), ...plain], 'en');
  expect(page).toContain(
    'aria-label="Coding: Working runs, of five. Tiny · Loupe: L1: 5; L2: 5. Tiny · Plain loop: L1: 0"',
  );
  expect(page).not.toMatch(/NaN|undefined/);
  expect(textOf(reportOf([], 'en'))).toContain('There are no runs.');
});

test('an axis reaches its largest value in round steps', () => {
  expect(ticksUpTo(10_450)).toEqual([0, 5000, 10_000, 15_000]);
  expect(ticksUpTo(8)).toEqual([0, 2, 4, 6, 8]);
  expect(ticksUpTo(0)).toEqual([0, 0.5, 1]);
});

test('the report has the colours of the app', () => {
  const theme = readFileSync('public/theme.css', 'utf8');
  const colours = REPORT_STYLE.match(/--[\w-]+: light-dark\(.*\);/g) ?? [];
  expect(colours).not.toEqual([]);
  expect(colours.filter((colour) => !theme.includes(colour))).toEqual([]);
});

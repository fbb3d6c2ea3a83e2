/** Tests the checks of a track. Only booleans and places are compared, so no failure shows a sealed text. */
import { isDeepStrictEqual } from 'node:util';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { Dice } from '../../bench/ladder/dice.ts';
import type { Delivery, Drawn, Rig, Scenario } from '../../bench/ladder/scenario.ts';
import { LEVELS, SETS, type ScenarioSet } from '../../workers/contracts/ladder.ts';

export const LANGUAGES = ['en', 'de'] as const;

const refuse = () => Promise.reject(new Error('This track is tested without a rig.'));
const NO_RIG: Rig = { run: refuse, probe: refuse };

function mapValues<A, B>(record: Record<string, A>, change: (value: A, key: string) => B) {
  return Object.fromEntries(Object.entries(record).map(([key, it]) => [key, change(it, key)]));
}

const nudged = (text: string) => text.replace(/\d+/g, (digits) => String(Number(digits) + 1));
const nudgedMarkup = (text: string) => text.replace(/>[^<]+</g, nudged);

function nudgedFile(bytes: Uint8Array, name: string): Uint8Array {
  if (/\.(docx|xlsx|zip)$/.test(name)) return zipSync(mapValues(unzipSync(bytes), nudgedFile));
  if (/\.(png|rels)$/.test(name)) return bytes;
  return strToU8((/\.(xml|html|svg)$/.test(name) ? nudgedMarkup : nudged)(strFromU8(bytes)));
}

interface Case {
  drawn: Drawn;
  right: Delivery;
  /** The solution of another seed. */
  other: Delivery;
}

const WRONGS = {
  nothing: () => [{ said: [], files: {} }],
  'another seed': ({ other }) => [other],
  'an answer less': ({ right }) =>
    right.said.map((_, at) => ({ ...right, said: right.said.toSpliced(at, 1) })),
  'a file less': ({ right }) =>
    Object.keys(right.files).map((_, at) => ({
      ...right,
      files: Object.fromEntries(Object.entries(right.files).toSpliced(at, 1)),
    })),
  'input pasted back': ({ drawn: { files, request }, right }) =>
    [request, ...Object.values(files)].map((text) => ({
      said: Object.values(files),
      files: mapValues({ ...files, ...right.files }, () => strToU8(text)),
    })),
  'numbers nudged': ({ right }) => [
    { said: right.said.map(nudged), files: mapValues(right.files, nudgedFile) },
  ],
} satisfies Record<string, (it: Case) => Delivery[]>;

export type Wrong = keyof typeof WRONGS;

interface Options {
  rig?: Rig;
  seeds?: number[];
  /** The levels to test, where another file tests the rest. */
  levels?: readonly number[];
  /** Kinds of delivery that are not wrong at a level, as another seed's program may be right. */
  spared?: (level: number, set: ScenarioSet) => Wrong[];
}

/** The places of the demands that are not met, from 1. */
export async function unmet({ demands }: Drawn, delivery: Delivery, rig = NO_RIG) {
  const places: number[] = [];
  for (const [at, demand] of demands.entries())
    if (!(await demand.isMet(delivery, rig))) places.push(at + 1);
  return places;
}

async function passes({ demands }: Drawn, delivery: Delivery, rig: Rig): Promise<boolean> {
  for (const demand of demands) if (!(await demand.isMet(delivery, rig))) return false;
  return true;
}

async function wrongsThatPass(tried: Case, rig: Rig, spared: string[]): Promise<string[]> {
  const passed: string[] = [];
  for (const [kind, make] of Object.entries(WRONGS).filter(([it]) => !spared.includes(it)))
    for (const [at, wrong] of make(tried).entries())
      if (!isDeepStrictEqual(wrong, tried.right) && (await passes(tried.drawn, wrong, rig)))
        passed.push(`${kind} (${at + 1})`);
  return passed;
}

const shown = ({ request, files, demands }: Drawn) =>
  JSON.stringify([request, files, demands.map(({ what }) => what)]);
const truthOf = ({ demands }: Drawn) => demands.map(({ what }) => what).join('\n');

const FAR_SEEDS = [1001, 1002, 1003, 1004, 1005];

export function testTrack(track: Record<ScenarioSet, Scenario[]>, options: Options = {}): void {
  const { rig = NO_RIG, seeds = [1, 2], levels = LEVELS, spared = () => [] } = options;
  describe.each(SETS)('the %s set', (set) => {
    it('has a scenario for each level', () => {
      expect(track[set].length).toBe(LEVELS.length);
    });

    const rungs = levels.flatMap((level) => LANGUAGES.map((language) => ({ level, language })));
    it.each(rungs)('L$level, $language: passes the right delivery only', async (rung) => {
      const scenario = track[set][rung.level - 1];
      if (!scenario) throw new Error('The scenario is missing.');
      const draw = (seed: number) => scenario.draw(new Dice(seed), rung.language);
      for (const seed of seeds) {
        const drawn = draw(seed);
        expect(shown(draw(seed)) === shown(drawn), `seed ${seed} settles the draw`).toBe(true);
        const differing = FAR_SEEDS.find((far) => truthOf(draw(far + seed)) !== truthOf(drawn));
        if (differing === undefined) throw new Error('Other seeds give the same true values.');

        const [right, other] = [await drawn.solution(), await draw(differing + seed).solution()];
        expect(await unmet(drawn, right, rig), `unmet with seed ${seed}`).toEqual([]);
        const passed = await wrongsThatPass({ drawn, right, other }, rig, spared(rung.level, set));
        expect(passed, `wrong, yet passed with seed ${seed}`).toEqual([]);
      }
    });
  });
}

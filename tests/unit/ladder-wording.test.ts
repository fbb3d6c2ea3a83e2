/** A failure names the scenario and the place in its request, and never the words: they may be sealed. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Dice } from '../../bench/ladder/dice.ts';
import type { Scenario } from '../../bench/ladder/scenario.ts';
import { SETS, TRACKS, type ScenarioSet } from '../../workers/contracts/ladder.ts';
import { LANGUAGES } from '../support/ladder.ts';

const RUN = 7;
const SEEDS = [1, 2, 3];
const MATERIAL = 'bench/tuning/material';

interface Request {
  name: string;
  set: ScenarioSet;
  runs: string[];
}

function runsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return words.slice(RUN - 1).map((_, at) => words.slice(at, at + RUN).join(' '));
}

async function requestsOf(track: string): Promise<Request[]> {
  const exported = (await import(`../../bench/ladder/${track}/track.ts`)) as Record<
    string,
    Record<ScenarioSet, Scenario[]>
  >;
  const sets = exported[track.toUpperCase()];
  if (!sets) throw new Error(`The ${track} track is not exported under its name.`);
  return SETS.flatMap((set) =>
    sets[set].flatMap((scenario, at) =>
      LANGUAGES.flatMap((language) =>
        SEEDS.map((seed) => ({
          name: `${track}, ${set}, L${at + 1}, ${language}`,
          set,
          runs: runsOf(scenario.draw(new Dice(seed), language).request),
        })),
      ),
    ),
  );
}

function sharing(requests: Request[], runs: Set<string>): string[] {
  const places = requests.flatMap((request) => {
    const at = request.runs.findIndex((run) => runs.has(run));
    return at < 0 ? [] : `${request.name}, from word ${at + 1}`;
  });
  return [...new Set(places)];
}

describe('the requests of the ladder', async () => {
  const tracks = TRACKS.filter((track) => existsSync(`bench/ladder/${track}/track.ts`));
  const requests = (await Promise.all(tracks.map(requestsOf))).flat();
  const runsIn = (some: Request[]) => new Set(some.flatMap(({ runs }) => runs));
  const ofSet = (set: ScenarioSet) => requests.filter((request) => request.set === set);

  it('share no seven words in a row with the training material', () => {
    const asked = runsIn(requests);
    const paths = readdirSync(MATERIAL, { recursive: true, encoding: 'utf8' });
    const texts = paths.filter((path) => path.endsWith('.txt'));
    const shared = texts.flatMap((path) =>
      runsOf(readFileSync(join(MATERIAL, path), 'utf8')).filter((run) => asked.has(run)),
    );
    expect(Math.min(texts.length, asked.size)).toBeGreaterThan(0);
    expect(sharing(requests, new Set(shared))).toEqual([]);
  });

  it('share no seven words in a row between the two sets', () => {
    expect(sharing(ofSet('test'), runsIn(ofSet('development')))).toEqual([]);
  });
});

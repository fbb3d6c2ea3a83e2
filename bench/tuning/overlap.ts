/** Keeps the outside test data, and the ladder's requests, out of the training data. */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { wordsOf } from '../../workers/agent/text/words.ts';
import { CODING } from '../ladder/coding/track.ts';
import { Dice } from '../ladder/dice.ts';
import { RECIPES } from '../ladder/recipes/track.ts';
import { RESEARCH } from '../ladder/research/track.ts';

const RUN = 9;

const LADDER_RUN = 7;
const LADDER_SEEDS = [1, 2, 3];

function runsOf(text: string, length = RUN): string[] {
  const words = wordsOf(text);
  return words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(' '));
}

/** Tells whether a prompt has seven words in a row of a request of either set. */
export function overlapWithLadder(): (prompt: string) => boolean {
  const scenarios = [RESEARCH, CODING, RECIPES].flatMap((track) => Object.values(track).flat());
  const requests = scenarios.flatMap((scenario) =>
    LADDER_SEEDS.flatMap((seed) =>
      (['en', 'de'] as const).map((language) => scenario.draw(new Dice(seed), language).request),
    ),
  );
  const runs = new Set(requests.flatMap((request) => runsOf(request, LADDER_RUN)));
  return (prompt) => runsOf(prompt, LADDER_RUN).some((run) => runs.has(run));
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value instanceof Object ? Object.values(value).flatMap(stringsIn) : [];
}

/** Tells whether a prompt has a line that is one of the folder's questions, or nine words of its texts in a row. */
export async function overlapWith(folder: string): Promise<(prompt: string) => boolean> {
  const texts: string[] = [];
  for (const path of await readdir(folder, { recursive: true })) {
    if (!/\.(jsonl|txt)$/.test(path)) continue;
    const lines = (await readFile(join(folder, path), 'utf8')).trim().split('\n');
    texts.push(
      ...(path.endsWith('.txt') ? lines : lines.flatMap((line) => stringsIn(JSON.parse(line)))),
    );
  }
  const runs = new Set(texts.flatMap((text) => runsOf(text)));
  const whole = new Set(texts.map((text) => wordsOf(text).join(' ')));
  return (prompt) =>
    prompt.split('\n').some((line) => {
      const asked = /^(?:Question|Request): (.*)/.exec(line)?.[1];
      return (
        (asked !== undefined && whole.has(wordsOf(asked).join(' '))) ||
        runsOf(line).some((run) => runs.has(run))
      );
    });
}

/** Keeps the outside test data out of the training data. */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { wordsOf } from '../../workers/agent/text/words.ts';

const RUN = 9;

function runsOf(text: string): string[] {
  const words = wordsOf(text);
  return words.slice(RUN - 1).map((_, at) => words.slice(at, at + RUN).join(' '));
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
  const runs = new Set(texts.flatMap(runsOf));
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

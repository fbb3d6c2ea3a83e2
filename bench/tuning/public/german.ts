/** The public data is English. Machine translation makes a German copy of it. */
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { wordSpans } from '../../../workers/agent/decisions/spans.ts';
import { wordsOf } from '../../../workers/agent/text/words.ts';

export const TRANSLATIONS = 'german.json';

const LONGEST_ANSWER = 7;
const LEAST_LIKENESS = 0.6;

/** From an English text to its German. */
export type German = Map<string, string>;

export async function germanIn(folder: string): Promise<German> {
  const path = join(folder, TRANSLATIONS);
  const text = existsSync(path) ? await readFile(path, 'utf8') : '{}';
  return new Map(Object.entries(JSON.parse(text) as Record<string, string>));
}

function trigramsOf(text: string): Set<string> {
  const plain = ` ${wordsOf(text).join(' ')} `;
  return new Set([...plain.slice(2)].map((_, at) => plain.slice(at, at + 3)));
}

/** The words of a translated sentence that are most like one of the answer's forms, if any are. */
export function answerWithin(sentence: string, forms: string[]): string | null {
  const wanted = forms.map(trigramsOf);
  let best = { span: null as string | null, likeness: LEAST_LIKENESS };
  for (const span of wordSpans(sentence, LONGEST_ANSWER)) {
    const has = [...trigramsOf(span)];
    for (const form of wanted) {
      const likeness = (2 * has.filter((it) => form.has(it)).length) / (has.length + form.size);
      if (likeness > best.likeness) best = { span, likeness };
    }
  }
  return best.span;
}

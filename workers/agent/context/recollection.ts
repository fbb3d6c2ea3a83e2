/** What of the memory goes into a prompt for free text. */
import type { Language } from '../../contracts/answer.ts';
import type { Remembered } from '../../contracts/memory.ts';
import { oneLine } from '../text/words.ts';
import type { Situation } from './situation.ts';

const BUDGET_TOKENS = 200;
/** Few enough for German, and for every tokenizer in the catalogue. */
const BYTES_A_TOKEN = 2.5;

const LEAD = { en: 'Remembered', de: 'Gemerkt' };

export const lineOf = (entry: Remembered, language: Language) =>
  `${LEAD[language]}: ${oneLine(entry.text)}`;

/** The entries that match the request, then the pinned ones, each whole or not at all. */
export function recollection({ recalled, pinned, language }: Situation): Remembered[] {
  const all = [...recalled, ...pinned.filter(({ id }) => !recalled.some((it) => it.id === id))];
  let left = BUDGET_TOKENS * BYTES_A_TOKEN;
  return all.filter((entry) => {
    const { size } = new Blob([lineOf(entry, language)]);
    if (size > left) return false;
    left -= size;
    return true;
  });
}

import type { Passage } from '../../contracts/answer.ts';
import { isCommon, wordsOf } from '../text/words.ts';

const STEM_LENGTH = 6;
/** A salutation or a signature has fewer. */
const FEWEST_WORDS = 5;
const WORTH_OF_FIGURE = 1.25;

const stemsOf = ({ text }: Passage) =>
  new Set(
    wordsOf(text).flatMap((word) =>
      isCommon(word) || word.length < 3 ? [] : word.slice(0, STEM_LENGTH),
    ),
  );

/** Those that together cover most of the words that the text keeps coming back to, in their order. */
export function keySentences(passages: Passage[], count: number): Passage[] {
  const whole = passages.filter(({ text }) => wordsOf(text).length >= FEWEST_WORDS);
  const all = (whole.length > 0 ? whole : passages).map((passage) => ({
    passage,
    stems: [...stemsOf(passage)],
  }));
  const uses = new Map<string, number>();
  for (const stem of all.flatMap(({ stems }) => stems)) uses.set(stem, (uses.get(stem) ?? 0) + 1);

  const worthOf = ({ passage, stems }: (typeof all)[number]) =>
    (stems.reduce((sum, stem) => sum + Math.log1p(uses.get(stem) ?? 0), 0) /
      Math.sqrt(stems.length || 1)) *
    (/\d/.test(passage.text) ? WORTH_OF_FIGURE : 1);
  const picked = new Set<Passage>();
  while (picked.size < count) {
    const [best] = all
      .map((it) => ({ ...it, worth: worthOf(it) }))
      .sort((a, b) => b.worth - a.worth);
    if (!best || (best.worth === 0 && picked.size > 0)) break;
    picked.add(best.passage);
    for (const stem of best.stems) uses.delete(stem);
  }
  return passages.filter((passage) => picked.has(passage));
}

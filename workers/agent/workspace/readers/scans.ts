/** What the readers of pictures and of scanned PDFs share. */
import type { Recognition } from '../../../contracts/sandbox.ts';
import type { Wording } from '../../text/language.ts';

/** Below this a result is noise, as from a photo of a landscape. */
const LEAST_CONFIDENCE = 35;
const FAIR_CONFIDENCE = 75;
const MOST_NAMED = 10;

export const isLegible = ({ text, confidence }: Recognition) =>
  confidence >= LEAST_CONFIDENCE && text.trim() !== '';

export const pageList = (pages: number[]) =>
  pages.slice(0, MOST_NAMED).join(', ') + (pages.length > MOST_NAMED ? ', …' : '');

export function recognised(results: Recognition[], pages: number[] = []): Wording {
  const isPoor = results.some(({ confidence }) => confidence < FAIR_CONFIDENCE);
  const where = (word: string) => (pages.length > 0 ? ` (${word} ${pageList(pages)})` : '');
  return {
    en: () =>
      `Read by text recognition${where('page')}, which can mistake letters and digits.${isPoor ? ' The picture is hard to read: expect mistakes.' : ''}`,
    de: () =>
      `Per Texterkennung gelesen${where('Seite')}; sie kann Buchstaben und Ziffern verwechseln.${isPoor ? ' Das Bild ist schwer lesbar: Rechne mit Fehlern.' : ''}`,
  };
}

import type { Passage } from '../../contracts/answer.ts';
import { PAGE_BREAK } from '../../contracts/files.ts';
import { oneLine } from '../text/words.ts';

/** Short enough to show the model several, long enough to keep "It measures…" with its subject. */
const LONGEST_PASSAGE = 240;
/** A single sentence stays whole up to this length, because half of one misleads. */
const LONGEST_SENTENCE = 400;

const HEADING = /^#{1,6}\s+(.*)/;
const LIST_MARK = /^([-*+•]|\d{1,2}[.)])\s+/;
const sentences = new Intl.Segmenter('de', { granularity: 'sentence' });

/** Paragraphs, list items and single statements. Lines that an editor wrapped are joined again. */
function blocksOf(file: string, text: string): Passage[] {
  const blocks: Passage[] = [];
  let heading = '';
  let open: Passage | null = null;
  let page = text.includes(PAGE_BREAK) ? 1 : 0;
  for (const [index, raw] of text.split('\n').entries()) {
    if (raw.includes(PAGE_BREAK)) [page, open] = [page + raw.split(PAGE_BREAK).length - 1, null];
    const line = raw.trim();
    const title = HEADING.exec(line)?.[1];
    if (title !== undefined) heading = title;
    if (title !== undefined || !/[\p{L}\p{N}]/u.test(line)) {
      open = null;
    } else if (open && !LIST_MARK.test(line)) {
      open.text += ` ${line}`;
    } else {
      open = {
        file,
        line: index + 1,
        ...(page > 0 && { page }),
        heading,
        text: line.replace(LIST_MARK, ''),
      };
      blocks.push(open);
    }
    if (/[.!?|]$/.test(line) && (open?.text.length ?? 0) > LONGEST_PASSAGE / 2) open = null;
  }
  return blocks;
}

const PIECE = new RegExp(`[^]{1,${LONGEST_PASSAGE}}(?:\\s|$)|[^]{1,${LONGEST_PASSAGE}}`, 'gu');

/** The segmenter takes the dot of "z. B.", "Dr." or "19." for the end of a sentence. */
const MAY_GO_ON = /(?:^|[\s(.])(?:\p{L}|\p{Lu}\p{Ll}{1,2}|\d{1,2})\.\s*$/u;

/** Joins each text to the one before it, where that is wanted. */
function joined(texts: string[], isWanted: (before: string, length: number) => boolean): string[] {
  const all: string[] = [];
  for (const text of texts) {
    const last = all.at(-1);
    if (last && isWanted(last, last.length + text.length)) all[all.length - 1] += text;
    else all.push(text);
  }
  return all;
}

function pack(text: string): string[] {
  if (text.length <= LONGEST_PASSAGE) return [text];
  // The segmenter slows down on very long strings.
  const segments = (text.match(/[^]{1,8000}(?:\. |$)|[^]{1,8000}/gu) ?? [])
    .flatMap((part) => [...sentences.segment(part)])
    .map(({ segment }) => segment);
  const units = joined(
    segments,
    (before, length) => length <= LONGEST_SENTENCE && MAY_GO_ON.test(before),
  ).flatMap((unit) => (unit.length <= LONGEST_SENTENCE ? unit : (unit.match(PIECE) ?? [])));
  return joined(units, (_, length) => length <= LONGEST_PASSAGE).map((passage) => passage.trim());
}

/** Line by line, as a form or an invoice is laid out. */
export function linesOf(file: string, text: string): Passage[] {
  let page = text.includes(PAGE_BREAK) ? 1 : 0;
  return text.split('\n').flatMap((raw, index) => {
    page += raw.split(PAGE_BREAK).length - 1;
    const line = oneLine(raw).replace(HEADING, '$1');
    const place = { file, line: index + 1, ...(page > 0 && { page }), heading: '' };
    return /[\p{L}\p{N}]/u.test(line) ? pack(line).map((piece) => ({ ...place, text: piece })) : [];
  });
}

/** A passage's line is that of its paragraph's start. */
export function passagesOf(file: string, text: string): Passage[] {
  return blocksOf(file, text).flatMap((block) =>
    pack(block.text).map((piece) => ({ ...block, text: piece })),
  );
}

import type { Passage } from '../../contracts/answer.ts';
import { PAGE_BREAK } from '../../contracts/files.ts';
import { oneLine } from '../text/words.ts';

/** Short enough to show the model several, long enough to keep "It measures…" with its subject. */
const LONGEST_PASSAGE = 240;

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

function pack(text: string): string[] {
  if (text.length <= LONGEST_PASSAGE) return [text];
  const packed: string[] = [];
  // The segmenter slows down on very long strings.
  const units = (text.match(/[^]{1,8000}(?:\. |$)|[^]{1,8000}/gu) ?? [])
    .flatMap((part) => [...sentences.segment(part)])
    .flatMap(({ segment }) => segment.match(PIECE) ?? []);
  for (const unit of units) {
    const last = packed.at(-1);
    if (last && last.length + unit.length <= LONGEST_PASSAGE) packed[packed.length - 1] += unit;
    else packed.push(unit);
  }
  return packed.map((passage) => passage.trim());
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

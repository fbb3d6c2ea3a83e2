import { Fault } from '../../../contracts/failure.ts';
import { partsOf, type Draft } from '../material.ts';

export interface Writer {
  write(draft: Draft): Uint8Array | Promise<Uint8Array>;
  /** Opens the bytes as a reader would, and says whether they hold what was meant. */
  holds(bytes: Uint8Array, draft: Draft): boolean | Promise<boolean>;
}

export const encode = (text: string) => new TextEncoder().encode(text.replace(/\n?$/, '\n'));
export const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

/** XML cannot hold these. */
export const printable = (text: string) =>
  text.toWellFormed().replace(/[^\P{Cc}\t\n]|\p{Noncharacter_Code_Point}/gu, '');

/** Whether `text` has all of these, in this order. Spaces do not count. */
export function hasInOrder(text: string, pieces: string[]): boolean {
  const bare = (some: string) =>
    printable(some)
      .normalize()
      .replace(/[\s\u00ad\u200b\ufffd]/g, '');
  const whole = bare(text);
  let at = 0;
  return pieces.map(bare).every((piece) => {
    const found = whole.indexOf(piece, at);
    at = found + piece.length;
    return found >= 0;
  });
}

export function checkSize(draft: Draft, mostCells: number): void {
  const { file } = draft;
  const cells = partsOf(draft).reduce(
    (sum, { table }) => sum + (table ? table.rowCount * table.columns.length : 0),
    0,
  );
  if (cells <= mostCells) return;
  const [has, limit] = [cells, mostCells].map((count) => count.toLocaleString('en'));
  throw new Fault(
    'bad-input',
    `${file} would have ${has} cells, and the limit is ${limit}. Ask for fewer rows, or for CSV.`,
  );
}

/** A file that is named before its contents: "Make a Word report with A and B". */
import { fileMentions } from '../context/file-names.ts';
import type { Snapshot } from '../workspace/workspace.ts';
import { isClause } from './clauses.ts';
import { wishIn, type Wish } from './formats.ts';

const OPENS =
  /:\s+|\s+(?:with|containing|showing|that (?:shows|contains|has|lists)|mit)\s+(?=\S)/giu;
const POINTER = /^(?:follow|folgend)/;

export interface Announced {
  /** The words that ask for the file. */
  head: string;
  wish: Wish;
  /** The steps whose results go into it, and those after them. */
  contents: string[];
  others: string[];
}

/** Null unless the first step announces a file for more than itself. */
export function announcedIn(
  [first = '', ...later]: string[],
  { files, own }: Snapshot,
): Announced | null {
  const names = files.map(({ file }) => file);
  for (const { index, 0: opener } of first.matchAll(OPENS)) {
    const head = first.slice(0, index);
    const wish = wishIn(head, names, own);
    if (!wish || wish.rest.some((word) => !POINTER.test(word))) continue;
    // A colon announces all that follows. "With" takes further things, and no further order.
    const end = later.findIndex(
      (piece) => wishIn(piece, names, own)?.isPlain || (!opener.startsWith(':') && isClause(piece)),
    );
    const more = end < 0 ? later : later.slice(0, end);
    if (more.length === 0) return null;
    const sources = fileMentions(head, names).named.filter((name) => name !== wish.file);
    const from = sources.length > 0 ? ` (${sources.join(', ')})` : '';
    const contents = [first.slice(index + opener.length) + from, ...more];
    return { head, wish, contents, others: later.slice(more.length) };
  }
  return null;
}

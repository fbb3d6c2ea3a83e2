/** Where a request could divide into steps. These are candidates: the model says which of them do. */
import { CODE } from '../context/file-names.ts';

export interface Joint {
  /** The text between the two pieces. */
  gap: string;
  /** A line of a numbered list, or a word such as "then", marks it. */
  isMarked: boolean;
}

export interface Jointed {
  pieces: string[];
  /** One fewer than the pieces. */
  joints: Joint[];
}

const SEQUEL =
  'then|after that|afterwards|next|finally|lastly|dann|danach|anschlie(?:ß|ss)end|zum Schluss|zuletzt|schlie(?:ß|ss)lich|am Ende';
const ITEM = String.raw`(?:\d{1,2}[.)]|[a-j]\)|[-*•])\s+`;
const LINK = String.raw`(?:(?:and|und|also|außerdem|plus)\s+)*(?:(?:${SEQUEL})\b,?\s+)?`;

const GAP = new RegExp(
  [
    String.raw`[.,;]?[ \t]*\n\s*(?:${ITEM})?${LINK}`,
    String.raw`[.,;]?\s+(?:\d{1,2}|[b-j])\)\s+`,
    String.raw`(?:[,;]|(?<=[\p{L}"”)]{2}|\d{4})[.!]|(?<=\?))\s+(?:\d\.\s+)?${LINK}`,
    String.raw`\s+(?:and|und|&)\s+${LINK}`,
    String.raw`\s+(?:then|dann|danach)\s+`,
  ].join('|'),
  'giu',
);
const MARK = new RegExp(String.raw`\n\s*${ITEM}|\w\)|\b(?:${SEQUEL})\b`, 'iu');
const QUOTED = new RegExp(String.raw`${CODE.source}|"[^"]*"|[„“][^“”]*[“”]|\([^()]*\)`, 'g');

/** What begins a further item, or a clause that cannot stand alone. */
const DEPENDENT =
  /^(?:\d|(?:the|an?|its|their|not|but|or|if|when|that|who|whose|with|without|by|per|in|on|at|of|for|from|to|than|sorted|grouped|only|please|thanks?|de[mnrs]|die|das|eine?[mnrs]?|nicht|aber|oder|wenn|falls|dass|ob|weil|mit|ohne|nach|pro|je|im|am|vo[mnr]|für|aus|zu[mr]?|sortiert|nur|bitte|danke|zwar)\b)/iu;

const wordCount = (text: string) => text.match(/\S+/g)?.length ?? 0;

/** Whether a step could begin after the gap, by the look of the sentence alone. */
function couldDivide(before: string, gap: string, after: string): boolean {
  if (wordCount(before) < 2 || wordCount(after) < 2) return false;
  if (MARK.test(gap) || /[.;!\n]/.test(gap) || before.endsWith('?')) return true;
  // In German the verb may come last: "…, ein Diagramm davon zeichnen".
  const endsInVerb = /^\S+ .* \p{Ll}{3,}(?:en|ern|eln)[.!]?$/u.test(after) && /^(?:ein|d[aei])/.test(after);
  return endsInVerb || (!DEPENDENT.test(after) && !/^\p{Lu}/u.test(after));
}

export function jointsOf(request: string): Jointed {
  const text = request.trim().replace(new RegExp(`^${ITEM}`, 'u'), '');
  const masked = text.replace(QUOTED, (quoted) => 'x'.repeat(quoted.length));
  const gaps = [...masked.matchAll(GAP)].map(({ index, 0: { length } }) => ({
    from: index,
    to: index + length,
  }));
  const found: Jointed = { pieces: [], joints: [] };
  let start = 0;
  for (const [at, { from, to }] of gaps.entries()) {
    const [before, gap] = [text.slice(start, from), text.slice(from, to)];
    // A list of single words belongs to the piece that follows only as far as its first comma.
    if (!couldDivide(before, gap, text.slice(to, gaps[at + 1]?.from))) continue;
    found.pieces.push(before);
    found.joints.push({ gap, isMarked: MARK.test(gap) });
    start = to;
  }
  return { ...found, pieces: [...found.pieces, text.slice(start)] };
}

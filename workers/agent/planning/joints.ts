/** Where a request could divide into steps. These are candidates: the model says which of them do. */
import { CODE } from '../context/file-names.ts';
import {
  isFurtherFigure,
  isQuestion,
  isSetting,
  isStatement,
  namesProduct,
  POLITE,
  QUESTION,
  YES_OR_NO,
} from './clauses.ts';

export interface Joint {
  /** The text between the two pieces. */
  gap: string;
  /** The user has listed the piece that follows. */
  isNumbered: boolean;
  /** Only a comma or an "and" stands there, as between the items of a list. */
  isLoose: boolean;
}

export interface Jointed {
  pieces: string[];
  /** One fewer than the pieces. */
  joints: Joint[];
}

const SEQUEL =
  'then|after that|afterwards|next|finally|lastly|dann|danach|anschlie(?:ß|ss)end|zum Schluss|zuletzt|schlie(?:ß|ss)lich|am Ende|second(?:ly)?(?=[,:])|third(?:ly)?(?=[,:])|zweitens|drittens|viertens';
const ITEM = String.raw`(?:\d{1,2}[.)]|[a-j]\)|[-*•])\s+`;
const ABBREVIATION = 'dr|mrs?|ms|prof|st|str|nr|no|ca|bzw|etc|vs|inkl|fr|hr|co|inc|ltd|approx|tel';
/** In German, a number's dot may as well make it an ordinal. */
const AFTER_ORDINAL = String.raw`(?:jan|feb|mär|apr|mai|ju[nl]|aug|sep|okt|nov|dez|quartal|halbjahr|woche|klasse|platz|stock|etage|jahrh|liga|bis\b|und \d)`;
const LINK = String.raw`(?:(?:and|und|also|außerdem|plus)\s+)*(?:(?:${SEQUEL})\b[,:]?\s+)?`;
/** Else a long run of spaces would be read again from each of them. */
const NOT_DEEP_IN_SPACE = String.raw`(?!(?<=\s{9})[^\S\n])`;

const GAP = new RegExp(
  [
    String.raw`[.,;]?[ \t]*\n\s*(?:${ITEM})?${LINK}`,
    String.raw`[.,;]?\s+(?:\d{1,2}|[b-j])\)\s+`,
    String.raw`(?:[,;]|(?<=[\p{L}"”)]{2}|\d{4})(?<!\b(?:${ABBREVIATION}))[.!]|(?<=\?))\s+(?:\d\.\s+)?${LINK}`,
    String.raw`(?=\.)(?<=\p{L} [$€£]?\d{1,3}(?:[.,]\d+)?)\.\s+(?!${AFTER_ORDINAL})(?=\p{L}+[ ,])${LINK}`,
    String.raw`\s+(?:and|und|sowie|&|\+(?= \p{L}{3}))\s+${LINK}`,
    String.raw`\s+(?:then|(?=dan)(?<!(?:[.!?\n]\s*|\bund )\p{L}+ (?:(?:mir|uns|dir|es|sie) )?)(?:dann|danach)(?! (?:als|i[mn]|zu|nach|noch|auch|bitte|mal|ein|d[aei])))\s+`,
  ]
    .map((gap) => NOT_DEEP_IN_SPACE + gap)
    .join('|'),
  'giu',
);
const OPENER = new RegExp(
  String.raw`^(?:${ITEM}|(?:first(?:ly)?|erstens)[,:]\s+|first (?=\p{L}+ (?:the|all|me|my|out|up) ))`,
  'iu',
);
const MARK = new RegExp(String.raw`\n\s*${ITEM}|\w\)|\b(?:${SEQUEL})\b`, 'iu');
const QUOTED = new RegExp(
  String.raw`${CODE.source}|"[^"]*"|[„“][^“”]*[“”]|\([^()]*\)|\[[^[\]]*\]`,
  'g',
);

/** What begins a further item, or a clause that cannot stand alone. */
const DEPENDENT =
  /^(?:\d|(?:the|an?|its|their|not|but|or|if|when|that|who|whose|with|without|by|per|in|on|at|of|for|from|to|than|under|over|above|below|between|after|before|since|unter|über|ab|seit|bis|vor|zwischen|sorted|grouped|only|please|thanks?|de[mnrs]|die|das|eine?[mnrs]?|nicht|aber|oder|wenn|falls|dass|ob|weil|mit|ohne|nach|pro|je|im|am|vo[mnr]|für|aus|zu[mr]?|sortiert|nur|bitte|danke|zwar)\b)/iu;

/** What is said, written or programmed goes on to the end of its sentence. */
const REPORTED = /\S (?:that (?!as|in|to|by|into|per|and|for|with|up|out)\S+ \S|dass |saying )/i;

const wordCount = (text: string) => text.match(/\S+/g)?.length ?? 0;

/** Whether a step could begin after the gap, by the look of the sentence alone. */
function couldDivide(before: string, gap: string, after: string, isPolite: boolean): boolean {
  if (/\d[.)]\s/.test(gap)) return true;
  if (/\b(?:am|im|zum|vom|bis|de[mnr]|die|das) \d+$/i.test(before) && gap.startsWith('.'))
    return false;
  // What a colon announces, and what is quoted or fenced, belongs to the words before it.
  if ((before.endsWith(':') && !MARK.test(gap)) || /^[`"„“]/.test(after)) return false;
  if (wordCount(before) < 2 || wordCount(after) < 2) return false;
  if (isStatement(after) || (gap.startsWith(',') && isSetting(before))) return false;
  if (/[.;!\n]/.test(gap) || before.endsWith('?')) return true;
  const isAsked = QUESTION.test(after) || (YES_OR_NO.test(after) && after.endsWith('?'));
  // Within a question, only another question begins something new. "Can you …" is an order.
  if (after.endsWith('?') && !isAsked && !isPolite) return false;
  if (MARK.test(gap)) return true;
  if (REPORTED.test(before) && !/\bthat (are|is|were|was|have|has)\b/.test(before)) return false;
  const isSource = /^(?:with|mit|from|aus|of|von|in the|in der|sorted)\b/i.test(after);
  if (namesProduct(after) && !isSource && !isQuestion(after)) return true;
  if (isFurtherFigure(before, after)) return true;
  // In German the verb may come last: "…, ein Diagramm davon zeichnen".
  const endsInVerb =
    /\S \p{Ll}{3,}(?:en|ern|eln)[.!?]?$/u.test(after) &&
    /^(?:ein|d(?!ass|amit)[aei]|als|\p{Lu})/u.test(after);
  // "The date and total of the bills" is one thing.
  if (/^\S+ (?:of|from|von|aus) /.test(after) && !isAsked) return false;
  // So are "Can you tell me, who won" and "How long and how wide is it".
  if (isAsked && !/\b(?:and|und|plus)\b|[+&]/i.test(gap)) return isQuestion(before);
  if (isAsked && /^(?:how|wie|which|welche\p{L}?) \S+$/iu.test(before)) return false;
  return isAsked || endsInVerb || (!DEPENDENT.test(after) && !/^\p{Lu}/u.test(after));
}

/** "…, and the mean for June" shares the verb before it. Only a tuned model can tell that from a list. */
const couldShareVerb = (before: string, gap: string, after: string) =>
  /\b(?:and|und|sowie)\b/i.test(gap) &&
  !before.endsWith(':') &&
  !/\b(?:between|zwischen)\b/i.test(before) &&
  wordCount(before) > 2 &&
  wordCount(after) > 2 &&
  (!after.endsWith('?') || gap.startsWith(','));

export function jointsOf(request: string, isTuned = false): Jointed {
  const text = request.trim().replace(OPENER, '');
  // Items of a word or two are categories or fields.
  const items = request.match(new RegExp(`^ *${ITEM}.*`, 'gmu')) ?? [];
  const isList = items.length > 1 && wordCount(items.join(' ')) >= items.length * 4;
  const masked = text.replace(QUOTED, (quoted) => 'x'.repeat(quoted.length));
  const gaps = [...masked.matchAll(GAP)].map(({ index, 0: { length } }) => ({
    from: index,
    to: index + length,
  }));
  const found: Jointed = { pieces: [], joints: [] };
  const isPolite = POLITE.test(text);
  let start = 0;
  for (const [at, { from, to }] of gaps.entries()) {
    const [before, gap] = [text.slice(start, from), text.slice(from, to)];
    // A sentence may open with one word and a comma: "Oh, and …", "Last, …".
    const isSentence = /[.!\n]/.test(gap) || before.endsWith('?');
    const isBrief = isSentence && /^\S+,/.test(text.slice(to));
    const after = text.slice(to, gaps[at + (isBrief ? 2 : 1)]?.from);
    const isShared = isTuned && couldShareVerb(before, gap, after);
    if (!isShared && !couldDivide(before, gap, after, isPolite)) continue;
    found.pieces.push(before);
    found.joints.push({
      gap,
      isNumbered: /\d[.)]\s|(?:second|third|tens)\b/i.test(gap) || (isList && gap.includes('\n')),
      isLoose: !MARK.test(gap) && !/[.;!\n]/.test(gap) && !before.endsWith('?'),
    });
    start = to;
  }
  return { ...found, pieces: [...found.pieces, text.slice(start)] };
}

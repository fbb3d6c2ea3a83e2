import { fileMentions } from '../context/file-names.ts';
import { quotedSpans } from '../decisions/spans.ts';
import { WRITINGS, writingsIn, type Writing } from './cues.ts';

export interface Pasted {
  /** What the user asks for. Only this may decide what is done. */
  instruction: string;
  text: string;
  /** A few words in quotation marks, which may as well be a name or a cell. */
  isQuoted: boolean;
  /** What may be wanted of it. */
  manners: Writing[];
  /** Those of them that the instruction has a word for. */
  cued: Writing[];
}

const LONGEST_INSTRUCTION = 300;
/** In characters. So long a text needs no colon to be told from the request. */
const LONG = 80;
/** What follows "In short:" or "Answer this:" is mostly a question, and shorter. */
const FEWEST_WORDS: Record<Writing, number> = { summarise: 20, reply: 10, translate: 1 };
const LIST = /^(?:\d[.)]|a\)|[-*•])\s/;
const IS_FILE_NAME = /^[^\n]{1,100}\.[a-z]{2,4}$/i;

/** The ways to part a request into the user's own words and a text that it carries, the likeliest first. */
function partings(request: string): Omit<Pasted, 'manners' | 'cued'>[] {
  const [, head, rest] = /^([^\n]+?)(?::\s|\n(?=[^]{80}))([^]+)$/.exec(request) ?? [];
  const [, body, foot] = /^([^]{80,})\n\s*\n([^\n]+)$/.exec(request) ?? [];
  const [quote] = quotedSpans(request)
    .filter((span) => !IS_FILE_NAME.test(span))
    .sort((a, b) => b.length - a.length);
  const around = quote && request.replace(quote, '…');
  return [
    [head, rest],
    [foot, body],
    [around, quote],
  ].flatMap(([instruction = '', text = ''], at) =>
    instruction.length <= LONGEST_INSTRUCTION && /\p{L}/u.test(text)
      ? {
          instruction: instruction.trim(),
          text: text.trim(),
          isQuoted: at === 2 && text.length < LONG,
        }
      : [],
  );
}

/**
 * The text that the request may want summarised, translated or answered. Null if it carries none.
 * `isOnText`: the model has said that the request is of that kind, so a long text needs no cue.
 */
export function pastedIn(request: string, files: string[], isOnText = false): Pasted | null {
  for (const pasted of partings(request)) {
    const { named, rest } = fileMentions(pasted.instruction, files);
    // "Reply to mail.txt: I agree" says what to write, and "Summarise: a.txt" names the file.
    if (named.length > 0 || !/\p{L}/u.test(fileMentions(pasted.text, files).rest)) return null;
    const words = pasted.text.split(/\s+/).length;
    const manners = WRITINGS.filter((manner) => words >= FEWEST_WORDS[manner]);
    const cued = writingsIn(rest).filter((manner) => manners.includes(manner));
    if (cued.length > 0 || (isOnText && pasted.text.length >= LONG))
      return { ...pasted, manners, cued };
  }
  return null;
}

/** Whether the request's sentences are a text to work on, and so must not be taken for steps. */
export function carriesText(request: string, files: string[]): boolean {
  const pasted = pastedIn(request, files);
  return pasted !== null && !pasted.isQuoted && !LIST.test(pasted.text);
}

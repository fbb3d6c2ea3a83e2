import { quotedSpans } from '../decisions/spans.ts';

export interface Pasted {
  /** What the user asks for. Only this may decide what is done. */
  instruction: string;
  text: string;
}

const LONGEST_INSTRUCTION = 300;
const IS_FILE_NAME = /^[^\n]{1,100}\.[a-z]{2,4}$/i;

/** The ways to part a request into the user's own words and a text that it carries, the likeliest first. */
export function pastedIn(request: string): Pasted[] {
  const [, head, rest] = /^([^\n]+?)(?::\s|\n)([^]+)$/.exec(request) ?? [];
  const [, body, foot] = /^([^]+)\n\s*\n([^\n]+)$/.exec(request) ?? [];
  const [quote] = quotedSpans(request)
    .filter((span) => !IS_FILE_NAME.test(span))
    .sort((a, b) => b.length - a.length);
  const around = quote && request.replace(quote, '…');
  return [
    [head, rest],
    [foot, body],
    [around, quote],
  ].flatMap(([instruction = '', text = '']) =>
    instruction.length <= LONGEST_INSTRUCTION && /\p{L}/u.test(text)
      ? { instruction: instruction.trim(), text: text.trim() }
      : [],
  );
}

/**
 * Has a model sample only where the grammar leaves it a choice. Text that is fixed is read in a
 * batch with the next request, and a reply ends as soon as one completion is left.
 */
import { byteLength } from '../../contracts/bytes.ts';
import type { Completion } from '../../contracts/completion.ts';
import type { Grammar } from '../../contracts/grammar.ts';
import { Remainder } from '../grammar/remainder.ts';

/** One request to the engine, for a part of a reply. */
export interface Leg {
  /** The reply so far, which is read after the prompt. */
  begun: string;
  grammar: Grammar | null;
  maxTokens: number;
  /** Hears each new piece, and says whether to pause there. */
  pausesAfter?: (piece: string) => boolean;
}

export interface Written {
  text: string;
  finish: Completion['finish'] | 'pause';
}

/** An engine that can go on with a reply which is begun, and keeps what it has read. */
export interface Writer {
  write(leg: Leg): Promise<Written>;
  /** The bytes of each token of a text. Null if the tokenizer is unknown. */
  tokenSizes: ((text: string) => number[]) | null;
}

/** A stream runs a token or two ahead of what it has told, so a shorter stretch gains nothing. */
const SIGNS_WORTH_A_PAUSE = 12;

/** Read again, a file's `<|im_end|>` would become the control token that it spells. */
const MARKUP = /<\S/;

/**
 * As much of the fixed text as ends with a token, however the reply goes on. A cut within a token
 * would show the model a spelling that it has never seen.
 */
function leapOf(begun: string, rest: Remainder, tokenSizes: (text: string) => number[]) {
  const { text: fixed, then } = rest.fixed();
  if (fixed === '') return '';
  const boundaries = then.beginnings.map((beginning) => {
    let end = 0;
    return new Set(tokenSizes(begun + fixed + beginning).map((size) => (end += size)));
  });
  const signs = [...fixed];
  for (; signs.length > 0; signs.pop()) {
    const text = begun + signs.join('');
    const end = byteLength(text);
    if (!MARKUP.test(text) && boundaries.every((ends) => ends.has(end))) break;
  }
  return signs.join('');
}

/** Whether to pause a stream, given each of its pieces in turn. */
function pausing(begun: string, start: Remainder, canResume: boolean) {
  let [text, rest] = [begun, start];
  return (piece: string) => {
    [text, rest] = [text + piece, rest.after(piece)];
    const { text: fixed, then } = rest.fixed();
    return then.isSpent || (canResume && fixed.length >= SIGNS_WORTH_A_PAUSE && !MARKUP.test(text));
  };
}

export async function steer(
  writer: Writer,
  grammar: Grammar,
  maxTokens: number,
): Promise<Pick<Completion, 'text' | 'finish'>> {
  const { tokenSizes } = writer;
  let [text, rest] = ['', Remainder.of(grammar)];
  const say = (more: string) => void ([text, rest] = [text + more, rest.after(more)]);
  // A token that is part of a sign gives no text, so the engine must be left to go on by itself.
  let isWithinSign = false;
  for (;;) {
    const ahead = rest.fixed();
    if (ahead.then.isSpent) return { text: text + ahead.text, finish: 'stop' };
    if (tokenSizes) say(leapOf(text, rest, tokenSizes));
    const tokensLeft = maxTokens - (tokenSizes?.(text).length ?? 0);
    if (tokensLeft <= 0) return { text, finish: 'length' };

    const isStep: boolean = !!tokenSizes && !rest.isOpen && !isWithinSign && !MARKUP.test(text);
    const { text: more, finish } = await writer.write({
      begun: text,
      grammar: text === '' ? grammar : rest.grammar,
      maxTokens: isStep ? 1 : tokensLeft,
      ...(!isStep && { pausesAfter: pausing(text, rest, !!tokenSizes) }),
    });
    say(more);
    if (finish === 'stop' || (finish === 'length' && !isStep)) return { text, finish };
    isWithinSign = more === '';
  }
}

/** What the small questions of planning share: one reply from a short list, noted as a part of the plan. */
import { choice, literal } from '../../contracts/grammar.ts';
import { constrained, roomForAny } from './constrained.ts';
import { chosen, NONE, type Coaching, type Decision, type Prompt } from './decision.ts';

export const part = (text: string) => chosen({ kind: 'plan', parts: [text] });

/** `options` maps each reply to the part that it stands for. */
export function oneOfThese(
  name: string,
  prompt: Prompt,
  coaching: Coaching,
  options: [reply: string, meaning: string][],
): Decision {
  const replies = new Map(options.toReversed());
  const texts = [...new Set(options.map(([reply]) => reply))];
  return constrained({
    name,
    prompt,
    coaching,
    callable: [],
    grammar: choice(texts.map((text) => literal(text, replies.get(text)))),
    maxTokens: roomForAny(texts),
    interpret: ([meaning = NONE]) => part(meaning),
    reminder: `Reply with one of: ${texts.join(', ')}.`,
  });
}

export const asThemselves = (texts: readonly string[]) =>
  texts.map((text): [string, string] => [text, text]);

import { choice, literal } from '../../contracts/grammar.ts';
import { constrained, roomForAny } from './constrained.ts';
import { chosen, type Coaching, type Decision, type Prompt } from './decision.ts';

// Shown the categories, a small model gives every item the same one. The grammar knows them.
const promptFor = (text: string): Prompt => ({ evidence: [], task: text });

const COACHING: Coaching = {
  instructions: 'Reply with the category that the item belongs to.',
  examples: [
    { prompt: promptFor('Zoo shop · cat litter'), reply: 'Pets' },
    { prompt: promptFor('Baumschule · Rosen'), reply: 'Garten' },
    { prompt: promptFor('It crashes on start'), reply: 'Bug' },
  ],
};

/** One value of a table, into one of the user's categories. */
export function category(categories: string[], text: string): Decision {
  const decision = constrained({
    name: 'category',
    prompt: promptFor(text),
    grammar: choice(categories.map((name) => literal(name, name))),
    coaching: COACHING,
    maxTokens: roomForAny(categories),
    callable: [],
    interpret: ([value = null]) => chosen({ kind: 'fill', value }),
    reminder: `Reply with one of: ${categories.join(', ')}.`,
  });
  const listed = { evidence: [`Categories: ${categories.join(', ')}`], task: `Item: ${text}` };
  return { ...decision, whenTuned: () => ({ ...decision, prompt: listed }) };
}

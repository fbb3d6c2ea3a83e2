/** Decisions that pick one remembered entry by its number: look-alikes would share any words of theirs. */
import { choice, literal } from '../../contracts/grammar.ts';
import type { Remembered } from '../../contracts/memory.ts';
import { oneLine } from '../text/words.ts';
import { constrained } from './constrained.ts';
import { NONE, type Coaching, type Decision, type Prompt, type Reading } from './decision.ts';
import { withEchoes } from './span-choice.ts';

export const excerptOf = (entry: Remembered) => ({
  entry,
  file: '',
  heading: entry.title,
  text: oneLine(entry.text),
});

const promptFor = (task: string, lines: string[]): Prompt => ({
  evidence: lines.map((line, at) => `${at + 1}. ${line}`),
  task,
});

interface Asking {
  name: string;
  /** Leads the text that the entries are held against. */
  label: string;
  instructions: string;
  examples: [text: string, lines: string[], reply: string][];
}

function entryChoice({ name, label, instructions, examples }: Asking) {
  const coaching: Coaching = {
    instructions,
    examples: examples.map(([text, lines, reply]) => ({
      prompt: promptFor(`${label}: ${text}`, lines),
      reply,
    })),
  };
  return (
    text: string,
    entries: Remembered[],
    interpret: (picked: Remembered | null) => Reading,
  ): Decision => {
    const [task, excerpts] = [`${label}: ${text}`, entries.map(excerptOf)];
    const options = entries.map((entry, at) => literal<Remembered | null>(`${at + 1}`, entry));
    const decision = constrained<Remembered | null>({
      name,
      coaching,
      maxTokens: 8,
      callable: [],
      prompt: promptFor(
        task,
        excerpts.map((it) => it.text),
      ),
      grammar: choice([literal(NONE, null), ...options]),
      interpret: ([picked = null]) => interpret(picked),
      reminder: `Reply with one number, or with: ${NONE}.`,
    });
    const { evidence } = promptFor(task, withEchoes(excerpts, text).lines);
    const prompt = { evidence: [task, ...evidence], task };
    return { ...decision, whenTuned: () => ({ ...decision, prompt }) };
  };
}

/** Which entry a new statement makes untrue. */
export const supersede = entryChoice({
  name: 'supersede',
  label: 'New',
  instructions: `Which line does the new one make untrue? Reply with its number, or with: ${NONE}.`,
  examples: [
    ['The van is red', ['The van seats nine', 'The van is blue'], '2'],
    ['Ida mag Tee', ['Ida wohnt in Ulm'], NONE],
    ['Der Zaun kostet 700 Euro', ['Der Zaun kostet 900 Euro'], '1'],
    ['Lunch is at 12', ['Dinner is at 7'], NONE],
  ],
});

/** Which entry the user wants forgotten. */
export const forgetWhich = entryChoice({
  name: 'forget',
  label: 'Request',
  instructions: `Which line is to be forgotten? Reply with its number, or with: ${NONE}.`,
  examples: [
    ['Forget what colour the van is', ['The van seats nine', 'The van is blue'], '2'],
    ['Forget the poem', ['Lunch is at 12'], NONE],
    ['Vergiss, wo Ida wohnt', ['Ida wohnt in Ulm', 'Ida mag Tee'], '1'],
  ],
});

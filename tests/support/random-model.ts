import { randomNumbers } from '../../bench/made-up-files.ts';
import type { Grammar } from '../../workers/contracts/grammar.ts';
import { scripted, type ScriptedModel } from './scripted-model.ts';

type Random = ReturnType<typeof randomNumbers>;

const RUNS = {
  digits: ['0', '7', '007', '9'.repeat(400)],
  text: ['a', ' ', "ü, ' }", '__proto__'],
};

const FREE_TEXTS = [
  'It is 29.7 degrees.',
  '```js\nfunction add(a, b) {\n  return a + b;\n}\n```',
  'Here is the code:\n\n```python\ndef add(a, b):\n    return a + b\n```\nThat adds them.',
  '```html\n<h1>Hi</h1><script src="a.js"></script>\n```\n```js\nalert(1)\n```',
  '<think>Hm.</think>1. Count the rows\n2. Save it',
  'add(1, 2)\nadd(-1, "b")',
];

/** One of the texts that the grammar allows, or without one some free text. */
export function spelled(grammar: Grammar | null, random: Random): string {
  const among = <T>(options: T[]) => options[random(options.length)];
  const spell = (part: Grammar | undefined) => (part ? spelled(part, random) : '');
  switch (grammar?.kind) {
    case undefined:
      return among(FREE_TEXTS) ?? '';
    case 'literal':
      return grammar.text;
    case 'choice':
      return spell(among(grammar.options));
    case 'sequence':
      return grammar.parts.map(spell).join('');
    case 'run':
      return among(RUNS[grammar.of]) ?? '';
    case 'repeat':
      return Array.from({ length: random(4) }, () => spell(grammar.part)).join('');
  }
}

/** Small seeds would all begin alike. */
export const randomFrom = (seed: number) => randomNumbers(1 + ((seed * 1_000_003) % 2e9));

/** Gets each reply, and a number below 100 to go by. */
export type Change = (text: string, luck: number) => string;

/** Says anything that it may. */
export function randomModel(seed: number, change: Change = (text) => text): ScriptedModel {
  const random = randomFrom(seed);
  return {
    ...scripted([]),
    complete: (request, ...rest) =>
      scripted([change(spelled(request.grammar, random), random(100))]).complete(request, ...rest),
  };
}

import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import {
  choice,
  literal,
  meaningsOf,
  optional,
  sequence,
  spellings,
} from '../../workers/contracts/grammar.ts';
import { toGbnf } from '../../workers/inference/grammar/gbnf.ts';
import { fromJsonForm, toJsonSchema } from '../../workers/inference/grammar/json-form.ts';

const word = (text: string) => literal(text, text);
const PETS = sequence(choice([word('cat'), word('cats')]), optional(sequence(' & ', word('dog'))));

test('parsing backtracks, and takes whole texts only', () => {
  expect(meaningsOf(PETS, 'cats & dog')).toEqual(['cats', 'dog']);
  expect(meaningsOf(PETS, 'cats &')).toBeNull();
});

test('a branch with nothing to choose from drops out', () => {
  expect(spellings(choice([sequence('sum ', choice([])), word('count')]), 10)).toEqual(['count']);
});

test('GBNF escapes what it must, and shares equal choices', () => {
  const sign = choice([literal('"\\\n\t'), literal('ü')]);
  expect(toGbnf(sequence(sign, sign))).toBe('root ::= r0 r0\nr0 ::= "\\"\\\\\\n\\u0009" | "ü"\n');
});

test('GBNF keeps a Latin-1 letter apart from a hex digit, which XGrammar would join', () => {
  expect(toGbnf(literal('Größe'))).toBe('root ::= "Größ" [ee] ""\n');
});

test('the JSON form lists a small grammar whole, and nests a large one', () => {
  const accepts = (grammar: typeof PETS, reply: unknown) =>
    new Ajv2020().validate(toJsonSchema(grammar), { reply });
  expect([accepts(PETS, 'cat & dog'), accepts(PETS, 'dog')]).toEqual([true, false]);
  const number = choice(Array.from({ length: 30 }, (_, index) => word(String(index))));
  const sums = sequence(number, ' + ', number);
  expect([accepts(sums, ['7', ' + ', '29']), accepts(sums, ['7', ' + ', '30'])]).toEqual([
    true,
    false,
  ]);
});

test('a reply in JSON form is joined, and any other is left alone', () => {
  expect(fromJsonForm('{"reply": ["7", [" + ", "29"]]}')).toBe('7 + 29');
  expect(fromJsonForm('{"tool": "read"}')).toBe('{"tool": "read"}');
  expect(fromJsonForm('null')).toBe('null');
});

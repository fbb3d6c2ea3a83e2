/** JSON that fits a schema, with fixed separators: a model cannot lose itself in whitespace. */
import { choice, literal, optional, repeat, run, sequence } from '../../contracts/grammar.ts';
import type { Grammar } from '../../contracts/grammar.ts';
import type { ValueSpec } from '../../contracts/tool-spec.ts';

type Json = Grammar<never>;

const oneOf = (...texts: string[]): Json => choice(texts.map((text) => literal(text)));

// Each escape parts two runs. Runs side by side could be matched in countless ways.
const ESCAPED = sequence(oneOf('\\"', '\\\\', '\\n', '\\t'), optional(run('text')));
const STRING = sequence('"', optional(run('text')), repeat(ESCAPED), '"');
const WHOLE = sequence(oneOf(...'123456789'), optional(run('digits')));
const INTEGER = sequence(oneOf('', '-'), choice([literal('0'), WHOLE]));
const NUMBER = sequence(
  INTEGER,
  optional(sequence('.', run('digits'))),
  optional(sequence(oneOf('e', 'e-', 'e+'), run('digits'))),
);
const BOOLEAN = oneOf('true', 'false');
const SCALAR = choice([STRING, NUMBER, BOOLEAN]);

const listOf = (open: string, item: Json, close: string) =>
  sequence(open, optional(sequence(item, repeat(sequence(', ', item)))), close);

/** Every key is spelled, in order, and null leaves one out: so the model weighs each in its turn. */
function objectOf({ properties = {}, required = [] }: ValueSpec): Json {
  const entries = Object.entries(properties).map(([key, spec], at) => {
    const value = jsonGrammar(spec);
    const label = `${at > 0 ? ', ' : ''}${JSON.stringify(key)}: `;
    return sequence(label, required.includes(key) ? value : choice([value, literal('null')]));
  });
  return sequence('{', ...entries, '}');
}

export function jsonGrammar(spec: ValueSpec): Json {
  if (spec.enum?.length && spec.type !== 'array')
    return oneOf(...spec.enum.map((value) => JSON.stringify(value)));
  switch (spec.type) {
    case 'integer':
      return INTEGER;
    case 'number':
      return NUMBER;
    case 'boolean':
      return BOOLEAN;
    case 'array':
      return listOf('[', spec.items ? jsonGrammar(spec.items) : SCALAR, ']');
    case 'object': {
      const free = sequence(STRING, ': ', choice([SCALAR, listOf('[', SCALAR, ']')]));
      return spec.properties ? objectOf(spec) : listOf('{', free, '}');
    }
    default:
      return STRING;
  }
}

/** A value as `jsonGrammar` spells it. */
export function spellJson(value: unknown, spec: ValueSpec = {}): string {
  if (Array.isArray(value))
    return `[${value.map((item) => spellJson(item, spec.items)).join(', ')}]`;
  if (!(value instanceof Object)) return JSON.stringify(value ?? null);
  const entries = Object.keys(spec.properties ?? value).map(
    (key) =>
      `${JSON.stringify(key)}: ${spellJson(Reflect.get(value, key), spec.properties?.[key])}`,
  );
  return `{${entries.join(', ')}}`;
}

/** The value of a text that `jsonGrammar` allows, without the keys that were left out. */
export const readJson = (text: string): unknown =>
  JSON.parse(text, (_key, value: unknown) => value ?? undefined);

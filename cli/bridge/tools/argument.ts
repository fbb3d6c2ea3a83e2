/** What each type of a command's argument accepts. */
import type { Argument } from '../config/schema.ts';
import type { Property } from './input.ts';
import { quoted, Refusal } from './tool.ts';

const DEFAULT_MAX_LENGTH = 200;
export const MAX_PATH_LENGTH = 1000;

/** No shell runs here, but the program may be a script that hands its arguments to one. */
const SHELL_CHARACTER = /[;&|<>`$\\(){}[\]*?!~#"']/;

/** Includes the invisible characters that could disguise what the user is asked to approve. */
export const CONTROL_CHARACTER = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u;

export function isRequired(argument: Argument): boolean {
  return argument.type !== 'boolean' && !argument.optional && argument.default === undefined;
}

export function checkText(name: string, text: string): void {
  const refuse = (rule: string) => new Refusal(`${quoted(name)} must not ${rule}.`);
  if (CONTROL_CHARACTER.test(text)) throw refuse('hold line breaks or control characters');
  const [character] = SHELL_CHARACTER.exec(text) ?? [];
  if (character) throw refuse(`hold shell characters such as ${character}`);
  if (text.trimStart().startsWith('-')) throw refuse('start with a dash');
}

export function schemaOf(argument: Argument): Property {
  const described = (hint?: string) => ({
    description:
      argument.description && hint
        ? `${argument.description} (${hint})`
        : (argument.description ?? hint),
    default: argument.default,
  });
  switch (argument.type) {
    case 'string':
      return {
        type: 'string',
        maxLength: argument.maxLength ?? DEFAULT_MAX_LENGTH,
        ...(argument.pattern && { pattern: `^(?:${argument.pattern})$` }),
        ...described(),
      };
    case 'integer':
    case 'number': {
      // A negative number starts with a dash, so the config has to ask for it.
      const { type, minimum = 0, maximum } = argument;
      const range = maximum === undefined ? `${minimum} or more` : `${minimum} to ${maximum}`;
      return { type, minimum, maximum: maximum ?? Number.MAX_SAFE_INTEGER, ...described(range) };
    }
    case 'enum':
      return { type: 'string', enum: argument.values, ...described() };
    case 'boolean':
      return { type: 'boolean', ...described() };
    case 'path':
      return {
        type: 'string',
        maxLength: MAX_PATH_LENGTH,
        ...described(`a path in the folder ${argument.folder}`),
      };
  }
}

/** The value that a typed word stands for. A word that does not fit stays text, to be refused. */
export function valueOf(argument: Argument, word: string): unknown {
  if (argument.type === 'boolean') {
    if (word === argument.flag || word === 'true') return true;
    return word === 'false' ? false : word;
  }
  const isNumeric = argument.type === 'integer' || argument.type === 'number';
  return isNumeric && /^-?\d+(\.\d+)?$/.test(word) ? Number(word) : word;
}

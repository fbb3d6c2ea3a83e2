/** Checks that a command's template and its arguments fit each other. */
import type { JSONPath } from 'jsonc-parser';
import { messageOf } from '../../../workers/contracts/failure.ts';
import type { Launch } from '../process-group.ts';
import { checkText, schemaOf } from '../tools/argument.ts';
import { inputCheck } from '../tools/input.ts';
import { parseWord, placeholdersIn, type Group } from '../tools/template.ts';
import { expandHome, type Places } from './places.ts';
import type { Argument, CommandEntry } from './schema.ts';

export interface Command {
  name: string;
  description: string;
  /** The program as the config spells it. */
  spelling: string;
  launch: Launch;
  template: Group[];
  arguments: Map<string, Argument>;
}

function flawOf(name: string, argument: Argument, template: Group[], folders: string[]) {
  const words = template.flat().filter((word) => placeholdersIn([word]).includes(name));
  if (words.length === 0) return `"run" has no {${name}}`;
  if (argument.type === 'boolean' && words.some((word) => word.length > 1)) {
    return `a flag is a word of its own, so {${name}} cannot be part of one`;
  }
  if (argument.type === 'path' && !folders.includes(argument.folder)) {
    return `"folders" has no "${argument.folder}"`;
  }
  const schema = schemaOf(argument);
  if (schema.minimum !== undefined && schema.minimum > (schema.maximum ?? Infinity)) {
    return `the minimum, ${schema.minimum}, is above the maximum`;
  }
  try {
    // On its own, as `a)|(b` would slip out of the anchors around it.
    if (argument.type === 'string') new RegExp(argument.pattern ?? '', 'u');
    const check = inputCheck({ type: 'object', properties: { default: schema } });
    check({ default: argument.default });
    if (argument.type === 'string' || argument.type === 'path') {
      checkText('default', argument.default ?? '');
    }
    return null;
  } catch (thrown) {
    return messageOf(thrown).replace(/\.$/, '');
  }
}

export function readCommand(
  name: string,
  entry: CommandEntry,
  folders: string[],
  places: Places,
): Command {
  const key: JSONPath = ['commands', name];
  const [program, ...rest] = entry.run;
  if (typeof program !== 'string' || placeholdersIn([parseWord(program)]).length > 0) {
    return places.reject([...key, 'run', 0], 'the program must be one fixed word');
  }
  const declared = new Map(Object.entries(entry.arguments ?? {}));
  const template = rest.map((words) => [words].flat().map((word) => parseWord(expandHome(word))));
  for (const [index, group] of template.entries()) {
    const stray = placeholdersIn(group).find((placeholder) => !declared.has(placeholder));
    if (stray === undefined) continue;
    const cause = `{${stray}} is not in "arguments". For the braces themselves, write {{${stray}}}`;
    places.reject([...key, 'run', index + 1], cause);
  }
  for (const [argumentName, argument] of declared) {
    const flaw = flawOf(argumentName, argument, template, folders);
    if (flaw) places.reject([...key, 'arguments', argumentName], flaw);
  }
  return {
    name,
    description: entry.description,
    spelling: program,
    launch: places.launch(key, program, entry),
    template,
    arguments: declared,
  };
}

/** The tool that takes a command as the user typed it, and finds it on the allowlist. */
import { basename } from 'node:path';
import { parse } from 'shell-quote';
import type { Command } from '../config/command.ts';
import { CONTROL_CHARACTER, isRequired, valueOf } from './argument.ts';
import { defineTool } from './input.ts';
import { fill, placeholdersIn, readings, spell, type Group } from './template.ts';
import { OWN_TOOLS, quoted, Refusal, type Input, type Tool } from './tool.ts';

const MAX_LINE_LENGTH = 1000;

/** Closed quotes, and no `$` or backtick that a shell would act on: shell-quote passes over both. */
const WELL_QUOTED = /^(?:[^'"\\$`]|\\.|'[^']*'|"(?:[^"\\$`]|\\.)*")*$/;

/** Null if the line holds more than words: an operator, a glob, a variable, a comment. */
export function splitLine(line: string): string[] | null {
  const flat = line.trim().replaceAll('\t', ' ');
  if (CONTROL_CHARACTER.test(flat) || !WELL_QUOTED.test(flat)) return null;
  const entries = parse(flat);
  return entries.every((entry) => typeof entry === 'string') ? entries : null;
}

/** Each input that the words could mean for this command. */
function* inputsFor(command: Command, [first, ...words]: string[]): Generator<Input> {
  const declared = [...command.arguments];
  const inputOf = (texts: Map<string, string | undefined>): Input =>
    Object.fromEntries(
      declared.map(([name, argument]) => {
        const text = texts.get(name);
        return [name, text === undefined ? null : valueOf(argument, text)];
      }),
    );

  if (first === command.spelling || first === basename(command.spelling)) {
    const mayDrop = (group: Group) =>
      declared.some(([name, one]) => !isRequired(one) && placeholdersIn(group).includes(name));
    // A flag that was not typed is off, whatever its default.
    const off = declared.flatMap(([name, { type }]) => (type === 'boolean' ? [name] : []));
    for (const reading of readings(command.template, words, mayDrop)) {
      const texts = new Map(reading);
      if (reading.some(([name, text]) => texts.get(name) !== text)) continue;
      yield inputOf(new Map([...off.map((name) => [name, 'false'] as const), ...texts]));
    }
  }
  if (first === command.name && words.length <= declared.length) {
    yield inputOf(new Map(declared.map(([name], index) => [name, words[index]])));
  }
}

/** The command's own words if they are short, else its name. */
function usageOf(command: Command): string {
  const required = [...command.arguments].filter(([, argument]) => isRequired(argument));
  const samples = new Map(required.map(([name]) => [name, name.toUpperCase()]));
  const line = spell([basename(command.spelling), ...fill(command.template, samples)]);
  return line.length <= 40 ? line : [command.name, ...samples.values()].join(' ');
}

export function lineTool(allowlist: { command: Command; tool: Tool }[]): Tool {
  const usages = allowlist.map(({ command }) => usageOf(command));
  const allowed = usages.length > 0 ? `Allowed: ${usages.join(', ')}` : 'No command is allowed.';

  return defineTool<{ command: string }>({
    name: OWN_TOOLS.line,
    description: "Run a command line on the user's computer, if it is on the allowlist.",
    source: 'line',
    properties: {
      command: { type: 'string', description: 'the command line', maxLength: MAX_LINE_LENGTH },
    },
    required: ['command'],

    async check({ command: line }) {
      const words = splitLine(line);
      if (!words) {
        throw new Refusal(
          `There is no shell: no pipes, redirects, wildcards, variables or open quotes. ${allowed}`,
        );
      }
      let nearest: Refusal | undefined;
      for (const { command, tool } of allowlist) {
        for (const input of inputsFor(command, words)) {
          try {
            return await tool.check(input);
          } catch (thrown) {
            if (!(thrown instanceof Refusal)) throw thrown;
            nearest ??= thrown;
          }
        }
      }
      const cause = nearest?.message ?? `${quoted(line)} is not on the allowlist.`;
      throw new Refusal(`${cause} ${allowed}`);
    },
  });
}

import type { Command } from '../config/command.ts';
import type { Argument } from '../config/schema.ts';
import { runToEnd } from '../program-run.ts';
import type { SharedFolder } from '../shared-folder.ts';
import { checkText, isRequired, schemaOf } from './argument.ts';
import { defineTool } from './input.ts';
import { fill, spell } from './template.ts';
import { quoted, Refusal, type Input, type Limits, type Tool } from './tool.ts';

export function commandTool(command: Command & Limits, folders: SharedFolder[]): Tool {
  const declared = [...command.arguments];

  /** Null leaves the argument out. */
  async function textOf(name: string, argument: Argument, input: Input): Promise<string | null> {
    // The schema has let nothing but these through.
    const given = Object.hasOwn(input, name) ? (input[name] as string | number | boolean) : '';
    const value = given === '' ? argument.default : given;
    if (value === undefined) {
      if (isRequired(argument)) throw new Refusal(`${quoted(name)} must not be empty.`);
      return null;
    }
    if (argument.type === 'boolean') return value ? argument.flag : null;
    const text = String(value);
    if (argument.type === 'string' || argument.type === 'path') checkText(name, text);
    if (argument.type !== 'path') return text;
    const folder = folders.find((shared) => shared.name === argument.folder);
    if (!folder) throw new Refusal(`The folder ${argument.folder} is not shared.`);
    return folder.pathForProgram(text);
  }

  return defineTool({
    name: command.name,
    description: command.description,
    source: 'command',
    properties: Object.fromEntries(declared.map(([name, argument]) => [name, schemaOf(argument)])),
    required: declared.filter(([, argument]) => isRequired(argument)).map(([name]) => name),

    async check(input) {
      const values = new Map<string, string>();
      for (const [name, argument] of declared) {
        const text = await textOf(name, argument, input);
        if (text !== null) values.set(name, text);
      }
      const words = fill(command.template, values);
      return {
        tool: command.name,
        effect: `${spell([command.spelling, ...words])} (in ${command.launch.cwd})`,
        seconds: command.seconds,
        perform: (signal) => runToEnd(command.launch, words, command.outputBytes, signal),
      };
    },
  });
}

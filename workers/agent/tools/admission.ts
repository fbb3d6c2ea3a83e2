import { validators } from '#validators';
import { KindGuard, type TSchema } from '@sinclair/typebox';
import type { Mistake } from '../../contracts/events.ts';
import { clip } from '../text/words.ts';
import type { Tool } from './tool.ts';

export function unknownTool(name: string, tools: Tool[]): Mistake {
  const names = tools.map((tool) => tool.name).join(', ');
  return {
    kind: 'unknown-tool',
    feedback: `There is no tool named "${clip(name, 40)}". The tools are: ${names}.`,
  };
}

/** Reads a string as the type that the schema declares, if nothing is lost. Strings stay strings. */
export function coerce(schema: TSchema, value: unknown): unknown {
  if (typeof value === 'string' && schema['type'] !== 'string') {
    try {
      const parsed: unknown = JSON.parse(value);
      const isExact = typeof parsed !== 'number' || String(parsed) === value.trim();
      return isExact && typeof parsed !== 'string' ? coerce(schema, parsed) : value;
    } catch {
      return value;
    }
  }
  if (KindGuard.IsArray(schema) && Array.isArray(value)) {
    return value.map((item) => coerce(schema.items, item));
  }
  if (KindGuard.IsObject(schema) && value instanceof Object && !Array.isArray(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => {
        const declared = Object.hasOwn(schema.properties, key) && schema.properties[key];
        return [key, declared ? coerce(declared, item) : item];
      }),
    );
  }
  return value;
}

export type Admission = { tool: Tool; input: unknown } | { mistake: Mistake };

/** The one gate between a model's words and a tool's code. */
export function admit(name: string, given: unknown, tools: Tool[]): Admission {
  const tool = tools.find((candidate) => candidate.name === name);
  if (!tool) return { mistake: unknownTool(name, tools) };
  const validate = validators[tool.name];
  if (!validate) throw new Error(`The build has no validator for the tool ${tool.name}.`);
  const input = coerce(tool.schema, given);
  if (validate(input)) return { tool, input };
  const problems = (validate.errors ?? []).map(({ instancePath, message, params }) => {
    const detail = Object.values(params).flat().join(', ');
    return `${instancePath.slice(1) || 'input'} ${message ?? 'is invalid'} (${detail})`;
  });
  return {
    mistake: { kind: 'bad-input', feedback: `Bad input for ${name}: ${problems.join('; ')}.` },
  };
}

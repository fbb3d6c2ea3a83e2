/** Checks a call's input with ajv, and says what is wrong in words that a small model can use. */
import { Ajv, type DefinedError, type SchemaObject } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { quoted, Refusal, type Action, type Input, type Tool } from './tool.ts';

export interface Property {
  type: 'string' | 'integer' | 'number' | 'boolean';
  description?: string;
  enum?: string[];
  default?: unknown;
  pattern?: string;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
}

/** Lenient about the schema, which may be another server's. */
const OPTIONS = {
  strict: false,
  strictNumbers: true,
  validateSchema: false,
  validateFormats: false,
  addUsedSchema: false,
  ownProperties: true,
  verbose: true,
};
const draft7 = new Ajv(OPTIONS);
const draft2020 = new Ajv2020(OPTIONS);

function reasonFor(error: DefinedError): string {
  const subject = error.instancePath ? quoted(error.instancePath.slice(1)) : 'The input';
  switch (error.keyword) {
    case 'required':
      return `The argument ${quoted(error.params.missingProperty)} is missing.`;
    case 'additionalProperties': {
      const known = Object.keys((error.parentSchema?.['properties'] ?? {}) as object);
      const advice = known.length > 0 ? `Use: ${known.join(', ')}.` : 'This tool takes none.';
      return `There is no argument ${quoted(error.params.additionalProperty)}. ${advice}`;
    }
    case 'enum':
      return `${subject} must be one of: ${error.params.allowedValues.join(', ')}.`;
    default:
      return `${subject} ${error.message ?? 'is not valid'}.`;
  }
}

/** The check gives the input that passed, or throws a `Refusal`. */
export function inputCheck(schema: SchemaObject): (input: Input) => Input {
  const fits = (schema.$schema?.includes('2020-12') ? draft2020 : draft7).compile(schema);
  return (input) => {
    // A model writes null for an argument that it has no use for.
    const filled = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
    const passed = [input, filled].find((candidate) => fits(candidate));
    if (passed) return passed;
    throw new Refusal(reasonFor(fits.errors?.[0] as DefinedError));
  };
}

interface Definition<T> extends Omit<Tool, 'inputSchema' | 'check'> {
  properties: Record<string, Property>;
  required: string[];
  check: (input: T) => Action | Promise<Action>;
}

/** A tool of our own. Its bounds are checked but not listed: a small model needs a plain schema. */
export function defineTool<T = Input>(definition: Definition<T>): Tool {
  const { properties, required, check, ...tool } = definition;
  const checked = inputCheck({ type: 'object', properties, required, additionalProperties: false });
  const plain = Object.entries(properties).map(
    ([name, { type, description, enum: values, default: usual }]) =>
      [name, { type, description, enum: values, default: usual }] as const,
  );
  return {
    ...tool,
    inputSchema: { type: 'object', properties: Object.fromEntries(plain), required },
    check: (input) => check(checked(input) as T),
  };
}

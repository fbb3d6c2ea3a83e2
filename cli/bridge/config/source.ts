/** From the text of a config file to a value that fits the schema, or a mistake with its line. */
import { Ajv, type DefinedError } from 'ajv';
import {
  findNodeAtLocation,
  getNodePath,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type JSONPath,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { Fault } from '../../../workers/contracts/failure.ts';
import { ARGUMENT_TYPES, ConfigFile } from './schema.ts';

/** Throws the fault for the value at that key. */
export type Reject = (key: JSONPath, cause: string) => never;

const ajv = new Ajv({ discriminator: true, allowUnionTypes: true, verbose: true });
const fitsSchema = ajv.compile<ConfigFile>(ConfigFile);

function repeatedKey({ type, children = [] }: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of children) {
    const key = type === 'object' ? child.children?.[0] : undefined;
    if (key && seen.has(key.value)) return key;
    seen.add(key?.value);
    const deeper = repeatedKey(child);
    if (deeper) return deeper;
  }
  return undefined;
}

function explain(error: DefinedError): [JSONPath, string] {
  const key = error.instancePath
    .split('/')
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  if (error.propertyName !== undefined) {
    const rule = 'a name is a letter, then letters, digits and single _ or -, 40 in all at most';
    return [[...key, error.propertyName], rule];
  }
  switch (error.keyword) {
    case 'additionalProperties': {
      const known = Object.keys(error.parentSchema?.['properties'] as object).join(', ');
      return [[...key, error.params.additionalProperty], `unknown key. Known here: ${known}`];
    }
    case 'required':
      return [key, `"${error.params.missingProperty}" is missing`];
    case 'discriminator':
      return [[...key, 'type'], `must be one of ${ARGUMENT_TYPES.join(', ')}`];
    case 'minItems':
    case 'minLength':
      return [key, 'must not be empty'];
    default:
      return [key, error.message ?? 'is not valid'];
  }
}

export function parseSource(name: string, raw: string): { file: ConfigFile; reject: Reject } {
  const text = raw.replace(/^\uFEFF/, '');
  const faultAt = (offset: number, cause: string) =>
    new Fault('bad-input', `${name}, line ${text.slice(0, offset).split('\n').length}: ${cause}.`);

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0] || !root) {
    const code = errors[0] ? printParseErrorCode(errors[0].error) : 'ValueExpected';
    const cause = code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
    throw faultAt(errors[0]?.offset ?? 0, `this is not JSON: ${cause}`);
  }
  const repeated = repeatedKey(root);
  if (repeated) {
    throw faultAt(repeated.offset, `${getNodePath(repeated).join('.')}: this name is used twice`);
  }

  const nearest = (key: JSONPath): Node =>
    findNodeAtLocation(root, key) ?? nearest(key.slice(0, -1));
  const reject: Reject = (key, cause) => {
    throw faultAt(nearest(key).offset, `${key.join('.') || 'the config'}: ${cause}`);
  };
  // The clone has ordinary prototypes, which ajv's comparisons need.
  const file: unknown = structuredClone(getNodeValue(root));
  if (fitsSchema(file)) return { file, reject };
  return reject(...explain(fitsSchema.errors?.[0] as DefinedError));
}

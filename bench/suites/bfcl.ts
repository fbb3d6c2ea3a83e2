/** The Berkeley Function Calling Leaderboard's items. Calls are compared, and never run. */
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Fault } from '../../workers/contracts/failure.ts';
import type { ToolCall, ToolSpec, ValueSpec } from '../../workers/contracts/tool-spec.ts';
import type { Accepted, CallTest, Item } from './item.ts';
import { linesAt } from './lines.ts';

const CATEGORIES = ['simple_python', 'multiple', 'irrelevance', 'live_simple'];
const TYPES: Record<string, string> = {
  dict: 'object',
  float: 'number',
  tuple: 'array',
  any: 'string',
};

interface Line {
  id: string;
  question: { content: string }[][];
  function: ToolSpec[];
  ground_truth?: Record<string, Accepted>[];
}

function asJsonSchema({ type = 'string', items, properties, ...rest }: ValueSpec): ValueSpec {
  const entries = Object.entries(properties ?? {}).map(
    ([key, spec]) => [key, asJsonSchema(spec)] as const,
  );
  return {
    ...rest,
    type: TYPES[type] ?? type,
    ...(items && { items: asJsonSchema(items) }),
    ...(properties && { properties: Object.fromEntries(entries) }),
  };
}

function itemOf({ id, question, function: tools, ground_truth: truth }: Line, part: string): Item {
  const [[name, accepted] = []] = Object.entries(truth?.[0] ?? {});
  return {
    id,
    part,
    kind: 'call',
    request: question
      .flat()
      .map(({ content }) => content)
      .join('\n'),
    tools: tools.map((tool) => ({ ...tool, parameters: asJsonSchema(tool.parameters) })),
    gold: name && accepted ? { name, accepted } : null,
  };
}

export async function bfclItems(folder: string): Promise<Item[]> {
  const names = await readdir(folder).catch((): string[] => []);
  const items: Item[] = [];
  for (const part of CATEGORIES.filter((it) => names.includes(`${it}.jsonl`))) {
    const lines = await linesAt<Line>(join(folder, `${part}.jsonl`), 'id', 'question', 'function');
    items.push(...lines.map((line) => itemOf(line, part)));
  }
  if (items.length === 0) throw new Fault('bad-input', `${folder} has no ${CATEGORIES[0]}.jsonl.`);
  return items;
}

const plain = (text: string) =>
  text
    .toLowerCase()
    .replace(/[ ,./\-_*^]/g, '')
    .replaceAll("'", '"');

function equals(given: unknown, wanted: unknown): boolean {
  if (typeof wanted === 'string')
    return typeof given === 'string' && plain(given) === plain(wanted);
  if (Array.isArray(wanted)) {
    return (
      Array.isArray(given) &&
      given.length === wanted.length &&
      wanted.every((it, at) => equals(given[at], it))
    );
  }
  if (!(wanted instanceof Object)) return given === wanted;
  return given instanceof Object && !Array.isArray(given) && fits(given, wanted as Accepted);
}

function fits(given: object, accepted: Accepted): boolean {
  return [...new Set([...Object.keys(given), ...Object.keys(accepted)])].every((key) =>
    [accepted[key] ?? []]
      .flat(1)
      .some((wanted) => (key in given ? equals(Reflect.get(given, key), wanted) : wanted === '')),
  );
}

export function isRightCall(call: ToolCall | null, { gold, tools }: CallTest): boolean {
  if (!call || !gold) return call === null && gold === null;
  const { required = [] } = tools.find(({ name }) => name === gold.name)?.parameters ?? {};
  return (
    call.name === gold.name &&
    required.every((key) => key in call.arguments) &&
    fits(call.arguments, gold.accepted)
  );
}

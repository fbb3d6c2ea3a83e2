import { spellJson } from '../../../workers/agent/decisions/json-grammar.ts';
import { toolChoice, toolInput } from '../../../workers/agent/decisions/tool-call.ts';
import type { ToolCall, ToolSpec, ValueSpec } from '../../../workers/contracts/tool-spec.ts';
import type { Chance } from '../chance.ts';
import { lessonOf, Unteachable } from '../episode.ts';
import { filled, listIn, slotsIn, type Block } from '../material.ts';
import { sloppily } from '../sloppy.ts';
import type { Source, Stage } from '../stage.ts';

interface Argument {
  name: string;
  spec: ValueSpec;
  isRequired: boolean;
  samples: string[];
}

export interface ToolTask {
  request: string;
  tools: ToolSpec[];
  /** Null where no tool fits. */
  call: ToolCall | null;
}

function specOf(type: string): ValueSpec {
  const [, kind = '', rest = ''] = /^(\S+) ?(.*)$/.exec(type) ?? [];
  if (kind.endsWith('[]')) return { type: 'array', items: { type: kind.slice(0, -2) } };
  if (kind === 'enum') return { type: 'string', enum: rest.split(', ') };
  if (kind !== 'object') return { type: kind };
  const pairs = rest.split(', ').map((pair) => pair.split(':'));
  return {
    type: kind,
    properties: Object.fromEntries(pairs.map(([key = '', it = '']) => [key, specOf(it.trim())])),
  };
}

export const argumentsOf = (block: Block): Argument[] =>
  block.lines('arg').map(([name = '', type = '', description, samples]) => ({
    name,
    spec: { ...specOf(type.replace('!', '')), description },
    isRequired: type.includes('!'),
    samples: listIn(samples),
  }));

const wordsIn = (name: string) =>
  name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split(/[._-]/);

function renamed(name: string, chance: Chance): string {
  const [first = '', ...rest] = wordsIn(name);
  const camel = first + rest.map((word) => word.slice(0, 1).toUpperCase() + word.slice(1)).join('');
  const dotted = rest.length > 0 ? `${first}.${rest.join('_')}` : first;
  return chance.pick([name, name, name, camel, dotted, [first, ...rest].join('_')]);
}

export function toolOf(
  { head: [name = '', description] }: Block,
  all: Argument[],
  chance: Chance,
): ToolSpec {
  const properties = Object.fromEntries(all.map((it) => [it.name, it.spec]));
  const required = all.filter(({ isRequired }) => isRequired).map((it) => it.name);
  return {
    name: renamed(name, chance),
    description,
    parameters: { type: 'object', properties, required },
  };
}

/** A number that is passed as it is said is drawn anew, so that it must be read and not recalled. */
export function valueOf(
  { spec, samples }: Argument,
  chance: Chance,
): { said: string; passed: unknown } {
  const sample = chance.pick(samples);
  const at = sample.indexOf('=');
  if (at < 0 && /^-?[\d.]+$/.test(sample) && !spec.enum && !/^(19|20)\d\d$/.test(sample)) {
    const said = sample.replace(/[1-9]/g, () => String(chance.whole(1, 9)));
    return { said, passed: spec.type === 'string' ? said : Number(said) };
  }
  const [said, passed] = at < 0 ? [sample, sample] : [sample.slice(0, at), sample.slice(at + 1)];
  try {
    return { said, passed: spec.type === 'string' ? passed : JSON.parse(passed) };
  } catch {
    throw new Unteachable(`a sample is no JSON: ${sample}`);
  }
}

/** A request in the words of the description, which lists the values by their names. */
function literalAsk(
  { head: [, description = ''] }: Block,
  all: Argument[],
  chance: Chance,
): string {
  const [, verb = '', rest = ''] = /^(\S+)([^.]*)/.exec(description) ?? [];
  const bare = verb.replace(/ies$/, 'y').replace(/(?<=ch|sh|x|ss)es$|(?<!s)s$/, '');
  const order = `${bare === verb ? `Get the ${verb.toLowerCase()}` : bare}${rest}`;
  const given = chance.shuffled(all.filter(({ isRequired }) => isRequired || chance.is(0.5)));
  const parts = given.map(({ name, spec }) => {
    const label = wordsIn(name).join(' ');
    if (spec.type === 'boolean' || spec.type === 'object') return `{${name}}`;
    return chance.pick([
      `${label} {${name}}`,
      `a ${label} of {${name}}`,
      `the ${label} being {${name}}`,
    ]);
  });
  const list = [parts.slice(0, -1).join(', '), ...parts.slice(-1)].filter(Boolean).join(' and ');
  return list ? `${order}${chance.pick([' with ', ', given ', ' for ', '. Use '])}${list}.` : order;
}

function asking(block: Block, chance: Chance) {
  const all = argumentsOf(block);
  const wording = chance.is(0.2)
    ? literalAsk(block, all, chance)
    : (chance.pick(block.lines('ask'))[0] ?? '');
  const slots = slotsIn(wording);
  const values = all
    .filter(({ name }) => slots.includes(name))
    .map((it) => ({ ...it, ...valueOf(it, chance) }));
  const quoted = ({ said, passed }: (typeof values)[number]) =>
    said === passed && !/['"“„]/.test(wording + said) && chance.is(0.08) ? `'${said}'` : said;
  const kept = all
    .filter(({ name, isRequired }) => isRequired || slots.includes(name) || chance.is(0.8))
    .map((it) =>
      slots.includes(it.name) && chance.is(0.2) ? { ...it, isRequired: !it.isRequired } : it,
    );
  return {
    request: filled(
      chance.is(0.3) ? sloppily(wording, 'en', chance) : wording,
      Object.fromEntries(values.map((it) => [it.name, quoted(it)])),
    ),
    tool: toolOf(block, chance.is(0.4) ? chance.shuffled(kept) : kept, chance),
    input: Object.fromEntries(values.map(({ name, passed }) => [name, passed])),
  };
}

export function toolTask({ chance, material: { tools: blocks } }: Stage): ToolTask {
  const at = chance.whole(0, blocks.length - 1);
  const block = blocks[at] ?? chance.pick(blocks);
  const near = blocks.slice(Math.max(at - 3, 0), at + 4).filter((it) => it !== block);
  const far = blocks.filter((it) => it !== block && !near.includes(it));
  const described = (some: Block[]) => some.map((it) => toolOf(it, argumentsOf(it), chance));
  const { request, tool, input } = asking(block, chance);
  const count = chance.is(0.45) ? 0 : chance.whole(1, 3);
  if (chance.is(0.17)) {
    const tools = chance.shuffled([
      tool,
      ...described(chance.some(far, chance.is(0.3) ? count : 0)),
    ]);
    return { request: chance.pick(block.lines('not'))[0] ?? '', tools, call: null };
  }
  if (chance.is(0.16))
    return {
      request,
      tools: described(chance.some(chance.is(0.5) ? near : far, chance.is(0.7) ? 1 : 2)),
      call: null,
    };
  const tools = chance.shuffled([
    tool,
    ...described(chance.some(chance.is(0.6) ? near : far, count)),
  ]);
  return { request, tools, call: { name: tool.name, arguments: input } };
}

export function lessonsOn({ request, tools, call }: ToolTask) {
  const choosing = lessonOf(toolChoice(request, tools), call?.name ?? 'none');
  const tool = tools.find(({ name }) => name === call?.name);
  if (!call || !tool) return [choosing];
  return [choosing, lessonOf(toolInput(request, tool), spellJson(call.arguments, tool.parameters))];
}

export const toolCall: Source = (stage) => lessonsOn(toolTask(stage));

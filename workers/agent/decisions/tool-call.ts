/** Calls to tools that are known by their descriptions alone: first which one, then with what. */
import { choice, literal, meaningsOf } from '../../contracts/grammar.ts';
import type { ToolSpec, ValueSpec } from '../../contracts/tool-spec.ts';
import { clip } from '../text/words.ts';
import { constrained, roomForAny } from './constrained.ts';
import { calling, chosen, mistaken, NONE } from './decision.ts';
import type { Coaching, Decision, Prompt } from './decision.ts';
import { jsonGrammar, readJson } from './json-grammar.ts';
import { withoutThoughts } from './unwrap.ts';

const LONGEST_DESCRIPTION = 220;

const about = (text = '') => clip(text, LONGEST_DESCRIPTION);

const signature = ({ name, description, parameters }: ToolSpec) =>
  `${name}(${Object.keys(parameters.properties ?? {}).join(', ')}): ${about(description)}`;

const choosing = (request: string, tools: ToolSpec[]): Prompt => ({
  evidence: tools.map(signature),
  task: `Request: ${request}`,
});

function typeOf({ type = 'string', enum: values, items, properties }: ValueSpec): string {
  if (values?.length) return clip(values.join('|'), LONGEST_DESCRIPTION);
  if (type === 'array') return `list of ${items ? typeOf(items) : 'values'}`;
  const keys = Object.entries(properties ?? {}).map(([key, spec]) => `${key}: ${typeOf(spec)}`);
  return keys.length > 0 ? `{${keys.join(', ')}}` : type;
}

function filling(request: string, { name, description, parameters }: ToolSpec): Prompt {
  const lines = Object.entries(parameters.properties ?? {}).map(([key, spec]) => {
    const mark = parameters.required?.includes(key) ? '' : '?';
    return `${key}${mark} (${typeOf(spec)}): ${about(spec.description)}`;
  });
  return { evidence: [`${name}: ${about(description)}`, ...lines], task: `Request: ${request}` };
}

const RENT: ToolSpec = {
  name: 'rent_kayak',
  description: 'Reserves a kayak.',
  parameters: {
    type: 'object',
    properties: {
      lake: { type: 'string', description: 'Where to start.' },
      hours: { type: 'integer', description: 'For how long.' },
      vest: { type: 'boolean', description: 'Whether to add a life vest.' },
    },
    required: ['lake', 'hours'],
  },
};
const TIDES: ToolSpec = { name: 'tides', description: 'Gives high and low water.', parameters: {} };
const PADDLING = 'Get me a kayak on Loch Ard for 3 hours';

const CHOOSING: Coaching = {
  instructions: `Name the tool that does what the request asks. If no tool does, reply: ${NONE}.`,
  examples: [
    { prompt: choosing('Who built the first kayak?', [RENT]), reply: NONE },
    { prompt: choosing('When is the sea at its lowest?', [RENT, TIDES]), reply: TIDES.name },
    { prompt: choosing('How salty is the sea?', [TIDES]), reply: NONE },
    { prompt: choosing(PADDLING, [RENT]), reply: RENT.name },
  ],
};

const FILLING: Coaching = {
  instructions: 'Give the input of the tool as JSON. Use null for what the request does not say.',
  examples: [
    { prompt: filling(PADDLING, RENT), reply: '{"lake": "Loch Ard", "hours": 3, "vest": null}' },
  ],
};

export function toolChoice(request: string, tools: ToolSpec[]): Decision {
  const names = tools.map(({ name }) => name);
  return constrained<string | null>({
    name: 'tool-choice',
    prompt: choosing(request, tools),
    grammar: choice([literal(NONE, null), ...names.map((name) => literal(name, name))]),
    coaching: CHOOSING,
    maxTokens: roomForAny(names),
    callable: names,
    interpret: ([tool]) =>
      chosen(tool ? { kind: 'prepare', tool, file: null } : { kind: 'converse' }),
    reminder: `Reply with one of: ${[...names, NONE].join(', ')}.`,
  });
}

export function toolInput(request: string, tool: ToolSpec): Decision {
  const grammar = jsonGrammar({ properties: {}, ...tool.parameters, type: 'object' });
  return {
    name: 'tool-input',
    prompt: filling(request, tool),
    grammar,
    coaching: FILLING,
    maxTokens: 400,
    parse(reply) {
      const text = withoutThoughts(reply).replace(/^```\w*\s*|\s*```$/g, '');
      if (meaningsOf(grammar, text)) return calling(tool.name, readJson(text));
      return mistaken('bad-input', 'Reply with one JSON object that has every key, in order.');
    },
  };
}

import { choice, literal } from '../../contracts/grammar.ts';
import type { Situation } from '../context/situation.ts';
import { clip } from '../text/words.ts';
import { unknownTool } from '../tools/admission.ts';
import type { Offer, Tool } from '../tools/tool.ts';
import { constrained } from './constrained.ts';
import { chosen, type Coaching, type Decision, type Prompt } from './decision.ts';
import { withoutThoughts } from './unwrap.ts';

const CHAT: Offer = { text: 'chat', choice: { kind: 'converse' } };
const MOST_CLUES = 4;

// The clues follow the request: placed before it, an untuned model overlooks them.
const promptFor = (request: string, ...clues: string[]): Prompt => ({
  evidence: [],
  task: `Request: ${request}\nFound: ${clues.join('; ') || 'nothing'}`,
});

const COACHING: Coaching = {
  instructions: 'Pick the action for the request.',
  examples: [
    { prompt: promptFor('Guten Morgen!'), reply: 'chat' },
    { prompt: promptFor('Welche Dateien gibt es?'), reply: 'files' },
    { prompt: promptFor('Was enthält bus.csv?', 'read bus.csv (named)'), reply: 'read bus.csv' },
    { prompt: promptFor('Make a note to buy milk'), reply: 'write note.md' },
    {
      prompt: promptFor('Wie viele Linien gibt es?', 'query bus.csv (Linie)'),
      reply: 'query bus.csv',
    },
    { prompt: promptFor('Nenn mir den Preis vom Zaun'), reply: 'search notes' },
    { prompt: promptFor('Work out 7 times 8', 'calculate (7, 8)'), reply: 'calculate' },
    { prompt: promptFor('Who are you?'), reply: 'chat' },
    { prompt: promptFor('Show all my files'), reply: 'files' },
    { prompt: promptFor('How old is the car?'), reply: 'search notes' },
  ],
};

const BRIDGE_EXAMPLE = {
  prompt: promptFor('Start `ls` on my computer', 'run command (ls)'),
  reply: 'run command',
};

/** The first decision of a task: which tool, on which file, or no tool at all. */
export function route(situation: Situation, tools: Tool[]): Decision {
  const { request, named, absent, hasBridge } = situation;
  // Who names a file wants it read or written, not talked about from imagination.
  const mayChat = named.length + absent.length === 0;
  const offers = [...tools.flatMap((tool) => tool.offers(situation)), ...(mayChat ? [CHAT] : [])];
  const clues = offers
    .flatMap(({ text, clue }) => (clue ? { ...clue, offer: text } : []))
    .sort((a, b) => b.weight - a.weight)
    .map(({ offer, text }) => `${offer} (${clip(text, 40)})`);
  const reminder = `Reply with one of: ${offers.map((offer) => offer.text).join(', ')}.`;
  const decision = constrained({
    name: 'route',
    prompt: promptFor(request, ...clues.slice(0, MOST_CLUES)),
    grammar: choice(offers.map((offer) => literal(offer.text, offer.choice))),
    coaching: hasBridge
      ? { ...COACHING, examples: [...COACHING.examples, BRIDGE_EXAMPLE] }
      : COACHING,
    maxTokens: Math.max(...offers.map((offer) => new Blob([offer.text]).size)) + 4,
    callable: 'any',
    interpret: ([picked = CHAT.choice]) => chosen(picked),
    reminder,
  });
  return {
    ...decision,
    parse(reply) {
      const reading = decision.parse(reply);
      const [, name] = /^([\w-]+)(?:\(.*\)| \S+\.\w+)?$/.exec(withoutThoughts(reply)) ?? [];
      if (reading.kind === 'choice' || !name || tools.some((tool) => tool.name === name))
        return reading;
      const { kind, feedback } = unknownTool(name, tools);
      return { kind: 'mistake', mistake: { kind, feedback: `${feedback} ${reminder}` } };
    },
  };
}

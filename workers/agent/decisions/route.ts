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

const isPicture = (file: string) => /\.(svg|png)$/i.test(file);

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
    {
      prompt: promptFor('Zeichne ein Diagramm der Fahrten', 'query bus.csv (Fahrten)'),
      reply: 'chart bus.csv',
    },
    {
      prompt: promptFor('Build a report on gym.csv', 'read gym.csv (named)'),
      reply: 'dashboard gym.csv',
    },
    {
      prompt: promptFor('Plot the fees by room', 'query gym.csv (Fee, Room)'),
      reply: 'chart gym.csv',
    },
    { prompt: promptFor('Roll a die with Python'), reply: 'program' },
    {
      prompt: promptFor('Give me the fees by room', 'query gym.csv (Fee, Room)'),
      reply: 'query gym.csv',
    },
    { prompt: promptFor('Nenn mir den Preis vom Zaun'), reply: 'search notes' },
    { prompt: promptFor('Work out 7 times 8', 'calculate (7, 8)'), reply: 'calculate' },
    { prompt: promptFor('Who are you?'), reply: 'chat' },
    { prompt: promptFor('Show all my files'), reply: 'files' },
    { prompt: promptFor('How old is the car?'), reply: 'search notes' },
  ],
};

/** These follow the others only while their tool is on offer. */
const OCCASIONAL: Record<string, Coaching['examples']> = {
  run: [
    { prompt: promptFor('Start `ls` on my computer', 'run command (ls)'), reply: 'run command' },
  ],
  pack: [{ prompt: promptFor('Zip it all as a.zip', 'pack files (a.zip)'), reply: 'pack files' }],
  categorise: [
    {
      prompt: promptFor('Teile die Einträge ein in Sport, Musik und Rest', 'query gym.csv (Sport)'),
      reply: 'categorise gym.csv',
    },
    {
      prompt: promptFor('Sum the fees for yoga and judo', 'query gym.csv (Fee, Yoga, Judo)'),
      reply: 'query gym.csv',
    },
    {
      prompt: promptFor('Sort the entries into indoor, outdoor and other'),
      reply: 'categorise gym.csv',
    },
  ],
  extract: [
    {
      prompt: promptFor('Wer kam, und wann?', 'search notes (Ida kam um 8.)'),
      reply: 'search notes',
    },
    {
      prompt: promptFor('Name, town and start of all the contracts', 'search notes (Name: Ida)'),
      reply: 'extract fields',
    },
  ],
};

/** The first decision of a task: which tool, on which file, or no tool at all. */
export function route(situation: Situation, tools: Tool[]): Decision {
  const { request, named, absent } = situation;
  // Who names a file wants it read or written, not talked about from imagination.
  const mayChat = named.length + absent.length === 0;
  const all = tools.map((tool) => ({ name: tool.name, offers: tool.offers(situation) }));
  const usable = all.filter(({ offers }) => offers.length > 0);
  // Only a chart can become a picture.
  const charts = usable.filter(({ name }) => name === 'chart' && absent.some(isPicture));
  const onOffer = charts.length > 0 ? charts : usable;
  const offers = [...onOffer.flatMap((tool) => tool.offers), ...(mayChat ? [CHAT] : [])];
  const occasional = onOffer.flatMap(({ name }) => OCCASIONAL[name] ?? []);
  const clues = offers
    .flatMap(({ text, clue }) => (clue ? { ...clue, offer: text } : []))
    .sort((a, b) => b.weight - a.weight)
    .map(({ offer, text }) => `${offer} (${clip(text, 40)})`);
  const reminder = `Reply with one of: ${offers.map((offer) => offer.text).join(', ')}.`;
  const decision = constrained({
    name: 'route',
    prompt: promptFor(request, ...clues.slice(0, MOST_CLUES)),
    grammar: choice(offers.map((offer) => literal(offer.text, offer.choice))),
    coaching: { ...COACHING, examples: [...COACHING.examples, ...occasional] },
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

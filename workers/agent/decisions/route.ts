import { choice, literal } from '../../contracts/grammar.ts';
import type { Situation } from '../context/situation.ts';
import { clip } from '../text/words.ts';
import { unknownTool } from '../tools/admission.ts';
import type { Offer, Tool } from '../tools/tool.ts';
import { constrained, roomForAny } from './constrained.ts';
import { chosen, type Coaching, type Decision, type Prompt } from './decision.ts';
import { withoutThoughts } from './unwrap.ts';

const CHAT: Offer = { text: 'chat', choice: { kind: 'converse' } };
/** A summary, a translation, a reply or a new text. An untuned model takes any document for that. */
const TEXT: Offer = { text: 'text', choice: { kind: 'goal', tool: 'compose' } };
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
    { prompt: promptFor('Remember that Ida likes tea'), reply: 'remember' },
    { prompt: promptFor('Vergiss, wo Ida wohnt'), reply: 'forget' },
    { prompt: promptFor('Merk dir, dass der Zaun neu ist'), reply: 'remember' },
    { prompt: promptFor('Who are you?'), reply: 'chat' },
    { prompt: promptFor('Show all my files'), reply: 'files' },
    { prompt: promptFor('How old is the car?'), reply: 'search notes' },
  ],
};

/** Each follows the others only while an offer begins with its key. */
const OCCASIONAL: [start: string, prompt: Prompt, reply: string][] = [
  ['run ', promptFor('Start `ls` on my computer', 'run command (ls)'), 'run command'],
  [
    'dashboard ',
    promptFor('Ein Bericht zu bus.csv in b.html', 'write b.html (new)'),
    'dashboard bus.csv',
  ],
  [
    'extract ',
    promptFor('Wer kam, und wann?', 'search notes (Ida kam um 8.)', 'extract fields (3 documents)'),
    'search notes',
  ],
  [
    'extract ',
    promptFor(
      'Name, town and start of all contracts',
      'search notes (Name: Ida)',
      'extract fields (9 documents)',
    ),
    'extract fields',
  ],
  [
    'read the last',
    promptFor('Save it as a.csv', 'read the last result (named)', 'write a.csv (new)'),
    'read the last result',
  ],
];

const reminderOf = (offers: Offer[]) =>
  `Reply with one of: ${offers.map((offer) => offer.text).join(', ')}.`;

function offersFor(situation: Situation, tools: Tool[], settled: string | null): Offer[] {
  // Who names a file wants it read or written, not talked about from imagination.
  const mayChat = situation.named.length + situation.absent.length === 0 && !settled;
  const all = tools.flatMap((tool) =>
    tool
      .offers(situation)
      .filter(({ isLikely }) => (settled ? tool.name === settled : !tool.goal || isLikely)),
  );
  return [...all, ...(mayChat ? [CHAT] : [])];
}

function promptWith({ request }: Situation, offers: Offer[]): Prompt {
  const clues = offers
    .flatMap(({ text, clue }) => (clue ? { ...clue, offer: text } : []))
    .sort((a, b) => b.weight - a.weight)
    .map(({ offer, text }) => `${offer} (${clip(text, 40)})`);
  return promptFor(request, ...clues.slice(0, MOST_CLUES));
}

export function routeAmong(offers: Offer[], prompt: Prompt): Decision {
  const occasional = OCCASIONAL.flatMap(([start, prompt, reply]) =>
    offers.some(({ text }) => text.startsWith(start)) ? { prompt, reply } : [],
  );
  return constrained({
    name: 'route',
    prompt,
    grammar: choice(offers.map((offer) => literal(offer.text, offer.choice))),
    coaching: { ...COACHING, examples: [...COACHING.examples, ...occasional] },
    maxTokens: roomForAny(offers.map((offer) => offer.text)),
    callable: 'any',
    interpret: ([picked = CHAT.choice]) => chosen(picked),
    reminder: reminderOf(offers),
  });
}

/** These are always on offer, or show among the clues when they matter. */
const UNLISTED = /^((read|write) |(files|chat|remember|recall|memories|forget)$)/;

/** What a tuned model may pick, and what it is shown. The only table goes without its name. */
export function tunedRoute(
  situation: Situation,
  tools: Tool[],
  settled: string | null,
  mayBeOnText: boolean,
): [Offer[], Prompt] {
  const all = offersFor(situation, tools, settled);
  const [table, other] = all.filter(({ text }) => text.startsWith('query '));
  const offers = all.map((it) => (it === table && !other ? { ...it, text: 'query' } : it));
  // Without the offers it could not know that there is no document to search, or no table.
  const listed = offers.map(({ text }) => text).filter((text) => !UNLISTED.test(text));
  const evidence = [`Offers: ${listed.join(', ')}`.trimEnd()];
  return [
    mayBeOnText && !settled ? [...offers, TEXT] : offers,
    { ...promptWith(situation, offers), evidence },
  ];
}

/** Which tool, on which file, or no tool at all. Where the goal has settled the tool: which file. */
export function route(
  situation: Situation,
  tools: Tool[],
  settled: string | null,
  mayBeOnText = false,
): Decision {
  const offers = offersFor(situation, tools, settled);
  const decision = routeAmong(offers, promptWith(situation, offers));
  return {
    ...decision,
    whenTuned: () => routeAmong(...tunedRoute(situation, tools, settled, mayBeOnText)),
    parse(reply) {
      const reading = decision.parse(reply);
      const [, name] = /^([\w-]+)(?:\(.*\)| \S+\.\w+)?$/.exec(withoutThoughts(reply)) ?? [];
      if (reading.kind === 'choice' || !name || tools.some((tool) => tool.name === name))
        return reading;
      const { kind, feedback } = unknownTool(name, tools);
      return { kind: 'mistake', mistake: { kind, feedback: `${feedback} ${reminderOf(offers)}` } };
    },
  };
}

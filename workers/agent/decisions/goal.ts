import type { Choice } from '../../contracts/events.ts';
import { baseName, extensionOf } from '../../contracts/files.ts';
import { choice, literal } from '../../contracts/grammar.ts';
import { CODE } from '../context/file-names.ts';
import type { Situation } from '../context/situation.ts';
import type { Offer, Tool } from '../tools/tool.ts';
import { constrained } from './constrained.ts';
import { chosen, onRequest, requestAlone, type Coaching, type Decision } from './decision.ts';
import { route } from './route.ts';

const ANSWER = 'answer';

const COACHING: Coaching = {
  instructions: 'What is to be made?',
  examples: [
    onRequest('Zeichne ein Diagramm der Fahrten', 'chart'),
    onRequest('Was enthält "x"?', ANSWER),
    onRequest('Build a report on "x"', 'dashboard'),
    onRequest('Show me the fees by room', ANSWER),
    onRequest('Roll a die with Python', 'program'),
    onRequest('Sortiere die Liste nach Alter', ANSWER),
    onRequest('Teile die Bücher in die Kategorien Krimi, Lyrik und Rest ein', 'categories'),
    onRequest('Display "x"', ANSWER),
    onRequest('Pull name, town and start from all the contracts', 'extraction'),
    onRequest('How long and how old is the boat?', ANSWER),
    onRequest('Plot the fees by room', 'chart'),
    onRequest('Zeig mir die Summe pro Monat', ANSWER),
    onRequest('Ein Dashboard zu den Fahrten, bitte', 'dashboard'),
    onRequest('Sort the plants into tree, herb or flower', 'categories'),
    onRequest('Write a script that counts to ten', 'program'),
    onRequest('Open the data in "x"', ANSWER),
    onRequest('Use JavaScript to add 2 and 3', 'program'),
    onRequest('Zeig mir alle Werte aus "x"', ANSWER),
    onRequest('What is the total per club?', ANSWER),
    onRequest('List the rows where the town is Ulm', ANSWER),
  ],
};

/** These follow the others only where they may apply. */
const ON_NEW_FILE = [
  onRequest('Schreib Guten Tag in "x"', ANSWER),
  onRequest('Create "x" that says hi', ANSWER),
];
const ON_DOCUMENTS = [
  onRequest('Name, Ort und Beginn aus allen Verträgen', 'extraction'),
  onRequest('Wer kam, und wann?', ANSWER),
  onRequest('Give me host, room and fee of these letters', 'extraction'),
];
const ON_BRIDGE = [onRequest('Run `ls` on my computer', ANSWER)];

const SCRIPT = 'this script';
const STAND_INS: Record<string, string> = { py: SCRIPT, js: SCRIPT };

/** The name of a table draws a small model to charts, and the text of a program says nothing. */
function plainly({ request, named, absent }: Situation): string {
  const standIn = (name: string) => STAND_INS[extensionOf(name)] ?? '"x"';
  return [...named, ...named.map(baseName), ...absent].reduce(
    (text, name) => text.replaceAll(name, standIn(name)),
    request.replace(CODE, SCRIPT),
  );
}

const isPicture = (file: string) => /\.(svg|png)$/i.test(file);

export const AN_ANSWER: Offer = { text: ANSWER, choice: { kind: 'goal', tool: null } };

export function goalsFor(situation: Situation, tools: Tool[]): Offer[] {
  const all = tools.flatMap((tool): Offer[] => {
    const [first, second] = tool.goal ? tool.offers(situation) : [];
    if (!tool.goal || !first) return [];
    return [{ text: tool.goal, choice: second ? { kind: 'goal', tool: tool.name } : first.choice }];
  });
  // Only a chart can become a picture.
  const charts = all.filter(({ text }) => text === 'chart' && situation.absent.some(isPicture));
  return charts.length > 0 ? charts : [AN_ANSWER, ...all];
}

/**
 * Is the task after an answer, or after a chart, a program or another thing that one tool makes?
 * Offered these beside the other tools, an untuned model picks them for a third of plain questions.
 */
export function goal(situation: Situation, tools: Tool[]): Decision {
  const goals = goalsFor(situation, tools);
  const isExtractionLikely = (tool: Tool) =>
    tool.goal === 'extraction' && tool.offers(situation)[0]?.isLikely;
  const occasional = [
    ...(situation.absent.length > 0 ? ON_NEW_FILE : []),
    ...(tools.some(isExtractionLikely) ? ON_DOCUMENTS : []),
    ...(situation.hasBridge ? ON_BRIDGE : []),
  ];
  const decision = constrained<Choice>({
    name: 'goal',
    prompt: requestAlone(plainly(situation)),
    grammar: choice(goals.map((option) => literal(option.text, option.choice))),
    coaching: { ...COACHING, examples: [...COACHING.examples, ...occasional] },
    // Room for a whole call, from a model that no grammar holds.
    maxTokens: 32,
    callable: 'any',
    interpret: ([picked = AN_ANSWER.choice]) => chosen(picked),
    reminder: `Reply with one of: ${goals.map(({ text }) => text).join(', ')}.`,
  });
  const named = requestAlone(situation.request.replace(CODE, SCRIPT));
  return {
    ...decision,
    whenTuned: () => ({ ...decision, prompt: named }),
    // A model that no grammar holds may name its tool at once, and is told of the tools if it errs.
    parse(reply) {
      const reading = decision.parse(reply);
      return reading.kind === 'choice' ? reading : route(situation, tools, null).parse(reply);
    },
  };
}

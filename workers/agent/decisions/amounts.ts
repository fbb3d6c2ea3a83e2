/** Which lists, for how many, less what, and in which units. Code does the arithmetic. */
import { answerFrom } from '../../contracts/answer.ts';
import { choice, literal, optional, sequence, type Grammar } from '../../contracts/grammar.ts';
import { AMOUNTS } from '../amounts/earlier.ts';
import { talliesFrom, type Said } from '../amounts/reading.ts';
import type { Tallies } from '../amounts/tally.ts';
import { TEXTS } from '../amounts/texts.ts';
import { SCALES } from '../amounts/units.ts';
import type { Situation } from '../context/situation.ts';
import { numbersIn } from '../text/numbers.ts';
import { amountTerms, type AmountTerms } from './amount-terms.ts';
import { constrained } from './constrained.ts';
import { calling, chosen, UNKNOWN, type Coaching, type Decision } from './decision.ts';

type Form = Grammar<Said>;

const MOST_ITEMS = 4;
const FACTORS = ['2', '3', '4', '0.5', '1.5', '0.25'];
const UNITS = ['metric', 'us', 'g', 'kg', 'ml', 'l', 'oz', 'lb', 'cup', 'tbsp', 'tsp', ...SCALES];

const example = (request: string, found: string, reply: string, ...before: string[]) => ({
  prompt: {
    evidence: ['Lists: [Stew] [Flan] [larder]', ...before],
    task: `Request: ${request}\nFound: ${found}`,
  },
  reply,
});

const COACHING: Coaching = {
  instructions: 'Write what is to be worked out from the lists.',
  examples: [
    example('Stew for 7, please', '[Stew]; 7', '[Stew] for 7'),
    example('Wie viel Milch kommt in den Flan für 3?', '[Flan]; Milch; 3', 'Milch of [Flan] for 3'),
    example('Half of the flan', '[Flan]', '[Flan] x 0.5'),
    example('What is 9 oz in grams?', '9 oz; g', '9 oz in g'),
    example('Stew in metric', '[Stew]', '[Stew] in metric'),
    example('Was fehlt für Stew und Flan?', '[Stew]; [Flan]', '[Stew] + [Flan] - [larder]'),
    example('And the beans in that?', 'beans', 'beans of it', 'Before: [Stew] for 7'),
  ],
};

const eachOf = (texts: string[], meaning: (text: string) => Said): Form =>
  choice([...new Set(texts)].map((text) => literal(text, meaning(text))));

const upTo = (most: number, joint: string, form: Form): Form =>
  most === 1 ? form : sequence(form, optional(sequence(joint, upTo(most - 1, joint, form))));

function sourceOf({ lists, earlier, numbers, haves, items, rolls }: AmountTerms): Form {
  const groups = [...(earlier.all.length > 0 ? (['it', 'both'] as const) : []), 'all'] as const;
  const source = choice([
    ...lists.map(({ label, list }) => literal<Said>(`[${label}]`, { list: list.id })),
    ...(lists.length > 0 ? groups.map((group) => literal<Said>(group, { group })) : []),
  ]);
  const asMany = earlier.all.some(({ parts }) => parts.some(({ serves }) => serves));
  const supplies = lists
    .filter(({ list }) => list.serves === null)
    .flatMap(({ label, list: { id: within } }) => [
      literal<Said>(`[${label}]`, { within }),
      ...items.map((limiting) => literal<Said>(`${limiting} of [${label}]`, { within, limiting })),
    ]);
  const scale = choice([
    ...(asMany ? [literal<Said>(' for as many', { asMany })] : []),
    sequence(
      ' for ',
      eachOf([...numbers, '1'], (it) => ({ serves: Number(it) })),
    ),
    ...rolls.map((among) => literal<Said>(` for those in ${among}`, { among })),
    sequence(
      ' x ',
      eachOf([...numbers, ...FACTORS], (it) => ({ times: Number(it) })),
    ),
    sequence(
      ' / ',
      eachOf([...numbers, '3'], (it) => ({ times: 1 / Number(it) })),
    ),
    sequence(' with ', choice([eachOf(haves, (having) => ({ having })), ...supplies])),
  ]);
  return sequence(source, optional(scale));
}

function grammarOf(terms: AmountTerms): Form {
  const { lists, earlier, items, quantities, haves } = terms;
  const item = eachOf([...items, earlier.all.at(-1)?.item ?? []].flat(), (item) => ({ item }));
  const asking = (ask: NonNullable<Said['ask']>) => literal<Said>(ask, { ask });
  const question = sequence(
    choice([
      upTo(MOST_ITEMS, ', ', item),
      sequence(choice((['most', 'least', 'each', 'left'] as const).map(asking)), ' ', item),
      ...(['count', 'heat', 'serves', 'each', 'left'] as const).map(asking),
    ]),
    ' of ',
  );
  const held = choice([
    ...lists.map(({ label, list }) => literal<Said>(`[${label}]`, { stock: list.id })),
    upTo(
      3,
      ', ',
      eachOf(haves, (held) => ({ held })),
    ),
  ]);
  const left = upTo(
    3,
    ', ',
    eachOf(items, (without) => ({ without })),
  );
  const units = sequence(
    ' in ',
    eachOf([...UNITS, ...terms.units], (units) => ({ units })),
  );
  const result = choice([
    sequence(
      ...[optional(question), upTo(4, ' + ', sourceOf(terms))],
      ...[sequence(' - ', held), sequence(' without ', left), units].map(optional),
    ),
    sequence(
      eachOf([...quantities, ...haves], (given) => ({ given })),
      units,
    ),
  ]);
  const further = sequence(literal<Said>('; ', { isFurther: true }), result);
  return choice([
    sequence(result, optional(sequence(further, optional(further)))),
    literal(UNKNOWN),
  ]);
}

/** The last tally, as short as the model would have said it. */
function before({ earlier, lists }: AmountTerms): string[] {
  const last = earlier.all.at(-1);
  if (!last) return [];
  const labelOf = (id: string) => `[${lists.find(({ list }) => list.id === id)?.label ?? id}]`;
  const ids = last.parts.map(({ list }) => list);
  const others = earlier.all
    .flatMap(({ parts }) => parts)
    .filter(({ list }) => !ids.includes(list));
  const line = (last.item ? `${last.item} of ` : '') + ids.map(labelOf).join(' + ');
  return [`Before: ${[...new Set(others.map(({ list }) => labelOf(list))), line].join('; ')}`];
}

/** A reply that passes over every number would else look like an answer to the request. */
function unusedBy(said: Said[], { subject, language }: Situation): Pick<Tallies, 'unused'> {
  const isUsing = said.some((it) => it.serves ?? it.times ?? it.having ?? it.held ?? it.given);
  const unused = numbersIn(subject, language).map(({ text }) => text);
  return isUsing || unused.length === 0 ? {} : { unused };
}

export function amounts(situation: Situation): Decision {
  const { request, language } = situation;
  const terms = amountTerms(situation);
  const { lists, items, numbers, quantities, haves, units } = terms;
  const labels = (some: typeof lists) => some.map(({ label }) => `[${label}]`);
  const amounts = [
    ...haves,
    ...quantities.filter((it) => !haves.some((has) => has.startsWith(it))),
  ];
  const found = [
    ...labels(lists.filter(({ isSpoken }) => isSpoken)),
    ...items,
    ...numbers.filter((number) => !amounts.some((it) => it.startsWith(`${number} `))),
    ...amounts,
    ...units,
    ...terms.rolls,
  ];
  const { unknown, lookedAt } = TEXTS[language];
  const basis = lookedAt(lists.map(({ list }) => list.id).join(', ') || request);
  return constrained<Said>({
    name: AMOUNTS,
    prompt: {
      evidence: [`Lists: ${labels(lists).join(' ')}`.trimEnd(), ...before(terms)],
      task: `Request: ${request}\nFound: ${found.join('; ')}`.trimEnd(),
    },
    grammar: grammarOf(terms),
    coaching: COACHING,
    maxTokens: 140,
    callable: [AMOUNTS],
    interpret: (said) =>
      said.length > 0
        ? calling(AMOUNTS, { ...talliesFrom(said, situation, terms), ...unusedBy(said, situation) })
        : chosen({ kind: 'conclude', answer: answerFrom({ text: unknown, basis }) }),
    reminder: 'Reply with one line in the form of the examples.',
  });
}

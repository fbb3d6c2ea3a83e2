import { Type, type Static } from '@sinclair/typebox';
import { answerFrom, taughtCategory, type Language, type Sorted } from '../../contracts/answer.ts';
import { Fault } from '../../contracts/failure.ts';
import { materialOf, type Material } from '../artifacts/material.ts';
import { category } from '../decisions/category.ts';
import { listItems } from '../decisions/list-items.ts';
import { listsIn } from '../decisions/lists.ts';
import { freeName, tableFrom } from '../tables/derive.ts';
import { allRows, type Column, type Table } from '../tables/table.ts';
import { counted } from '../text/language.ts';
import { clip, wordsOf } from '../text/words.ts';
import { tableNamed } from './file-lookup.ts';
import { answersSchema, asking } from './job.ts';
import { tableOffer, type Tool, type ToolContext } from './tool.ts';

const schema = Type.Object(
  {
    file: Type.String(),
    categories: Type.Array(Type.String(), { minItems: 2 }),
    answers: answersSchema,
    /** A skill's answers from the last time. They are not asked for again. */
    known: answersSchema,
  },
  { additionalProperties: false },
);

type Input = Static<typeof schema>;

const MOST_COLUMNS = 3;
const LONGEST_TEXT = 140;

const HEADING = { en: 'Category', de: 'Kategorie' };
const BASIS: Record<Language, (rows: number, columns: string[], taught: number) => string> = {
  en: (rows, columns, taught) =>
    `The model sorted ${counted(rows, 'row', 'rows')} by “${columns.join('”, “')}”${taught ? `, and ${taught} of them follow your corrections` : ''}. Nothing checked its choices.`,
  de: (rows, columns, taught) =>
    `Das Modell hat ${counted(rows, 'Zeile', 'Zeilen')} nach „${columns.join('“, „')}“ eingeteilt${taught ? `; ${taught} davon folgen deinen Korrekturen` : ''}. Seine Wahl ist ungeprüft.`,
};

/** Without dates and reference numbers, next month's booking is the same as this month's. */
const keyOf = (text: string) =>
  wordsOf(text)
    .filter((word) => !/\d/.test(word))
    .join(' ');

/** The columns whose words tell rows apart best, in the table's order. */
function tellingColumns({ columns }: Table): Column[] {
  const variety = ({ cells }: Column) =>
    new Set(cells.slice(0, 500).flatMap((cell) => keyOf(cell).match(/\S{3,}/g) ?? [])).size;
  const best = columns
    .filter((column) => column.type === 'text' && variety(column) > 1)
    .sort((a, b) => variety(b) - variety(a))
    .slice(0, MOST_COLUMNS);
  if (best.length === 0) throw new Fault('bad-input', 'The table has no words to sort by.');
  return columns.filter((column) => best.includes(column));
}

async function survey({ file, categories }: Input, context: ToolContext) {
  const { table } = await tableNamed(context, file);
  const columns = tellingColumns(table);
  const items = new Map<string, Sorted>();
  const ofRows = allRows(table).map((row) => {
    const cells = columns.map(({ cells }) => cells[row]).filter(Boolean);
    const text = clip(cells.join(' · '), LONGEST_TEXT);
    const key = keyOf(text);
    const taught = taughtCategory(context.corrections, key, categories);
    const item = items.get(key) ?? {
      key,
      text,
      rows: 0,
      category: taught ?? '',
      isTaught: !!taught,
    };
    items.set(key, item);
    item.rows++;
    return item;
  });
  return { table, columns, ofRows, items: [...items.values()].filter(({ key }) => key) };
}

async function material(input: Input, context: ToolContext): Promise<Material> {
  const { categories, answers = [], known = [] } = input;
  const { language } = context;
  const { table, columns, ofRows, items } = await survey(input, context);
  const chosen = new Map(
    [...known, ...answers].map(({ about, value = '' }) => [keyOf(about), value]),
  );
  for (const item of items)
    item.category ||= categories.find((name) => name === chosen.get(item.key)) ?? '';
  const name = freeName(table.columns, HEADING[language]);
  const cells = ofRows.map((item) => item.category);
  const taught = ofRows.filter(({ isTaught }) => isTaught).length;
  const answer = answerFrom({
    text: name,
    body: { kind: 'categories', categories, items },
    basis: BASIS[language](
      cells.filter(Boolean).length,
      columns.map((column) => column.name),
      taught,
    ),
    notes: table.warnings.map((warning) => warning[language]()),
  });
  return materialOf(answer, {
    table: tableFrom([...table.columns, { type: 'text', name, cells }]),
  });
}

/** Adds a column of the user's categories. The model sees each text once, and none that the user has sorted. */
export const categorise: Tool<typeof schema> = {
  name: 'categorise',
  actor: 'agent',
  goal: 'categories',
  schema,
  offers: ({ offered, subject }) =>
    listsIn(subject, 2) ? offered.map((lead) => tableOffer('categorise', lead)) : [],
  prepare: (situation, file) =>
    listItems(situation, 'categorise', (categories) => ({ file, categories })),
  ask: ({ categories }, { about }) => category(categories, about),
  yields: { en: 'categories.csv', de: 'kategorien.csv' },
  material,
  async run(input, context) {
    const known = new Set(input.known?.map(({ about }) => keyOf(about)));
    const { items } = await survey(input, context);
    const open = items.filter(({ isTaught, key }) => !isTaught && !known.has(key));
    if (input.answers || open.length === 0)
      return { kind: 'answer', answer: (await material(input, context)).answer };
    return asking(open.map(({ text }) => ({ about: text, field: '', lines: [] })));
  },
};

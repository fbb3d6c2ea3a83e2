/** A step that the request takes for granted: figures by category need rows that have one. */
import type { Language } from '../../contracts/answer.ts';
import type { Plan, Subtask } from '../../contracts/plan.ts';
import { fileMentions } from '../context/file-names.ts';
import type { Situation } from '../context/situation.ts';
import type { TableLead } from '../context/table-leads.ts';
import { NONE } from '../decisions/decision.ts';
import { groundwork } from '../decisions/groundwork.ts';
import type { Column, Table } from '../tables/table.ts';
import type { Wording } from '../text/language.ts';
import type { Ask } from './inquiry.ts';

const BY_CATEGORY =
  /(?<=\b(?:by|per|each|every|nach|pro|je|jede|jeder|which|welche[rn]?)\s+)(?:\p{L}+ )??\p{L}*[ck]ategor\p{L}+/iu;
const MOST_KINDS = 15;
const MOST_COLUMNS = 6;

/** For money, where the user names none. */
const SPENDING: Record<Language, string[]> = {
  en: [
    'Groceries',
    'Housing',
    'Transport',
    'Dining',
    'Leisure',
    'Health',
    'Shopping',
    'Insurance',
    'Income',
    'Other',
  ],
  de: [
    'Lebensmittel',
    'Wohnen',
    'Verkehr',
    'Restaurant',
    'Freizeit',
    'Gesundheit',
    'Einkäufe',
    'Versicherung',
    'Einkommen',
    'Sonstiges',
  ],
};

const SORT: Wording<[string, string]> = {
  en: (file, categories) => `Sort the rows of ${file} into the categories ${categories}`,
  de: (file, categories) => `Teile die Zeilen von ${file} in die Kategorien ${categories} ein`,
};
const SORTS_FIRST: Wording<[string]> = {
  en: (file) =>
    `${file} has no category column, so its rows are first sorted into usual categories of spending.`,
  de: (file) =>
    `${file} hat keine Spalte für Kategorien. Die Zeilen werden deshalb zuerst in übliche Ausgabenarten eingeteilt.`,
};
const OWN_CATEGORIES = {
  en: 'For categories of your own, name them: “Sort the rows into A, B and C, then …”.',
  de: 'Für eigene Kategorien nenne sie: „Teile die Zeilen in A, B und C ein, dann …“.',
};
const STANDS_FOR: Wording<[string]> = {
  en: (column) => `The column “${column}” is taken for the category.`,
  de: (column) => `Die Spalte „${column}“ gilt als Kategorie.`,
};

export interface Groundwork {
  /** To run first. */
  subtask?: Omit<Subtask, 'id' | 'needs'>;
  /** Or else the request, with the column's name. */
  text?: string;
  decision?: string;
  open?: string;
}

const hasFewKinds = ({ type, cells }: Column) => {
  const { size } = new Set(cells);
  return type === 'text' && size > 1 && size <= Math.min(MOST_KINDS, cells.length / 2);
};

const hasMoney = ({ columns }: Table) =>
  columns.some(
    (column) =>
      column.type === 'number' &&
      (/[€$£]|EUR|USD|CHF|GBP/.test(`${column.unit} ${column.name}`) ||
        column.cells.slice(0, 50).some((cell) => /\d[.,]\d\d(?!\d)/.test(cell))),
  );

/** The table that the request is to be grouped by category, and that has no such column. */
export function lackingCategory(
  { subject, offered, files }: Situation,
  goal: string,
): TableLead | null {
  if (!BY_CATEGORY.test(subject)) return null;
  const { named } = fileMentions(
    goal,
    files.map(({ file }) => file),
  );
  const meant = offered.filter(({ file }) => named.includes(file.file));
  const leads = meant.length > 0 ? meant : offered;
  const hasOne = ({ file }: TableLead) =>
    file.table.columns.some(({ name }) => /[ck]ategor/i.test(name));
  return leads.some(hasOne) ? null : (leads.find(({ file }) => hasMoney(file.table)) ?? null);
}

export async function groundworkFor(
  situation: Situation,
  { understood }: Plan,
  ask: Ask,
): Promise<Groundwork | null> {
  const { request, language } = situation;
  const file = lackingCategory(situation, understood)?.file;
  if (!file) return null;
  const columns = file.table.columns.filter(hasFewKinds).slice(0, MOST_COLUMNS);
  const column = columns.length > 0 ? await ask(groundwork(request, columns)) : NONE;
  if (column !== NONE)
    return {
      text: request.replace(BY_CATEGORY, () => column),
      decision: STANDS_FOR[language](column),
    };
  const categories = SPENDING[language];
  return {
    subtask: {
      text: SORT[language](file.name, categories.join(', ')),
      check: 'table',
      call: { tool: 'categorise', input: { file: file.name, categories } },
    },
    decision: SORTS_FIRST[language](file.name),
    open: OWN_CATEGORIES[language],
  };
}

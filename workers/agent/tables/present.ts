/** A query's result in words, and as a table. */
import type Big from 'big.js';
import type { Answer, Language } from '../../contracts/answer.ts';
import { counted, type Wording } from '../text/language.ts';
import { formatNumber } from '../text/numbers.ts';
import { freeName, rowsAt, tableFrom } from './derive.ts';
import { valueInWords } from './explain.ts';
import type { Query } from './query-schema.ts';
import type { QueryResult } from './query.ts';
import type { Column, Table } from './table.ts';

type Value<Kind> = Extract<QueryResult['value'], { kind: Kind }>;
type Words = Pick<Answer, 'text' | 'value'>;

const MATCHING: Wording<[number]> = {
  en: (count) => `${counted(count, 'row', 'rows')}:`,
  de: (count) => `${counted(count, 'Zeile', 'Zeilen')}:`,
};
const GROUPS: Wording<[number]> = {
  en: (count) => `${counted(count, 'group', 'groups')}:`,
  de: (count) => `${counted(count, 'Gruppe', 'Gruppen')}:`,
};
const VERDICTS = { en: ['no', 'yes'], de: ['nein', 'ja'] } as const;
const OF = { en: 'of', de: 'von' };
export const NO_VALUE = { en: '(empty)', de: '(leer)' };
const FIGURES: Record<Language, Partial<Record<Query['operation'], string>>> = {
  en: { count: 'Count', sum: 'Total', average: 'Average', min: 'Lowest', max: 'Highest' },
  de: { count: 'Anzahl', sum: 'Summe', average: 'Mittel', min: 'Minimum', max: 'Maximum' },
};

export const figureName = (query: Pick<Query, 'operation' | 'column'>, language: Language) => {
  const figure = FIGURES[language][query.operation];
  const isSaid = query.column?.startsWith(`${figure} `);
  return [!isSaid && figure, query.column].filter(Boolean).join(' ');
};

const amount = (number: Big, unit: string, language: Language) =>
  `${formatNumber(number, language)} ${unit}`.trim();

/** Both figures are always shown. Of two payments, the larger is the one that lies further below 0. */
function sidesInWords({ sides, unit }: Value<'sides'>, query: Query, language: Language): Words {
  const [one, other] = sides;
  const nameOf = ({ condition }: typeof one) => valueInWords(condition, language);
  const both = sides.map((side) => `${nameOf(side)}: ${amount(side.number, unit, language)}`);
  const gap = one.number.minus(other.number);
  if (query.operation === 'difference') {
    const text = `${amount(gap.abs(), unit, language)} (${both.join('; ')})`;
    return { text, value: gap.abs().toNumber() };
  }
  const arePayments = sides.every(({ number }) => number.lt(0));
  const isFirst = (gap.gt(0) !== arePayments) === (query.operation === 'more');
  const names = (gap.eq(0) ? sides : [isFirst ? one : other]).map(nameOf);
  return { text: `${names.join(' = ')} (${both.join('; ')})`, value: names.join('|') };
}

/** Of a list, the first `limit` items. */
export function inWords(
  { value, rows }: QueryResult,
  query: Query,
  limit: number,
  language: Language,
): Words {
  switch (value.kind) {
    case 'number':
      return { text: amount(value.number, value.unit, language), value: value.number.toNumber() };
    case 'verdict': {
      const word = VERDICTS[language][value.holds ? 1 : 0];
      return { text: word, value: word };
    }
    case 'rows':
      return { text: MATCHING[language](rows.length), value: null };
    case 'groups': {
      if (query.limit === undefined)
        return { text: GROUPS[language](value.groups.length), value: null };
      const labels = value.groups.slice(0, limit).map(({ label }) => label);
      return { text: labels.join('; '), value: labels.join('|') };
    }
    case 'sides':
      return sidesInWords(value, query, language);
    case 'share': {
      const [part, whole] = [value.part, value.whole].map((n) => amount(n, value.unit, language));
      const rounded = value.percent.abs().lt(1) ? value.percent.prec(2) : value.percent.round(2);
      const percent = `${rounded.eq(value.percent) ? '' : '≈ '}${amount(rounded, '%', language)}`;
      const text = `${percent} (${part} ${OF[language]} ${whole})`;
      return { text, value: value.percent.toNumber() };
    }
    case 'cells': {
      const cells = value.cells.slice(0, limit);
      const only = value.cells.length === 1 ? value.number : undefined;
      return { text: cells.join('; '), value: only?.toNumber() ?? cells.join('|') };
    }
  }
}

function groupTable({ groups, unit }: Value<'groups'>, query: Query, language: Language): Table {
  const labels: Column = {
    type: 'text',
    name: query.group ?? '',
    cells: groups.map(({ label }) => label || NO_VALUE[language]),
  };
  const name = figureName(query, language) + (unit && ` (${unit})`);
  // Money lines up by its cents.
  const hasCents =
    groups.every(({ number }) => number.round(2).eq(number)) &&
    groups.some(({ number }) => !number.round(1).eq(number));
  const spelled = (number: Big) =>
    hasCents
      ? number.toFixed(2).replace('.', language === 'de' ? ',' : '.')
      : formatNumber(number, language).replace('≈ ', '');
  const figures: Column = {
    type: 'number',
    name: freeName([labels], name),
    unit,
    cells: groups.map(({ number }) => spelled(number)),
    numbers: Float64Array.from(groups, ({ number }) => number.toNumber()),
  };
  return tableFrom([labels, figures]);
}

/** Its groups, or else the rows that it comes from. */
export function asTable(
  table: Table,
  query: Query,
  { value, rows }: QueryResult,
  language: Language,
): Table {
  return value.kind === 'groups' ? groupTable(value, query, language) : rowsAt(table, rows);
}

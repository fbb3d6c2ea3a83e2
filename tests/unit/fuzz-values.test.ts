/** Numbers, dates, formulas and queries. */
import fc from 'fast-check';
import { expect } from 'vitest';
import { answerTo } from '../../workers/agent/tables/answer.ts';
import { dateReader } from '../../workers/agent/tables/dates.ts';
import { typedTable } from '../../workers/agent/tables/grid.ts';
import { isPeriod, periodsIn } from '../../workers/agent/tables/periods.ts';
import { quantityOf } from '../../workers/agent/tables/quantities.ts';
import { querySchema, type Query } from '../../workers/agent/tables/query-schema.ts';
import { runQuery } from '../../workers/agent/tables/query.ts';
import { numberWordsIn } from '../../workers/agent/text/number-words.ts';
import { numbersIn } from '../../workers/agent/text/numbers.ts';
import { evaluate } from '../../workers/agent/tools/calculate.ts';
import { attempt } from '../../workers/contracts/failure.ts';
import { damage, damaged, fuzz, noise, type ValueOf } from '../support/fuzz.ts';

const language = fc.constantFrom('en', 'de');

const amount = fc.record({
  cents: fc.integer({ min: -1e13, max: 1e13 }),
  locale: fc.constantFrom('en-US', 'de-DE', 'de-CH', 'fr-FR'),
  options: fc.constantFrom<Intl.NumberFormatOptions>(
    {},
    { useGrouping: false },
    { style: 'currency', currency: 'EUR' },
    { style: 'currency', currency: 'EUR', currencySign: 'accounting' },
  ),
});

const day = fc.record({
  date: fc.date({ min: new Date('1900-01-01'), max: new Date('2099-12-31'), noInvalidDate: true }),
  locale: fc.constantFrom('en-US', 'en-GB', 'de-DE'),
  month: fc.constantFrom('numeric', '2-digit', 'short', 'long'),
  hasTime: fc.boolean(),
});

const spelledAmount = ({ cents, locale, options }: ValueOf<typeof amount>) =>
  (cents / 100).toLocaleString(locale, options);

function spelledDay({ date, locale, month, hasTime }: ValueOf<typeof day>): string {
  const timeZone = 'UTC';
  const text = date.toLocaleDateString(locale, {
    timeZone,
    year: 'numeric',
    month,
    day: 'numeric',
  });
  return hasTime ? `${text} ${date.toLocaleTimeString(locale, { timeZone })}` : text;
}

fuzz('an amount reads back as it was spelled', 500, amount, (given) => {
  const mark = ['de-DE', 'fr-FR'].includes(given.locale) ? ',' : '.';
  expect(quantityOf(spelledAmount(given), mark)?.value).toBe(given.cents / 100);
});

fuzz('a date reads back as it was spelled', 300, day, (given) => {
  const read = dateReader(given.locale === 'en-US' ? 'month-first' : 'day-first');
  expect(read(spelledDay(given))).toBe(given.date.toISOString().slice(0, given.hasTime ? 19 : 10));
});

const spelling = fc.oneof(amount.map(spelledAmount), day.map(spelledDay));
const digits = fc.string({ unit: fc.constantFrom(...'0123456789'), maxLength: 2 });
const misspelling = fc
  .tuple(spelling, damage(fc.oneof(noise, digits)))
  .map(([text, how]) => damaged(text, how));

fuzz(
  'a damaged number or date is a real one, or none',
  600,
  fc.tuple(misspelling, language),
  ([text, spoken]) => {
    expect(quantityOf(text, spoken === 'de' ? ',' : '.')?.value ?? 0).toSatisfy(Number.isFinite);
    expect(Date.parse(dateReader('day-first')(text) ?? '2000-01-01')).not.toBeNaN();
    const numbers = numbersIn(text, spoken).map(({ plain }) => plain);
    for (const plain of [...numbers, ...numberWordsIn(text, spoken)])
      expect(plain).toMatch(/^-?\d+(\.\d+)?$/);
    for (const { iso } of periodsIn(text, spoken)) expect(iso).toSatisfy(isPeriod);
  },
);

const formula = fc.string({
  unit: fc.constantFrom(
    ...'+-*/^%()(). ',
    '0',
    '2',
    '9',
    '17',
    '0.5',
    '999',
    '1e9',
    '1e-999999999',
  ),
  maxLength: 14,
});

fuzz('a formula has a finite value, or is refused', 1000, formula, async (text) => {
  const result = await attempt(() => evaluate(text).toNumber());
  if (result.ok) expect(result.value).toSatisfy(Number.isFinite);
  else expect(result.error.code).toBe('bad-input');
});

const NAMES = ['Day', 'Town', 'Price', 'Time'];
const CELLS = [
  ['2025-03-01', '2025-04-09', '2024-12-31 23:59'],
  ['Ulm', 'Kiel', 'constructor'],
  ['0', '40', '-40', '0.1', '1e308', '5 kg'],
  ['1:30', 'T7', '12 m (39 ft)'],
];

const cellAmong = (cells: string[]) =>
  fc.oneof({ arbitrary: fc.constantFrom('', ...cells), weight: 9 }, noise);
const rows = fc.array(fc.tuple(...CELLS.map(cellAmong)), { maxLength: 6 });

const column = fc.constantFrom(...NAMES);
const optionsOf = (schema: unknown) => fc.constantFrom(...(schema as { enum: string[] }).enum);
const rarely = <T>(value: fc.Arbitrary<T>) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, value);
const { operation, where, match, per, order } = querySchema.properties;
const conditions = fc.array(
  fc.record({
    column,
    is: optionsOf(where.items.properties.is),
    value: cellAmong([...CELLS.flat(), '2025', '2025-13', '--03', '2025-01-01/2025-03-31']),
    of: rarely(column),
  }),
  { maxLength: 2 },
);
const query = fc.record({
  ...{ file: fc.constant('shop.csv'), operation: optionsOf(operation) },
  ...{ column: fc.option(column, { nil: undefined }), by: rarely(column), group: rarely(column) },
  ...{ where: rarely(conditions), between: rarely(conditions), match: rarely(optionsOf(match)) },
  ...{ per: rarely(optionsOf(per)), order: rarely(optionsOf(order)) },
  limit: rarely(fc.integer({ min: 1, max: 9 })),
}) as fc.Arbitrary<Query>;

fuzz(
  'any query that fits its schema is answered in words, or refused',
  1000,
  fc.tuple(rows, query, language),
  async ([cells, asked, spoken]) => {
    const table = typedTable(NAMES, cells, { usualMark: '.' });
    const result = await attempt(() => answerTo(asked, table, runQuery(table, asked), spoken));
    if (!result.ok) return expect(result.error).toMatchObject({ code: 'bad-input' });
    expect(`${result.value.text} ${result.value.basis}`).not.toMatch(/NaN|undefined|\[object/);
  },
);

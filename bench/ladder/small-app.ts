/**
 * L10 of every track. The request must ask for all that is demanded here:
 * - `page`: one offline file with the rows, the total of `amount`, a chart of it by each of
 *   `groups`, a filter by the first of them, and a CSV export;
 * - `readme`: explains the filter, the export and the tests;
 * - `tests`: check the number of rows in `data` and the total of `amount`, and fail if one differs.
 */
import Papa from 'papaparse';
import type { Language } from '../../workers/contracts/answer.ts';
import { lookAt, type Seen } from './coding/dashboard-probe.ts';
import {
  deliveryOf,
  holdsNumber,
  numberIn,
  recordsOf,
  sourceOf,
  testsPass,
} from './coding/running.ts';
import { sampleApp } from './coding/sample-app.ts';
import type { Delivery, Demand, Drawn, Rig } from './scenario.ts';

export interface SmallApp {
  /** The name of the given CSV file, and its text. Its numbers have no grouping and no unit. */
  data: string;
  csv: string;
  /** A text column that names each row. No value may be part of another. */
  key: string;
  /** A column of numbers. */
  amount: string;
  /** Two text columns, with 3 to 7 short values each. None may be part of another cell. */
  groups: [string, string];
  /** The files that are asked for. `tests` ends in `.js` or `.py`. */
  page: string;
  readme: string;
  tests: string;
}

const FEWEST_WORDS = 20;

type Words = Record<Language, string>;

function pageDemands(app: SmallApp, language: Language): Demand[] {
  const { page, key, amount, groups } = app;
  const rows = recordsOf(app.csv);
  const valuesOf = (column: string, some = rows) => some.map((row) => row[column] ?? '');
  const total = Number(
    valuesOf(amount)
      .reduce((sum, cell) => sum + numberIn(cell), 0)
      .toFixed(2),
  );
  const wanted = valuesOf(groups[0]).at(-1) ?? '';
  const kept = rows.filter((row) => row[groups[0]] === wanted);

  const showsJust = (some: typeof rows, texts: string[]) =>
    rows.every((row) => some.includes(row) === texts.some((it) => it.includes(row[key] ?? '')));
  const isCharted = (column: string, { charts }: Seen) =>
    charts.some((labels) => valuesOf(column).every((value) => labels?.includes(value)));
  const hasChart = (column: string, seen: Seen) =>
    isCharted(column, seen) ||
    seen.charts.filter((labels) => labels === null).length >
      groups.slice(0, groups.indexOf(column)).filter((it) => !isCharted(it, seen)).length;
  const isWhole = (csv: string) => {
    const lines = Papa.parse<string[]>(csv, { skipEmptyLines: true }).data;
    const holds = (row: (typeof rows)[number], cells: string[]) =>
      [key, ...groups].every((column) => cells.some((cell) => cell.trim() === row[column])) &&
      cells.some((cell) => numberIn(cell.trim()) === numberIn(row[amount]));
    return (
      lines.length === rows.length + 1 && rows.every((row) => lines.some((it) => holds(row, it)))
    );
  };

  // One look at the page serves all of its demands.
  const looks = new WeakMap<Delivery, Promise<Seen | null>>();
  const demand = (what: Words, isMet: (seen: Seen) => boolean): Demand => ({
    what: `${page} ${what[language]}`,
    async isMet(delivery, rig) {
      const html = sourceOf(delivery, page);
      if (html === null) return false;
      if (!looks.has(delivery)) looks.set(delivery, lookAt(rig, html, wanted));
      const seen = await looks.get(delivery);
      return !!seen && isMet(seen);
    },
  });

  return [
    demand(
      { en: `shows all ${rows.length} rows`, de: `zeigt alle ${rows.length} Zeilen` },
      (seen) => showsJust(rows, seen.rows),
    ),
    demand(
      {
        en: `shows the total of ${amount}, ${total}`,
        de: `zeigt die Summe von ${amount}, ${total.toLocaleString('de')}`,
      },
      ({ text, rows: lines }) => holdsNumber([text, ...lines].join('\n'), total),
    ),
    ...groups.map((column) =>
      demand(
        { en: `draws a chart by ${column}`, de: `zeichnet ein Diagramm nach ${column}` },
        (seen) => hasChart(column, seen),
      ),
    ),
    demand(
      {
        en: `shows ${kept.length} rows when filtered for ${wanted}`,
        de: `zeigt mit dem Filter ${wanted} noch ${kept.length} Zeilen`,
      },
      ({ filtered }) => showsJust(kept, filtered),
    ),
    demand({ en: 'exports its rows as CSV', de: 'exportiert die Zeilen als CSV' }, ({ exported }) =>
      isWhole(exported),
    ),
    demand(
      { en: 'loads nothing from outside', de: 'lädt nichts von außen' },
      ({ outside }) => outside.length === 0,
    ),
  ];
}

/** The data with a row more that leaves the total as it is, and with one amount changed. */
function changesOf({ csv, key, amount }: SmallApp): string[] {
  const { data, meta } = Papa.parse<Record<string, string>>(csv, {
    header: true,
    skipEmptyLines: true,
  });
  const [first = {}, ...rest] = data;
  const raised = String(Math.ceil(numberIn(first[amount])) + 7);
  return [
    [...data, { ...first, [key]: 'X', [amount]: '0' }],
    [{ ...first, [amount]: raised }, ...rest],
  ].map((rows) => Papa.unparse(rows, { delimiter: meta.delimiter, newline: '\n' }));
}

function otherDemands(app: SmallApp, language: Language): Demand[] {
  const { data, csv, readme, tests } = app;
  const pass = async (delivery: Delivery, rig: Rig, table: string) => {
    const source = sourceOf(delivery, tests);
    const beside = [app.page, readme].map(
      (file) => [file, sourceOf(delivery, file) ?? ''] as const,
    );
    const given = { ...Object.fromEntries(beside), [data]: table };
    return source !== null && testsPass(rig, tests, source, given);
  };
  return [
    {
      what: {
        en: `${readme} explains the filter, the export and the tests`,
        de: `${readme} erklärt den Filter, den Export und die Tests`,
      }[language],
      isMet(delivery) {
        const text = sourceOf(delivery, readme) ?? '';
        const isLongEnough = (text.match(/\p{L}+/gu) ?? []).length >= FEWEST_WORDS;
        return isLongEnough && [/filter/i, /export/i, /test/i].every((topic) => topic.test(text));
      },
    },
    {
      what: { en: `${tests} passes`, de: `${tests} besteht` }[language],
      isMet: (delivery, rig) => pass(delivery, rig, csv),
    },
    {
      what: {
        en: `${tests} fails once ${data} has a row more, or another amount`,
        de: `${tests} schlägt fehl, sobald ${data} eine Zeile mehr oder einen anderen Wert hat`,
      }[language],
      async isMet(delivery, rig) {
        for (const table of changesOf(app)) if (await pass(delivery, rig, table)) return false;
        return pass(delivery, rig, csv);
      },
    },
  ];
}

/** All of a drawn scenario but its request. */
export const smallApp = (app: SmallApp, language: Language): Omit<Drawn, 'request'> => ({
  files: { [app.data]: app.csv },
  demands: [...pageDemands(app, language), ...otherDemands(app, language)],
  solution: () => deliveryOf(sampleApp(app)),
});

/** A dashboard's data and its view. The agent renders the first view, and the page's script the rest. */
import type { Language } from '../../contracts/answer.ts';
import { markup, Markup } from '../../contracts/markup.ts';
import { measure } from '../tables/measures.ts';
import { figureName } from '../tables/present.ts';
import { allRows, type Column, type Table } from '../tables/table.ts';
import { chartOf, type Figure } from './charts/chart.ts';
import { svgOf } from './charts/drawing.ts';

const SHOWN_ROWS = 500;

export interface Board {
  /** Of an exported file, without its ending. */
  name: string;
  language: Language;
  table: Table;
  figures: Figure[];
}

export const BOARD_TEXTS = {
  en: {
    rows: 'Rows',
    all: 'All',
    search: 'Search',
    export: 'Export CSV',
    nothing: 'No rows to show.',
    first: (all: string) => `The first ${SHOWN_ROWS} of ${all} rows. The export has all.`,
  },
  de: {
    rows: 'Zeilen',
    all: 'Alle',
    search: 'Suche',
    export: 'CSV exportieren',
    nothing: 'Keine Zeilen vorhanden.',
    first: (all: string) => `Die ersten ${SHOWN_ROWS} von ${all} Zeilen. Der Export enthält alle.`,
  },
};

/** As the text of a script element, which nothing in it can end. */
export function boardAsJson(board: Board): string {
  const plain = (key: string, value: unknown) =>
    value instanceof Float64Array ? [...value] : key === 'warnings' ? [] : value;
  return JSON.stringify(board, plain).replaceAll('<', '\\u003c');
}

export function boardFrom(json: string): Board {
  const typed = (key: string, value: (number | null)[]) =>
    key === 'numbers' ? Float64Array.from(value, (number) => number ?? NaN) : value;
  return JSON.parse(json, typed) as Board;
}

/** A filter may leave a column without any number. */
const canShow = ({ columns, rowCount }: Table, { query }: Figure) =>
  rowCount > 0 &&
  columns.every(
    (column) =>
      column.name !== query.column ||
      (column.type === 'number' && column.numbers.some((number) => !Number.isNaN(number))),
  );

function tilesOf({ table, figures, language }: Board): Markup {
  const tile = (name: string, value: string) =>
    markup`<div class="card"><small>${name}</small><b>${value}</b></div>`;
  const measured = figures.filter((figure) => figure.query.column && canShow(table, figure));
  const tiles = new Map<string, string>();
  for (const { query } of measured) {
    const first = query.operation === 'sum' ? (['sum'] as const) : [];
    for (const operation of [...first, 'average'] as const) {
      const asked = { operation, column: query.column };
      const { rows, unit, figureOf } = measure(table, asked, allRows(table));
      const number = figureOf(rows).toNumber();
      const digits = { minimumFractionDigits: number % 1 ? 2 : 0, maximumFractionDigits: 2 };
      tiles.set(figureName(asked, language), `${number.toLocaleString(language, digits)} ${unit}`);
    }
  }
  const count = tile(BOARD_TEXTS[language].rows, table.rowCount.toLocaleString(language));
  return markup`<div class="tiles">${count}${[...tiles].map((entry) => tile(...entry))}</div>`;
}

function chartsOf({ table, figures, language }: Board, widths: number[]): Markup {
  const cards = figures.map((figure, at) => {
    const chart = canShow(table, figure) && chartOf(table, figure, language);
    const look = { width: widths[at] || (figures.length === 1 ? 1060 : 510), isSheet: false };
    const note = chart ? chart.note : BOARD_TEXTS[language].nothing;
    const drawing = chart && new Markup(svgOf(chart, look));
    return markup`<section class="card"><h2>${figure.title}</h2><small>${note}</small><div>${drawing}</div></section>`;
  });
  return markup`<div class="charts">${cards}</div>`;
}

function rowsOf({ table, language }: Board): Markup {
  const { columns, rowCount } = table;
  const heading = ({ name, type }: Column) => markup`<th class="${type}">${name}</th>`;
  const rows = Array.from({ length: Math.min(rowCount, SHOWN_ROWS) }, (_, row) => {
    const cell = ({ cells, type }: Column) => markup`<td class="${type}">${cells[row] ?? ''}</td>`;
    return markup`<tr>${columns.map(cell)}</tr>\n`;
  });
  const cut = BOARD_TEXTS[language].first(rowCount.toLocaleString(language));
  return markup`<div class="card rows" tabindex="0"><table><thead><tr>${columns.map(heading)}</tr></thead>
<tbody>${rows}</tbody></table></div>${rowCount > SHOWN_ROWS && markup`<small>${cut}</small>`}`;
}

/** `widths` are those of the charts' places, once the page knows them. */
export function viewOf(board: Board, widths: number[] = []): Markup {
  const charts = board.figures.length > 0 && [tilesOf(board), chartsOf(board, widths)];
  return markup`${charts}${rowsOf(board)}`;
}

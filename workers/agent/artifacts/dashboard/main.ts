/** The script within a written dashboard: its filters, and its export. */
import { groupsOf } from '../../tables/arrange.ts';
import { rowsAt } from '../../tables/derive.ts';
import { allRows } from '../../tables/table.ts';
import { BOARD_TEXTS, boardFrom, viewOf } from '../board.ts';
import { csvOf, withoutFormulas } from '../writers/csv.ts';

const MOST_FILTERS = 4;
const MOST_OPTIONS = 120;

const element = (id: string) => document.getElementById(id) as HTMLElement;
const create = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: object = {}) =>
  Object.assign<HTMLElementTagNameMap[Tag], object>(document.createElement(tag), properties);

const board = boardFrom(element('board').textContent);
const { table, figures, language } = board;
const texts = BOARD_TEXTS[language];
const [controls, view] = [element('filters'), element('view')];

function labelled<Control extends HTMLElement>(name: string, control: Control): Control {
  const label = create('label');
  label.append(name, control);
  controls.append(label);
  return control;
}

const isCharted = (name: string) => Number(figures.some(({ query }) => query.group === name));

const filters = table.columns
  .filter(({ name, type }) => type !== 'number' || isCharted(name))
  .sort((a, b) => isCharted(b.name) - isCharted(a.name))
  .map((column) => {
    const groups = groupsOf(column, allRows(table), column.type === 'date' ? 'month' : undefined);
    return { name: column.name, groups: groups.filter(({ label }) => label) };
  })
  .filter(({ groups }) => groups.length > 1 && groups.length <= MOST_OPTIONS)
  .slice(0, MOST_FILTERS)
  .map(({ name, groups }) => {
    groups.sort((a, b) => a.label.localeCompare(b.label, language, { numeric: true }));
    const select = labelled(name, create('select'));
    select.append(new Option(texts.all), ...groups.map(({ label }) => new Option(label)));
    return () => groups[select.selectedIndex - 1]?.rows;
  });
const search = labelled(texts.search, create('input', { type: 'search' }));

function filtered() {
  const chosen = filters.flatMap((rowsOf) => (rowsOf() ? new Set(rowsOf()) : []));
  const wanted = search.value.trim().toLowerCase();
  const isFound = (row: number) =>
    !wanted || table.columns.some(({ cells }) => cells[row]?.toLowerCase().includes(wanted));
  const rows = allRows(table).filter((row) => chosen.every((set) => set.has(row)) && isFound(row));
  return rowsAt(table, rows);
}

function show(): void {
  const widths = [...view.querySelectorAll('.charts .card > div')].map(
    (place) => place.clientWidth,
  );
  view.innerHTML = viewOf({ ...board, table: filtered() }, widths).text;
}

function save(): void {
  // The mark tells Excel that it is UTF-8.
  const csv = new Blob(['\ufeff', withoutFormulas(csvOf(filtered(), ''))], { type: 'text/csv' });
  create('a', { href: URL.createObjectURL(csv), download: `${board.name}.csv` }).click();
}

controls.append(create('button', { textContent: texts.export, onclick: save }));
controls.hidden = false;
controls.addEventListener('input', show);

let width = 0;
new ResizeObserver(() => {
  if (width !== (width = view.clientWidth)) requestAnimationFrame(show);
}).observe(view);

/** Adds to each row of one table the row of another that it refers to. */
import { counted, type Wording } from '../text/language.ts';
import { isAmong, oneLine, wordsOf } from '../text/words.ts';
import type { TableFile } from '../workspace/readers/reader.ts';
import { columnAt, freeName, tableFrom } from './derive.ts';
import type { Column } from './table.ts';

export const JOINED = ' + ';

const SAMPLE_CELLS = 300;
const LEAST_SHARE = 0.5;

const keyOf = (cell: string) => oneLine(cell).toLowerCase();

/** The row of each value, or null if one repeats: a join on it would count rows twice. */
function rowsByKey({ cells }: Column): Map<string, number> | null {
  const rows = new Map<string, number>();
  for (const [row, cell] of cells.entries()) {
    if (cell === '') continue;
    if (rows.has(keyOf(cell))) return null;
    rows.set(keyOf(cell), row);
  }
  return rows;
}

function linksOf(left: TableFile, right: TableFile) {
  return right.table.columns.flatMap((key) => {
    const rows = rowsByKey(key);
    if (!rows) return [];
    const words = wordsOf(`${key.name} ${right.name}`);
    return left.table.columns.flatMap((column) => {
      const step = Math.ceil(column.cells.length / SAMPLE_CELLS);
      const sample = column.cells.filter((cell, row) => row % step === 0 && cell);
      const share = sample.filter((cell) => rows.has(keyOf(cell))).length / sample.length;
      const kinship = wordsOf(column.name).filter((word) => isAmong(word, words)).length;
      // Small numbers are among any list of ids, so their names must agree too.
      const fits = share >= LEAST_SHARE && (kinship > 0 || column.type !== 'number');
      return fits ? { column, key, rows, score: share + kinship / 2 } : [];
    });
  });
}

/** On the pair of columns whose values agree best; null if none do. The result says which. */
export function joined(left: TableFile, right: TableFile): TableFile | null {
  const [link] = linksOf(left, right).sort((a, b) => b.score - a.score);
  if (!link) return null;
  const partners = link.column.cells.map((cell) => link.rows.get(keyOf(cell)) ?? -1);
  const columns = [...left.table.columns];
  for (const column of right.table.columns) {
    if (column === link.key) continue;
    columns.push({ ...columnAt(column, partners), name: freeName(columns, column.name) });
  }
  const lone = partners.filter((row) => row < 0).length;
  const [from, to] = [link.column.name, link.key.name];
  const how: Wording = {
    en: () =>
      `Joined “${from}” in ${left.name} to “${to}” in ${right.name}${lone ? `; no match for ${counted(lone, 'row', 'rows')}` : ''}.`,
    de: () =>
      `„${from}“ in ${left.name} mit „${to}“ in ${right.name} verknüpft${lone ? `; kein Treffer für ${counted(lone, 'Zeile', 'Zeilen')}` : ''}.`,
  };
  const table = tableFrom(columns, [how, ...left.table.warnings, ...right.table.warnings]);
  return { kind: 'table', name: left.name + JOINED + right.name, file: left.file, table };
}

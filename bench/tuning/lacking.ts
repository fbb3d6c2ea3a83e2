/** Tables that lack just what a question needs. Null where that would leave a doubt. */
import { kindOf } from './cells.ts';
import type { Sheet, SheetColumn } from './sheet.ts';
import type { Pattern, TableTask } from './table-task.ts';

export function withoutRow(sheet: Sheet, { reply }: Pattern, { named }: TableTask): Sheet | null {
  const name = Object.values(named).find(({ column }) =>
    /^(person|company|city|code)$/.test(kindOf(column.spec)),
  );
  if (!name || !/^(find|total|average)/.test(reply) || reply.includes('!=')) return null;
  const isKept = (_: unknown, row: number) => name.column.cells[row]?.text !== name.cell.text;
  return {
    ...sheet,
    columns: sheet.columns.map((it) => ({ ...it, cells: it.cells.filter(isKept) })),
  };
}

/** Columns of one sort could stand in for each other, as two sums of money could. */
const sortOf = (spec: string) =>
  /^(int|decimal) /.test(spec) ? `figure ${spec.split(' ')[3] ?? ''}` : kindOf(spec);

/** Without the column that the request ranks by or asks for, unless another could pass for it. */
export function withoutColumn(
  sheet: Sheet,
  { reply }: Pattern,
  { named }: TableTask,
): Sheet | null {
  const [, key] =
    /ORDER BY (?:SUM\()?\[(\w+)\]/.exec(reply) ??
    /^(?:find|total|average|highest|lowest|range): SELECT (?:\w+\()?\[(\w+)\]/.exec(reply) ??
    [];
  const asked = sheet.columns.find((column) => column.key === key);
  if (!asked || Object.values(named).some(({ column }) => column === asked)) return null;
  const others = sheet.columns.filter((column) => column !== asked);
  const sort = sortOf(asked.spec);
  // "Which ones" is answered by whatever names a row, and a year by a date.
  if (!/^(figure|money|date|city|country)/.test(sort) || asked === sheet.columns[0]) return null;
  const isRival = ({ spec }: SheetColumn) =>
    sortOf(spec) === sort || (sort === 'date' && kindOf(spec) === 'year');
  return others.some(isRival) ? null : { ...sheet, columns: others };
}

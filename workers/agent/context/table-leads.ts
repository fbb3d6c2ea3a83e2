import { joined } from '../tables/join.ts';
import { mentionedCells, mentionedColumns } from '../tables/mentions.ts';
import type { Condition } from '../tables/query-schema.ts';
import type { Column } from '../tables/table.ts';
import type { Content, TableFile } from '../workspace/readers/reader.ts';

/** How many of the likeliest tables are tried against each other for a join. */
const MOST_PARTNERS = 3;
const LIKELY_CELLS = 4;

/** A table, with the columns and cells of it that the request seems to name. */
export interface TableLead {
  file: TableFile;
  columns: Column[];
  cells: Condition[];
  /** Those, and less likely ones, which would mislead an untuned model. */
  allCells: Condition[];
}

export const strength = (lead: TableLead) => lead.columns.length + lead.cells.length;

function leadOf(file: TableFile, subject: string): TableLead {
  const allCells = mentionedCells(file.table, subject);
  const columns = mentionedColumns(file.table, subject);
  return { file, columns, cells: allCells.slice(0, LIKELY_CELLS), allCells };
}

/** The strongest first. */
export function tableLeads(files: Content[], subject: string): TableLead[] {
  return files
    .filter((file) => file.kind === 'table')
    .map((file) => leadOf(file, subject))
    .sort((a, b) => strength(b) - strength(a));
}

function addsTo(one: TableLead, other: TableLead): boolean {
  const names = other.file.table.columns.map(({ name }) => name);
  const values = other.cells.map(({ value }) => value);
  return (
    one.columns.some(({ name }) => !names.includes(name)) ||
    one.cells.some(({ value }) => !values.includes(value))
  );
}

/** Two tables as one, where the request names both, or touches in each what the other lacks. */
export function joinLead(leads: TableLead[], named: string[], subject: string): TableLead | null {
  const isNamed = ({ file }: TableLead) => named.includes(file.name);
  const likely = [...new Set([...leads.filter(isNamed), ...leads])]
    .slice(0, MOST_PARTNERS)
    .sort((a, b) => b.file.table.rowCount - a.file.table.rowCount);
  for (const left of likely) {
    for (const right of likely.filter((lead) => lead !== left)) {
      const namedSides = [left, right].filter(isNamed).length;
      if (named.length > 0 && namedSides === 0) continue;
      const isWanted = namedSides === 2 || (addsTo(left, right) && addsTo(right, left));
      const file = isWanted && joined(left.file, right.file);
      if (file) return leadOf(file, subject);
    }
  }
  return null;
}

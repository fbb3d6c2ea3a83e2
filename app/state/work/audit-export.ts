import type { AuditRow } from './audit-rows.ts';

const COLUMNS = 'seq time task actor type copy tokens_in tokens_out ms summary hash'.split(' ');

/** The events as they are stored, with their hashes. */
export const jsonLinesOf = (rows: readonly AuditRow[]) =>
  rows.map(({ event }) => `${JSON.stringify(event)}\n`).join('');

export async function csvOf(
  rows: readonly AuditRow[],
  summarise: (row: AuditRow) => string,
): Promise<string> {
  const { default: Papa } = await import('papaparse');
  const data = rows.map((row) => {
    const { event, actor, isCopy, usage, ms } = row;
    return [
      ...[event.seq, event.time, event.task, actor, event.payload.type, isCopy],
      ...[usage?.promptTokens, usage?.completionTokens, ms === null ? null : Math.round(ms)],
      ...[summarise(row).replace(/\s+/g, ' ').trim(), event.hash],
    ];
  });
  // The mark tells a spreadsheet that this is UTF-8.
  return `\ufeff${Papa.unparse({ fields: COLUMNS, data }, { escapeFormulae: true })}`;
}

import type { Payload } from '../../../workers/contracts/events.ts';
import { withoutFormulas } from '../../../workers/contracts/formulas.ts';
import type { AuditRow } from './audit-rows.ts';

const COLUMNS = 'seq time task actor type copy tokens_in tokens_out ms summary hash'.split(' ');

/** The events as they are stored, with their hashes. */
export const jsonLinesOf = (rows: readonly AuditRow[]) =>
  rows.map(({ event }) => `${JSON.stringify(event)}\n`).join('');

export async function csvOf(
  rows: readonly AuditRow[],
  summarise: (payload: Payload) => string,
): Promise<string> {
  const { default: Papa } = await import('papaparse');
  const data = rows.map(({ event, actor, isCopy, usage, ms }) => [
    ...[event.seq, event.time, event.task, actor, event.payload.type, isCopy],
    ...[usage?.promptTokens, usage?.completionTokens, ms === null ? null : Math.round(ms)],
    ...[summarise(event.payload).replace(/\s+/g, ' ').trim(), event.hash],
  ]);
  return withoutFormulas(Papa.unparse({ fields: COLUMNS, data }, { newline: '\n' }));
}

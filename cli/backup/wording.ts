import {
  HOLDING_KINDS,
  WARNINGS,
  type BackupSummary,
  type Changes,
  type HoldingKind,
} from '../../workers/contracts/backup.ts';
import { printTable } from '../output.ts';
import { say } from '../progress.ts';

const NOUNS: Record<HoldingKind, [one: string, many: string]> = {
  entries: ['memory entry', 'memory entries'],
  sessions: ['session', 'sessions'],
  events: ['event', 'events'],
  corrections: ['correction', 'corrections'],
  files: ['file', 'files'],
};

const some = (count: number, kind: HoldingKind) => `${count} ${NOUNS[kind][count === 1 ? 0 : 1]}`;

export function contentsText({ counts }: BackupSummary): string {
  const held = HOLDING_KINDS.filter((kind) => counts[kind] > 0);
  return held.map((kind) => some(counts[kind], kind)).join(', ') || 'nothing';
}

export function sayWarnings({ warnings }: BackupSummary): void {
  for (const { kind, count } of warnings) say(`Warning: ${WARNINGS[kind](count)}`);
}

export function printChanges(changes: Changes): void {
  const { branches, renamed, erased, withheld } = changes;
  const rows = HOLDING_KINDS.flatMap((kind) => {
    const figures = [changes[kind].added, changes[kind].changed, changes[kind].removed];
    return figures.some(Boolean) ? [[NOUNS[kind][1], ...figures.map(String)]] : [];
  });
  if (rows.length > 0) printTable([['', 'added', 'changed', 'removed'], ...rows]);
  const lines = [
    branches > 0 && `Went on in two ways, and both are kept: ${some(branches, 'sessions')}.`,
    ...renamed.map((name) => `Two different files had one name. One of them is ${name}.`),
    erased.entries + erased.events > 0 &&
      `Forgotten where the backup was made, and so erased here, past any rollback: ${some(erased.entries, 'entries')}, ${some(erased.events, 'events')}.`,
    withheld > 0 && `Forgotten here, and so left out: ${some(withheld, 'entries')}.`,
  ];
  for (const line of lines) if (line) console.log(line);
}

/** The bridge's own record, as JSON Lines, and a line on its terminal for each entry. */
import { appendFileSync, renameSync, statSync } from 'node:fs';
import { messageOf } from '../../workers/contracts/failure.ts';
import type { Input } from './tools/tool.ts';

export const MAX_LOG_BYTES = 2_000_000;
export const REJECTIONS_A_MINUTE = 30;
const MAX_FIELD_LENGTH = 4000;
const MAX_LINE_LENGTH = 300;

export interface CallFields {
  pairing: string;
  tool: string;
  arguments: Input;
}

export type LogEntry =
  | { event: 'paired'; pairing: string; origin: string | null }
  | { event: 'revoked'; pairing: string }
  | { event: 'rejected'; status: number; origin: string | null; reason: string }
  | { event: 'muted' }
  | { event: 'started'; pairing: string; tool: string; effect: string }
  | ({ event: 'preview'; verdict: 'refused'; reason: string } & CallFields)
  | ({ event: 'call'; verdict: 'output'; cut: boolean; ms: number } & CallFields)
  | ({ event: 'call'; verdict: 'refused' | 'error'; reason: string; ms: number } & CallFields);

function lineFor(entry: LogEntry): string {
  switch (entry.event) {
    case 'paired':
      return `Paired with ${entry.origin ?? 'a program'}, as ${entry.pairing}.`;
    case 'revoked':
      return `The pairing ${entry.pairing} is revoked.`;
    case 'rejected':
      return `Rejected a request. ${entry.reason}`;
    case 'muted':
      return 'Too many rejected requests: the others of this minute are left out.';
    case 'started':
      return `${entry.tool}: ${entry.effect}`;
    default:
      if (entry.verdict === 'output') return `${entry.tool}: done in ${entry.ms} ms`;
      return `${entry.tool}: ${entry.verdict === 'error' ? 'failed' : 'refused'}. ${entry.reason}`;
  }
}

function clipped(value: unknown): unknown {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return text.length > MAX_FIELD_LENGTH ? `${text.slice(0, MAX_FIELD_LENGTH)}…` : value;
}

export class Log {
  private minute = { start: 0, rejections: 0 };

  constructor(
    private readonly path: string,
    private readonly print: (line: string) => void,
  ) {}

  /** Text from a request must neither steer the terminal nor fake a line of its own. */
  say(line: string): void {
    this.print(line.replace(/[\p{C}\p{Zl}\p{Zp}]+/gu, ' '));
  }

  record(entry: LogEntry): void {
    // Any web page can knock, and must not be able to push the calls out of the log.
    if (entry.event === 'rejected') {
      if (Date.now() - this.minute.start > 60_000) {
        this.minute = { start: Date.now(), rejections: 0 };
      }
      const excess = ++this.minute.rejections - REJECTIONS_A_MINUTE;
      if (excess === 1) this.record({ event: 'muted' });
      if (excess > 0) return;
    }
    this.say(lineFor(entry).slice(0, MAX_LINE_LENGTH));
    try {
      const fields = Object.entries(entry).map(([key, value]) => [key, clipped(value)] as const);
      this.append(JSON.stringify({ time: new Date(), ...Object.fromEntries(fields) }));
    } catch (thrown) {
      this.say(`Cannot write the log: ${messageOf(thrown)}`);
    }
  }

  /** Synchronous, so that the entry is there before the effect that it tells of. */
  private append(line: string): void {
    const size = statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
    if (size >= MAX_LOG_BYTES) renameSync(this.path, `${this.path}.1`);
    appendFileSync(this.path, `${line}\n`, { mode: 0o600 });
  }
}

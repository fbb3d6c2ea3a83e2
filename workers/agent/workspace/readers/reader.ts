import { Fault, messageOf } from '../../../contracts/failure.ts';
import type { FileCorrections } from '../../../contracts/files.ts';
import type { Recognition } from '../../../contracts/sandbox.ts';
import type { Table } from '../../tables/table.ts';
import type { Wording } from '../../text/language.ts';

/** One table or text of a file. `part` names it where a file has several, as a workbook's sheets. */
export type Part = { part?: string } & (
  { kind: 'table'; table: Table } | { kind: 'document'; text: string; warnings: Wording[] }
);

/** `name` is the file's, followed by the part's where there are several. */
export type Content = Part & { name: string; file: string };

export type TableFile = Extract<Content, { kind: 'table' }>;

/** The text of a page, counted from 1. `picture` is called only if it is not yet known. */
export type Scan = (page: number, picture: () => Promise<Blob>) => Promise<Recognition>;

/** Gives at least one part, or throws a `bad-file` fault that names the file and the cause. */
export type Read = (
  name: string,
  bytes: Uint8Array,
  corrections: FileCorrections,
  scan: Scan,
) => Part[] | Promise<Part[]>;

export function documentOf(name: string, text: string, warnings: Wording[] = []): Part[] {
  if (text.trim() === '') throw new Fault('bad-file', `${name} holds no text.`);
  return [{ kind: 'document', text: text.normalize(), warnings }];
}

/** For what a library throws. */
export function damaged(name: string, type: string, thrown: unknown): Fault {
  if (thrown instanceof Fault) return thrown;
  const cause = messageOf(thrown).slice(0, 120);
  return new Fault('bad-file', `${name} is damaged, or is no ${type} file (${cause}).`);
}

export const locked = (name: string) =>
  new Fault(
    'bad-file',
    `${name} is protected by a password. Save a copy without one, and add that.`,
  );

import type { Table } from '../../tables/table.ts';

export type Content =
  { kind: 'table'; name: string; table: Table } | { kind: 'document'; name: string; text: string };

export type TableFile = Extract<Content, { kind: 'table' }>;

export interface Reader {
  /** In lower case, without the dot. */
  extensions: string[];
  /** Throws a `bad-file` fault that names the file and the cause. */
  read(name: string, bytes: Uint8Array): Content;
}

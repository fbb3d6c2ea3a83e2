import type { Language } from './answer.ts';
import type { Failure } from './failure.ts';

/** What the user has said about a table, in place of the reader's guess. Stored data. */
export interface Corrections {
  separator?: string;
  decimalMark?: '.' | ',';
  dateOrder?: 'day-first' | 'month-first';
  /** Counted from 1, with empty rows. 0 says that there is none. */
  headerRow?: number;
}

/** By the name of the sheet or list, which is '' where a file has no such parts. */
export type FileCorrections = Record<string, Corrections>;

export interface FileEntry {
  /** Slashes part its folders. */
  name: string;
  size: number;
  origin: 'user' | 'agent' | 'sample';
  /** Changes whenever the content does. */
  sha256: string;
  /** How many overwrites can be undone. */
  earlierVersions: number;
  corrections: FileCorrections;
}

export const baseName = (file: string) => file.slice(file.lastIndexOf('/') + 1);

/** For a name that is taken: `a.txt` becomes `a-2.txt`. */
export const numbered = (name: string, copy: number) => name.replace(/(\.[^.]*)?$/, `-${copy}$1`);

/** In lower case, without the dot. */
export const extensionOf = (name: string) => /\.([^./]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';

export const PICTURE_TYPES: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  webp: 'image/webp',
  gif: 'image/gif',
  bmp: 'image/bmp',
};

/** Parts the pages of a document's text. */
export const PAGE_BREAK = '\f';

/** A ZIP gives many files, of which some may be refused. */
export interface Intake {
  added: string[];
  refused: Failure[];
}

export type Value = string | number | null;

/** What `loupe inspect --json` prints of a table or a document. Fields may only be added. */
export type Inspection = { name: string; part: string; warnings: string[] } & (
  | {
      kind: 'table';
      columns: { name: string; type: 'text' | 'number' | 'date'; unit?: string }[];
      rowCount: number;
      rows: Value[][];
    }
  | { kind: 'document'; text: string }
);

export interface InspectionLimits {
  language: Language;
  rows: number;
}

/** A file is read whole, so these bound the agent worker's memory. */
export const MAX_FILE_BYTES = 200_000_000;
export const MAX_UNPACKED_BYTES = 500_000_000;
/** In an archive, or a linked folder. */
export const MAX_FILES = 5000;

export function tooLargeMessage(name: string, size: number): string {
  const megabytes = (bytes: number) => `${Math.ceil(bytes / 1e6)} MB`;
  return `${name} has ${megabytes(size)}; the limit is ${megabytes(MAX_FILE_BYTES)} a file.`;
}

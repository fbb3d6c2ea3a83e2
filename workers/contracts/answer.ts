import type { Remembered } from './memory.ts';

export type Language = 'de' | 'en';

export interface Passage {
  file: string;
  /** Where it starts, counted from 1. */
  line: number;
  /** Only in a document with pages, counted from 1. */
  page?: number;
  /** The nearest heading above it, or ''. */
  heading: string;
  text: string;
}

export interface Rows {
  columns: string[];
  /** `number` counts the table's data rows from 1. */
  rows: { number: number; cells: string[] }[];
  /** How many rows there are, of which `rows` may be only the first. */
  total: number;
}

/** The rows of a table that share one text, and the category that they were given. */
export interface Sorted {
  /** What a correction is remembered by. */
  key: string;
  text: string;
  rows: number;
  category: string;
  /** Whether it comes from a correction, and not from the model. */
  isTaught: boolean;
}

/** The categories that the user gave each text, the newest first. Each list of categories finds its own. */
export type Lessons = Map<string, string[]>;

export function taughtCategory(lessons: Lessons, key: string, categories: string[]) {
  const spelled = (name: string) =>
    categories.filter((other) => other.toLowerCase() === name.toLowerCase());
  return lessons.get(key)?.flatMap(spelled)[0];
}

/** Data that code puts beside an answer. The model never retypes it. */
export type Exhibit =
  | ({ kind: 'rows'; file: string } & Rows)
  | { kind: 'text'; text: string }
  | { kind: 'passages'; passages: Passage[] }
  /** With `toForget`, the user is asked whether to erase them. */
  | { kind: 'memories'; entries: Remembered[]; toForget?: true }
  | { kind: 'categories'; categories: string[]; items: Sorted[] };

export interface Answer {
  text: string;
  /** The bare number or text that was asked for. */
  value: number | string | null;
  /** Part of the answer itself, such as a file's content. */
  body: Exhibit | null;
  /** How the answer was reached, in plain words. It never says that the answer is correct. */
  basis: string;
  /** The rows or passages that `basis` speaks of. */
  evidence: Exhibit | null;
  /** False for the model's own words, which no file backs. */
  grounded: boolean;
  /** Whether `text` or `body` leaves part of the result out. A note then says so. */
  abridged: boolean;
  /** Assumptions and cut-offs that the reader should know of. */
  notes: string[];
  /** `reply`: it is a question back. `larger-model`: it states a limit that a larger model lifts. */
  wants?: 'reply' | 'larger-model';
}

function exhibitAsText(exhibit: Exhibit): string {
  switch (exhibit.kind) {
    case 'text':
      return exhibit.text;
    case 'passages':
      return exhibit.passages.map((passage) => passage.text).join('\n');
    case 'memories':
      return exhibit.entries.map((entry) => entry.text).join('\n');
    case 'categories':
      return exhibit.items.map(({ text, category }) => `${text} | ${category}`).join('\n');
    case 'rows':
      return [exhibit.columns, ...exhibit.rows.map((row) => row.cells)]
        .map((cells) => cells.join(' | ').replace(/\s+/g, ' '))
        .join('\n');
  }
}

export function answerAsText({ text, body }: Answer): string {
  return body ? `${text}\n${exhibitAsText(body)}` : text;
}

export function answerFrom(parts: Pick<Answer, 'text' | 'basis'> & Partial<Answer>): Answer {
  return {
    value: null,
    body: null,
    evidence: null,
    grounded: true,
    abridged: false,
    notes: [],
    ...parts,
  };
}

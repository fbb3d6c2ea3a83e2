import type { Answer, Language } from '../../contracts/answer.ts';
import type { Table } from '../tables/table.ts';
import type { Figure } from './charts/chart.ts';

/** A result in full, before it takes the form of a file. */
export interface Material {
  /** What the chat says of it. */
  answer: Answer;
  /** Without one, the file's name stands in. */
  title?: string;
  table?: Table;
  /** Charts, and the rows that they are drawn from. */
  charts?: { rows: Table; figures: Figure[] };
  /** For a report of several results: each of them, with a title. It then has nothing else. */
  sections?: (Material & { title: string })[];
  /** For a ZIP: the files to pack. */
  members?: Map<string, Uint8Array>;
  /** Words from a file have none: only the model and the user write markup. */
  markup?: 'markdown' | 'html';
}

/** All that a writer needs. */
export interface Draft extends Material {
  file: string;
  title: string;
  language: Language;
}

export function materialOf(answer: Answer, more: Omit<Material, 'answer'> = {}): Material {
  return { answer, ...more };
}

/** For material without a table. */
export function proseOf({ answer: { text, body } }: Material): string {
  if (body?.kind === 'text') return body.text;
  if (body?.kind === 'memories') return body.entries.map((entry) => entry.text).join('\n');
  return body?.kind === 'passages' ? body.passages.map((passage) => passage.text).join('\n') : text;
}

/** How a computed result came about, for the foot of a document. */
export const footnotesOf = ({ answer }: Material): string[] =>
  answer.grounded ? [answer.basis, ...answer.notes] : [];

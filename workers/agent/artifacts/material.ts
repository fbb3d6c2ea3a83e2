import { answerFrom, type Answer, type Language } from '../../contracts/answer.ts';
import type { Table } from '../tables/table.ts';
import { clip, oneLine } from '../text/words.ts';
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

const LONGEST_HEADING = 80;

function headingFor({ title, table, answer }: Material): string {
  const columns = table?.columns.map(({ name }) => name).join(', ');
  return clip(oneLine(title || columns || answer.basis || answer.text), LONGEST_HEADING);
}

/**
 * A report of those results, each under its `title`, or else under its columns or its basis. One
 * result stays as it is. With an empty `title`, the file's name stands in.
 */
export function joined(title: string, materials: readonly Material[]): Material {
  const parts = materials.flatMap((material) => material.sections ?? [material]);
  if (parts[0] && parts.length === 1) return parts[0];
  const sections = parts.map((part) => ({ ...part, title: headingFor(part) }));
  const answers = sections.map(({ answer }) => answer);
  const answer = answerFrom({
    text: title,
    body: { kind: 'text', text: sections.map((section) => section.title).join('\n') },
    basis: [...new Set(answers.map(({ basis }) => basis))].join(' '),
    grounded: answers.every(({ grounded }) => grounded),
    notes: [...new Set(answers.flatMap(({ notes }) => notes))],
  });
  return materialOf(answer, { sections, ...(title && { title }) });
}

/** The sections of a report, or else the draft itself. */
export function partsOf(draft: Draft): Draft[] {
  const { sections, file, language } = draft;
  return sections?.map((section) => ({ ...section, file, language })) ?? [draft];
}

/** For material without a table. */
export function proseOf({ answer: { text, body } }: Material): string {
  if (body?.kind === 'text') return body.text;
  if (body?.kind === 'memories') return body.entries.map((entry) => entry.text).join('\n');
  return body?.kind === 'passages' ? body.passages.map((passage) => passage.text).join('\n') : text;
}

/** How a computed result came about, for the foot of a document. In a report, each section has its own. */
export const footnotesOf = ({ answer, sections }: Material): string[] =>
  answer.grounded && !sections ? [answer.basis, ...answer.notes] : [];

export function draftOf(material: Material, file: string, language: Language): Draft {
  const stem = file.replace(/\.[^.]*$/, '').replace(/[_-]+/g, ' ');
  const title = material.title ?? stem.charAt(0).toUpperCase() + stem.slice(1);
  return { ...material, file, title, language };
}

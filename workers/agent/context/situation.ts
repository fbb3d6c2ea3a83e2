import type { Language } from '../../contracts/answer.ts';
import { mentionedCells, mentionedColumns } from '../tables/mentions.ts';
import type { Condition } from '../tables/query-schema.ts';
import type { Column } from '../tables/table.ts';
import type { Content, TableFile } from '../workspace/readers/reader.ts';
import type { Hit } from '../workspace/search-index.ts';
import type { Snapshot } from '../workspace/workspace.ts';
import { wordsOf } from '../text/words.ts';
import { fileMentions, stemWords } from './file-names.ts';

/** How many files a prompt names. The rest stay within reach of search, or of being named. */
const MOST_FILES = 6;

export interface TableLead {
  file: TableFile;
  columns: Column[];
  cells: Condition[];
}

/** What code found by looking before the model is asked. These are candidates, never verdicts. */
export interface Situation {
  request: string;
  /** The request without file names, for matching against what files hold. */
  subject: string;
  language: Language;
  files: Content[];
  /** The files that a prompt offers, likeliest first. */
  candidates: Content[];
  named: string[];
  hinted: string[];
  /** File names in the request that no file has: files to write, or files that are missing. */
  absent: string[];
  tables: TableLead[];
  hits: Hit[];
  hasBridge: boolean;
}

/** Of a workbook: the sheets whose names the request uses, or else all. */
function partsOf(mentioned: string[], files: Content[], request: string): string[] {
  const words = ` ${wordsOf(request).join(' ')} `;
  return mentioned.flatMap((name) => {
    const all = files.filter(({ file }) => file === name);
    const spoken = all.filter(({ part }) => part && words.includes(` ${wordsOf(part).join(' ')} `));
    return (spoken.length > 0 ? spoken : all).map((content) => content.name);
  });
}

export function survey(
  { text, language }: { text: string; language: Language },
  { files, index }: Snapshot,
  hasBridge: boolean,
): Situation {
  const names = files.map((file) => file.name);
  const mentions = fileMentions(text, [...new Set(files.map(({ file }) => file))]);
  const { absent, rest: subject } = mentions;
  const named = partsOf(mentions.named, files, subject);
  const hinted = partsOf(mentions.hinted, files, subject);
  const strength = (lead: TableLead) => lead.columns.length + lead.cells.length;
  const tables = files
    .filter((file) => file.kind === 'table')
    .map((file) => ({
      file,
      columns: mentionedColumns(file.table, subject),
      cells: mentionedCells(file.table, subject),
    }))
    .sort((a, b) => strength(b) - strength(a));
  // A document's title is bound to match the request that asks for it, which says nothing.
  const titles = files.flatMap(({ kind, name }) =>
    kind === 'document' && hinted.includes(name) ? stemWords(name) : [],
  );
  const query = wordsOf(subject).filter((word) => !titles.includes(word));
  const hits = index.search(query.join(' '), 20).filter((hit) => hit.shared > 0);
  const leads = tables.filter((lead) => strength(lead) > 0).map((lead) => lead.file.name);
  const likeliest = new Set([
    ...(named.length > MOST_FILES ? leads.filter((name) => named.includes(name)) : []),
    ...named,
    ...hinted,
    ...leads,
    ...hits.map((hit) => hit.passage.file),
    ...names,
  ]);
  const candidates = [...likeliest]
    .slice(0, MOST_FILES)
    .flatMap((name) => files.find((file) => file.name === name) ?? []);
  return {
    request: text,
    subject,
    language,
    files,
    candidates,
    named,
    hinted,
    absent,
    tables,
    hits,
    hasBridge,
  };
}

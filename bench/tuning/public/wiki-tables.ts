/** The training split of WikiTableQuestions gives answers. This finds the queries. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { survey } from '../../../workers/agent/context/situation.ts';
import { wideTerms } from '../../../workers/agent/decisions/wide-terms.ts';
import { wordsOf } from '../../../workers/agent/text/words.ts';
import { attempt } from '../../../workers/contracts/failure.ts';
import { workspaceOf } from '../episode.ts';
import { headsOf } from './heads.ts';
import { Ranker, type Puzzle } from './ranker.ts';
import { rightReadings } from './readings.ts';
import { selectionsOf } from './selections.ts';

const MOST_ROWS = 120;
const PARTS = 3;

export interface WikiQuestion {
  question: string;
  answer: string;
  /** Its path within the data set. */
  table: string;
  /** The likeliest that gives the answer; null if none does. */
  query: string | null;
  /** Of that query, against the ranker's own first choice: from 0 to 1. */
  odds: number;
}

/** As plain CSV: the set escapes with backslashes. */
export async function wikiTable(folder: string, path: string): Promise<string> {
  const text = await readFile(join(folder, path), 'utf8');
  return Papa.unparse(Papa.parse<string[]>(text.trim(), { escapeChar: '\\', delimiter: ',' }).data);
}

async function trainingSplit(folder: string): Promise<WikiQuestion[]> {
  const [, ...lines] = (await readFile(join(folder, 'data/training.tsv'), 'utf8'))
    .trim()
    .split('\n');
  return lines.map((line) => {
    const [, question = '', table = '', answer = ''] = line.split('\t');
    return { question, table, answer: answer.replaceAll('\\n', ' '), query: null, odds: 0 };
  });
}

export async function labelWikiTables(
  folder: string,
  onProgress: (done: number, total: number) => void,
): Promise<WikiQuestion[]> {
  const questions = await trainingSplit(folder);
  const paths = [...new Set(questions.map(({ table }) => table))];
  const ranker = new Ranker();
  const solved: { item: WikiQuestion; puzzle: Puzzle; spell: (reading: number[]) => string }[] = [];
  for (const [done, path] of paths.entries()) {
    onProgress(done, paths.length);
    const read = await attempt(async () =>
      (await workspaceOf({ 't.csv': await wikiTable(folder, path) })).snapshot(),
    );
    const [file] = read.ok ? read.value.files : [];
    if (!read.ok || file?.kind !== 'table' || file.table.rowCount > MOST_ROWS) continue;
    for (const item of questions.filter(({ table }) => table === path)) {
      const request = { text: item.question, language: 'en', bridge: null, earlier: [] } as const;
      const terms = wideTerms(survey(request, read.value), file.name);
      const asked = wordsOf(item.question);
      const [heads, selections] = [headsOf(terms, asked), selectionsOf(terms, asked)];
      const right = rightReadings(terms, heads, selections, item);
      if (right.length === 0) continue;
      const [starts, wheres] = [
        heads.map(({ spell }) => spell('\0')),
        selections.map(({ text }) => text),
      ];
      const spell = ([head = 0, selection = 0]: number[]) => {
        const text = starts[head]?.replace('\0', () => wheres[selection] ?? '') ?? '';
        return wheres[selection] ? text : text.replace(/^find/, 'list');
      };
      solved.push({ item, spell, puzzle: ranker.puzzle(asked, heads, selections, right) });
    }
  }
  const inSetOrder = new Map(questions.map((item, at) => [item, at]));
  solved.sort((a, b) => (inSetOrder.get(a.item) ?? 0) - (inSetOrder.get(b.item) ?? 0));
  // A ranker is sure of whatever it was fitted on, so each part is labelled by one that lacks it.
  for (let part = 0; part < PARTS; part++) {
    ranker.fit(solved.filter((_, at) => at % PARTS !== part).map(({ puzzle }) => puzzle));
    for (const { item, puzzle, spell } of solved.filter((_, at) => at % PARTS === part)) {
      const { reading, odds } = ranker.best(puzzle);
      Object.assign(item, { query: spell(reading), odds });
    }
  }
  return questions;
}

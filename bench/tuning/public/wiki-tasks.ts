import { readFile } from 'node:fs/promises';
import type { Lesson } from '../episode.ts';
import { splitOf, type Split } from '../material.ts';
import { fileName } from '../sheet.ts';
import type { Stage } from '../stage.ts';
import { wikiTable, type WikiQuestion } from './wiki-tables.ts';

/** A count or a yes is often right by chance, so it takes better odds to be believed. */
const leastOdds = (answer: string) => (/^(\d|1\d|yes|no)$/i.test(answer) ? 0.25 : 0.04);

/** Every question teaches the way to the table. One whose query is believed also teaches that. */
export async function wikiTasks(
  folder: string,
  labels: string,
  split: Split,
): Promise<((stage: Stage) => Promise<Lesson[]>)[]> {
  const questions = JSON.parse(await readFile(labels, 'utf8')) as WikiQuestion[];
  const isBelieved = ({ odds, answer }: WikiQuestion) => odds >= leastOdds(answer);
  return questions
    .filter((item, at) => splitOf(item.table) === split && (isBelieved(item) || at % 4 === 0))
    .map((item) => async (stage) => {
      const { chance } = stage;
      const file = fileName(
        chance.pick(['table', 'data', 'list', `${chance.whole(1, 999)} ${chance.whole(1, 999)}`]),
        'csv',
        chance,
      );
      const files = {
        ...stage.clutter('en', 0, chance.is(0.15) ? 1 : 0),
        [file]: await wikiTable(folder, item.table),
      };
      const replies = {
        route: `query ${file}`,
        'table-query': () => (isBelieved(item) ? item.query : null),
      };
      return stage.play(files, { request: item.question, language: 'en', replies });
    });
}

import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import type { Language } from '../../../workers/contracts/answer.ts';
import { splitOf, type Split } from '../material.ts';
import { undivided } from '../plans/planned.ts';
import { fileName } from '../sheet.ts';
import type { Source, Stage } from '../stage.ts';
import type { German } from './german.ts';
import { wikiTable, type WikiQuestion } from './wiki-tables.ts';

/** A count or a yes is often right by chance, so it takes better odds to be believed. */
const leastOdds = (answer: string) => (/^(\d|1\d|yes|no)$/i.test(answer) ? 0.25 : 0.04);

const isBelieved = ({ odds, answer }: WikiQuestion) => odds >= leastOdds(answer);

const labelsAt = async (path: string) => JSON.parse(await readFile(path, 'utf8')) as WikiQuestion[];

const rowsOf = (csv: string) => Papa.parse<string[]>(csv, { delimiter: ',' }).data;

const isWords = (heading: string) => /^\p{L}{3}[\p{L} ]*$/u.test(heading);

/** All that the German copy needs translated: the questions, and the tables' headings. */
export async function wikiTexts(folder: string, labels: string): Promise<string[]> {
  const believed = (await labelsAt(labels)).filter(isBelieved);
  const texts = believed.map(({ question }) => question);
  for (const table of new Set(believed.map(({ table }) => table)))
    texts.push(...(rowsOf(await wikiTable(folder, table))[0] ?? []).filter(isWords));
  return texts;
}

interface Labelled {
  csv: string;
  query: string | null;
}

export function withGermanHeadings({ csv, query }: Labelled, german: German): Labelled {
  const [english = [], ...rows] = rowsOf(csv);
  const headings: string[] = [];
  for (const heading of english) {
    const word = (isWords(heading) && german.get(heading)) || '';
    const isFree = ![...english, ...headings].includes(word);
    headings.push(isWords(word) && isFree && word.length < 3 * heading.length ? word : heading);
  }
  const renamed = (name: string) => `[${headings[english.indexOf(name)] ?? name}]`;
  return {
    csv: Papa.unparse([headings, ...rows]),
    query: query?.replace(/\[([^\]]+)\]/g, (_, name: string) => renamed(name)) ?? null,
  };
}

async function play(stage: Stage, request: string, language: Language, { csv, query }: Labelled) {
  const { chance } = stage;
  const numbered = `${chance.whole(1, 999)} ${chance.whole(1, 999)}`;
  const file = fileName(chance.pick(['table', 'data', 'list', numbered]), 'csv', chance);
  const files = { ...stage.clutter(language, 0, chance.is(0.15) ? 1 : 0), [file]: csv };
  const replies = { route: `query ${file}`, 'table-query': () => query };
  const lessons = await stage.play(files, { request, language, replies });
  return [...lessons, ...(await undivided(request, language, files, chance))];
}

/** Every question teaches the way to the table. One whose query is believed also teaches that. */
export async function wikiTasks(folder: string, labels: string, split: Split): Promise<Source[]> {
  return (await labelsAt(labels))
    .filter((item, at) => splitOf(item.table) === split && (isBelieved(item) || at % 4 === 0))
    .map((item) => async (stage) => {
      const csv = await wikiTable(folder, item.table);
      return play(stage, item.question, 'en', { csv, query: isBelieved(item) ? item.query : null });
    });
}

/** The cells stay English. A question that no longer names its cell cannot be taught, and is dropped. */
export async function germanWikiTasks(
  folder: string,
  labels: string,
  split: Split,
  german: German,
): Promise<Source[]> {
  return (await labelsAt(labels))
    .filter((item) => splitOf(item.table) === split && isBelieved(item))
    .flatMap(({ question, table, query }): Source[] => {
      const request = german.get(question);
      if (!request || request === question) return [];
      const source: Source = async (stage) => {
        const english = { csv: await wikiTable(folder, table), query };
        const labelled = stage.chance.is(0.8) ? withGermanHeadings(english, german) : english;
        return play(stage, request, 'de', labelled);
      };
      return [source];
    });
}

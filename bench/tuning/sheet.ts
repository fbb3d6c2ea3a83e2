/** One table, drawn from a domain. */
import Papa from 'papaparse';
import type { Language } from '../../workers/contracts/answer.ts';
import { cellsOf, type Cell } from './cells.ts';
import type { Chance } from './chance.ts';
import { inLanguage, listIn, type Block } from './material.ts';

export interface SheetColumn {
  key: string;
  heading: string;
  spec: string;
  cells: Cell[];
}

export interface Sheet {
  domain: Block;
  file: string;
  language: Language;
  columns: SheetColumn[];
}

const STYLES: ((heading: string) => string)[] = [
  (heading) => heading.toLowerCase().replaceAll(' ', '_'),
  (heading) => heading.toUpperCase(),
  (heading) => heading.toLowerCase(),
];
const BLAND_NAMES = [
  'data',
  'export',
  'table1',
  'Mappe1',
  'sheet',
  'download',
  'liste',
  'final_v2',
];

export function fileName(words: string, ending: string, chance: Chance): string {
  const stem = words.match(/[\p{L}\p{N}]+/gu)?.join(chance.pick(['-', '_'])) ?? 'file';
  return `${stem}${chance.is(0.2) ? `-${chance.whole(1, 2026)}` : ''}.${ending}`;
}

export function drawSheet(domain: Block, language: Language, chance: Chance): Sheet {
  const rows = chance.whole(10, 18);
  const style = chance.is(0.2) ? chance.pick(STYLES) : (heading: string) => heading;
  const taken = new Set<string>();
  const columns = domain.lines('col').map(([key = '', en, de, spec = '']) => {
    const free = listIn(inLanguage(language, [en, de])).filter((name) => !taken.has(name));
    const heading = free.length > 0 ? chance.pick(free) : key;
    taken.add(heading);
    return { key, spec, heading: style(heading), cells: cellsOf(spec, rows, language, chance) };
  });
  const name = chance.is(0.25) ? chance.pick(BLAND_NAMES) : inLanguage(language, domain.head);
  return {
    ...{ domain, language, file: fileName(name, 'csv', chance) },
    columns: chance.is(0.4) ? chance.shuffled(columns) : columns,
  };
}

export function csvOf({ columns, language }: Sheet): string {
  const fields = columns.map(({ heading }) => heading);
  const data = (columns[0]?.cells ?? []).map((_, row) =>
    columns.map(({ cells }) => cells[row]?.text),
  );
  return Papa.unparse({ fields, data }, { delimiter: language === 'de' ? ';' : ',' });
}

/** Fills a table pattern's slots, and spells its reply with the terms that the agent offers. */
import type { Situation } from '../../workers/agent/context/situation.ts';
import { wideTerms } from '../../workers/agent/decisions/wide-terms.ts';
import { rangesIn } from '../../workers/agent/tables/ranges.ts';
import type { Language } from '../../workers/contracts/answer.ts';
import { formatOf, kindOf, spellDay, spellNumber, valuesIn, type Cell } from './cells.ts';
import type { Chance } from './chance.ts';
import { Unteachable } from './episode.ts';
import { filled, inLanguage, slotsIn } from './material.ts';
import type { Sheet, SheetColumn } from './sheet.ts';

/** A request with slots, and its reply with the columns' keys. */
export interface Pattern {
  wording: string;
  reply: string;
  /** What a date's slot `range` stands for, as "Q2 {year}". */
  range?: string;
}

export interface TableTask {
  request: string;
  /** The cells that the request names, by slot. */
  named: Record<string, { column: SheetColumn; cell: Cell }>;
  reply(situation: Situation): string;
}

interface Filling {
  said: string;
  /** The ways in which a condition may spell it. */
  spelled: string[];
}

const CONDITION = /\[(\w+)\] (!=|[<>]=?|=) (\{[\w.]+\}|'[^']*'|-?\d+(?:\.\d+)?)/g;
const SMALL_NUMBERS = {
  en: ['two', 'three', 'four', 'five'],
  de: ['zwei', 'drei', 'vier', 'fünf'],
};

function period(date: Date, part: string, language: Language, chance: Chance): string {
  if (part === 'year') return String(date.getUTCFullYear());
  if (part !== 'month') return spellDay(date, language, chance.whole(0, 3));
  const year = chance.is(0.2) ? 'numeric' : undefined;
  return formatOf(language, { month: 'long', year, timeZone: 'UTC' }).format(date);
}

function filling(
  { spec }: SheetColumn,
  cell: Cell,
  part: string,
  isExact: boolean,
  language: Language,
  chance: Chance,
): Filling {
  if (cell.date) {
    const said = period(cell.date, part, language, chance);
    return { said, spelled: [`'${said}'`] };
  }
  if (cell.number !== undefined) {
    const isRound = !isExact && kindOf(spec) !== 'year' && chance.is(0.8);
    const number = isRound ? Number(cell.number.toPrecision(2)) : cell.number;
    const said = spellNumber(number, String(number).split('.')[1]?.length ?? 0, language);
    return { said, spelled: [`'${cell.text}'`, String(number)] };
  }
  const words = cell.text.split(' ');
  const short = kindOf(spec) === 'person' ? chance.pick(words) : (words[0] ?? '');
  const said =
    /^(person|company)$/.test(spec) && short.length > 3 && chance.is(0.35) ? short : cell.text;
  return { said: chance.is(0.25) ? said.toLowerCase() : said, spelled: [`'${cell.text}'`] };
}

export function tableTask(
  { wording, reply, range = '' }: Pattern,
  sheet: Sheet,
  language: Language,
  chance: Chance,
): TableTask {
  const columnOf = (key: string) => {
    const column = sheet.columns.find((it) => it.key === key || `${it.key}2` === key);
    if (!column) throw new Unteachable(`no such column: ${key}`);
    return column;
  };
  const limit = chance.whole(2, 5);
  const named: TableTask['named'] = {};
  const fillings: Record<string, Filling> = {};
  for (const slot of new Set(
    slotsIn(wording)
      .filter((name) => name !== 'n')
      .sort(),
  )) {
    const [key = '', part = ''] = slot.split('.');
    const column = columnOf(key);
    const first = named[slot.replace(key, column.key)]?.cell;
    // Of two limits, the second is the upper.
    const isAfter = (cell: Cell) =>
      Number(cell.date ?? cell.number ?? 1) > Number(first?.date ?? first?.number ?? -Infinity);
    const free = column.cells.filter((cell) => cell.text !== first?.text && isAfter(cell));
    if (free.length === 0) throw new Unteachable('no second value');
    named[slot] = { column, cell: chance.pick(free) };
    const said = filled(range, { year: String(named[slot].cell.date?.getUTCFullYear()) });
    const spelled = rangesIn(said).map((it) => `'${it.spelled}'`);
    fillings[slot] =
      part === 'range'
        ? { said, spelled }
        : filling(column, named[slot].cell, part, reply.includes(` = {${slot}}`), language, chance);
  }
  const said = Object.fromEntries(Object.entries(fillings).map(([slot, it]) => [slot, it.said]));
  const n = chance.is(0.3) ? SMALL_NUMBERS[language][limit - 2] : String(limit);

  const spellingsOf = ({ spec }: SheetColumn, value: string) => {
    const kind = valuesIn(spec).find(([en]) => `'${en}'` === value);
    return kind
      ? [`'${inLanguage(sheet.language, kind)}'`]
      : (fillings[value.slice(1, -1)]?.spelled ?? [`'${value}'`, value]);
  };
  return {
    named,
    request: filled(wording, { ...said, n }),
    reply(situation) {
      const { conditions } = wideTerms(situation, situation.lastResult?.name ?? sheet.file);
      const conditionOf = (key: string, is: string, value: string) => {
        const column = columnOf(key);
        const texts = spellingsOf(column, value).map((it) => `[${column.heading}] ${is} ${it}`);
        const partial = { '=': 'contains', '!=': 'lacks' }[is];
        const term =
          conditions.find(({ text }) => texts.includes(text)) ??
          conditions.find(
            ({ condition: it }) =>
              it.column === column.heading &&
              it.is === partial &&
              texts[0]?.includes(it.value, column.heading.length),
          );
        if (!term) throw new Unteachable(`no such condition: ${texts[0]}`);
        return term.text;
      };
      const done: string[] = [];
      return filled(reply, { n: String(limit) })
        .replace(
          CONDITION,
          (_, key: string, is: string, value: string) =>
            `<${done.push(conditionOf(key, is, value)) - 1}>`,
        )
        .replace(/\[(\w+)\]/g, (_, key: string) => `[${columnOf(key).heading}]`)
        .replace(/<(\d)>/g, (_, at: string) => done[Number(at)] ?? '');
    },
  };
}

/** Requests on a table, with the slots for its cells still open. */
import type { Language } from '../../workers/contracts/answer.ts';
import type { Chance } from './chance.ts';
import { Unteachable } from './episode.ts';
import { filled, inLanguage, listIn } from './material.ts';
import type { Sheet, SheetColumn } from './sheet.ts';
import { sloppily } from './sloppy.ts';
import type { Stage } from './stage.ts';
import type { Pattern } from './table-task.ts';

/** With some of its phrases swapped for others that mean the same. */
export function reworded(wording: string, language: Language, { chance, material }: Stage): string {
  let text = wording;
  for (const [phrase = '', others] of material.wordings('same-as', language)) {
    if (!text.includes(phrase) || !chance.is(0.35)) continue;
    const whole = new RegExp(`(?<![\\p{L}{])${phrase}(?![\\p{L}'])`, 'u');
    text = text.replace(whole, chance.pick(listIn(others)));
  }
  return text;
}

const BEFORE_PHRASE =
  /(?= (?:for|by|per|with|whose|that|where|have|has|are|is|für|je|pro|nach|mit|bei|haben|hat|de[nr]|die|das) )|(?=[,?.]\s*$)|$/g;

/** With the file's name at a place where a phrase may stand. */
export function withSource(
  request: string,
  file: string,
  language: Language,
  stage: Stage,
): string {
  const { index } = stage.chance.pick([...request.replace(/[?.]$/, '').matchAll(BEFORE_PHRASE)]);
  const phrase = filled(stage.tidyWording('source-phrase', language)[0], { file });
  return `${request.slice(0, index)} ${phrase}${request.slice(index)}`
    .replace(' ,', ',')
    .replace(/,(?=[?.]?$)/, '');
}

export function ownPattern(key: string, sheet: Sheet, language: Language, stage: Stage): Pattern {
  const { chance } = stage;
  const [english, german = '', reply = ''] = chance.pick(sheet.domain.lines(key));
  const wording = reworded(inLanguage(language, [english, german]), language, stage);
  return { wording: sloppily(wording, language, chance), reply };
}

/** Its heading or, now and then, one that it might have had and that no other column might. */
function calledBy(column: SheetColumn | undefined, { domain, language }: Sheet, chance: Chance) {
  const namesOf = (isOwn: boolean) =>
    domain
      .lines('col')
      .filter(([key]) => (key === column?.key) === isOwn)
      .flatMap(([, ...names]) => listIn(inLanguage(language, names)));
  const free = namesOf(true).filter((name) => !namesOf(false).includes(name));
  const name = free.length > 0 && chance.is(0.45) ? chance.pick(free) : (column?.heading ?? '');
  return name.replaceAll('_', ' ').replace(/ \(.*/, '');
}

/** A wording that fits any table, because it names the columns by their headings. */
export function generalPattern(
  [wording, reply = '']: [string, ...string[]],
  sheet: Sheet,
  { chance }: Stage,
  settled: Partial<Record<'N' | 'C' | 'K' | 'D', SheetColumn>> = {},
): Pattern {
  const any = (fits: RegExp) => chance.shuffled(sheet.columns).find(({ spec }) => fits.test(spec));
  const roles = {
    N: any(/^(int|decimal|money)/),
    C: any(/^kinds/),
    K: any(/^(person|names|company|code|city)/),
    D: any(/^date/),
    ...settled,
  };
  const keyOf = (role: string) => {
    const key = roles[role as keyof typeof roles]?.key;
    if (key === undefined) throw new Unteachable(`the table has no column for: ${role}`);
    return key;
  };
  const headings = { figure: 'N', group: 'C', label: 'K' } as const;
  const values: Record<string, string> = {
    value: 'C',
    value2: 'C2',
    number: 'N',
    number2: 'N2',
    name: 'K',
    name2: 'K2',
    day: 'D.day',
    day2: 'D2.day',
    month: 'D.month',
    year: 'D.year',
  };
  const open = (text: string) =>
    text.replace(/\{(\w+)\}/g, (slot, name: string) => {
      const role = values[name];
      if (role) return `{${keyOf(role.slice(0, 1))}${role.slice(1)}}`;
      const column = Object.entries(headings).find(([it]) => it === name)?.[1];
      if (!column || !keyOf(column)) return slot;
      const heading = calledBy(roles[column], sheet, chance);
      return chance.is(0.5) ? heading.toLowerCase() : heading;
    });
  return {
    wording: open(wording),
    reply: open(reply).replace(/\[([NCKD])\]/g, (_, role: string) => `[${keyOf(role)}]`),
  };
}

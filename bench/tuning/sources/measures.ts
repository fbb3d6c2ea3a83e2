/** Questions that name a column by a verb, an adjective or a compound: "wiegt", "am schwersten". */
import type { Language } from '../../../workers/contracts/answer.ts';
import { kindOf } from '../cells.ts';
import type { Chance } from '../chance.ts';
import { Unteachable } from '../episode.ts';
import { blockOf, filled, inLanguage, listIn, slotsIn, type Block } from '../material.ts';
import { generalPattern, reworded } from '../patterns.ts';
import { drawSheet } from '../sheet.ts';
import { sloppily, varied } from '../sloppy.ts';
import type { Source, Stage } from '../stage.ts';
import { tableTask } from '../table-task.ts';
import { asked } from './tables.ts';

const UNANSWERABLE = 0.17;
/** These are filled from the table. */
const CELL_SLOTS = /^(?:name2?|value2?|number2?|day|month|year|n)$/;
const SUMS = /^(?:total|percent)|ORDER BY SUM/;

const GENDERS: Record<string, Record<string, string>> = {
  der: { which: 'welcher', acc: 'den', dat: 'dem', ending: 'en', whichAcc: 'welchen' },
  die: { which: 'welche', acc: 'die', dat: 'der', ending: 'e', whichAcc: 'welche' },
  das: { which: 'welches', acc: 'das', dat: 'dem', ending: 'e', whichAcc: 'welches' },
};

/** The slots that each line of a block fills, in the order of its forms. */
const FORMS: Record<string, string[]> = {
  thing: ['thing', 'things'],
  where: ['where'],
  noun: ['noun'],
  verb: ['does', 'do'],
  more: ['big', 'bigger', 'biggest'],
  less: ['small', 'smaller', 'smallest'],
  unit: ['unit'],
  counted: ['counted'],
  done: ['done'],
};

function wordsIn(block: Block, language: Language, chance: Chance): Record<string, string> {
  const words: Record<string, string> = {};
  for (const [key, slots] of Object.entries(FORMS)) {
    const options = listIn(inLanguage(language, block.lines(key)[0] ?? []));
    for (const [at, form] of (options.length > 0
      ? chance.pick(options).split(', ')
      : []
    ).entries()) {
      const [, article = '', word = form] = /^(der|die|das) (.*)/.exec(form) ?? [];
      const slot = slots[at] ?? key;
      words[slot] = word;
      words[`${slot}.joined`] = word.toLowerCase();
      words[`${slot}.dative`] = /(?:e|el|er)$/.test(word) ? `${word}n` : word;
      if (!article) continue;
      for (const [name, it] of Object.entries({ the: article, ...GENDERS[article] }))
        words[`${slot}.${name}`] = it;
    }
  }
  return words;
}

function domainOf(subject: Block, measures: Block[]): Block {
  const columns = measures.map((it) => [it.head[0], ...(it.lines('heading')[0] ?? []), it.head[1]]);
  const lines = [...subject.lines('col'), ...columns].map((it) => `col: ${it.join(' | ')}`);
  return blockOf([`table: ${subject.head.join(' | ')}`, ...lines].join('\n'));
}

function wordingFor(subject: Block, measure: Block, language: Language, stage: Stage) {
  const { chance, material } = stage;
  const isPerson = subject.lines('col')[0]?.[3] === 'person';
  const words: Record<string, string> = {
    ...wordsIn(subject, language, chance),
    ...wordsIn(measure, language, chance),
    who: inLanguage(language, isPerson ? ['who', 'wer'] : ['what', 'was']),
  };
  const fits = ([wording = '', reply = '']: string[]) =>
    slotsIn(wording).every((slot) => slot in words || CELL_SLOTS.test(slot)) &&
    (measure.head[2] === 'sum' || !SUMS.test(reply));
  const general = material.wordings('by-measure', language).filter(fits);
  const own = measure.lines('ask').map((ask) => [inLanguage(language, ask), ask[2] ?? '']);
  const some = own.length > 0 && (general.length === 0 || chance.is(0.25)) ? own : general;
  if (some.length === 0) throw new Unteachable('no wording fits the measure');
  const [wording = '', reply = ''] = chance.pick(some);
  const said = filled(varied(wording, chance), words)
    .replace(/\bbei dem\b/, 'beim')
    .replace(/\ban dem\b/, 'am')
    .replace(/^./u, (it) => it.toUpperCase());
  return [sloppily(reworded(said, language, stage), language, chance), reply] as [string, string];
}

export const measureQuestion: Source = (stage) => {
  const { chance, material } = stage;
  const language = chance.is(0.8) ? 'de' : 'en';
  const subject = chance.pick(material.subjects);
  const names = listIn(subject.lines('has')[0]?.[0]);
  const all = material.measures.filter(({ head }) => names.includes(head[0] ?? ''));
  const measures = chance.some(all, chance.whole(3, 5));
  const measure = chance.pick(measures);
  const sheet = drawSheet(
    domainOf(subject, measures),
    chance.is(0.1) ? chance.language() : language,
    chance,
  );
  const columnOf = (key?: string) => sheet.columns.find((it) => it.key === key);
  const column = columnOf(measure.head[0]);
  const roles = {
    ...{ K: columnOf('Label'), C: columnOf('Group') },
    [kindOf(column?.spec ?? '') === 'date' ? 'D' : 'N']: column,
  };
  const wording = wordingFor(subject, measure, language, stage);
  const task = tableTask(generalPattern(wording, sheet, stage, roles), sheet, language, chance);
  const others = sheet.columns.filter((it) => it !== column);
  const lacking = chance.is(UNANSWERABLE) ? { ...sheet, columns: others } : null;
  return asked(task, sheet, lacking, language, stage);
};

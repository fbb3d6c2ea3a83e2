/** Table questions with a twist: a value from an earlier step, rows called by their file's name, a quarter, or spending with no minus sign. */
import { echoedIn } from '../../../workers/agent/text/echoes.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import { isNumeric, kindOf } from '../cells.ts';
import { Unteachable, type Scene } from '../episode.ts';
import { withoutRow } from '../lacking.ts';
import { filled, slotsIn } from '../material.ts';
import { generalPattern, ownPattern, withSource } from '../patterns.ts';
import { fileName, type Sheet } from '../sheet.ts';
import { varied } from '../sloppy.ts';
import type { Source, Stage } from '../stage.ts';
import { tableTask, type Pattern } from '../table-task.ts';
import { asked, filesAround, forPayments, sheetFor } from './tables.ts';

const TRIES = 8;
/** Parts a step's words from the value that it is handed. */
const MARK = '\u0000';
const AROUND_NUMBERS = {
  en: ['#', '#', '#', '# euros', '$#', '£#', 'EUR #', '# in total', 'up to #'],
  de: ['#', '#', '#', '# Euro', '# €', 'bei #', 'höchstens #', '# Stück'],
};

function drawn(key: string, fits: (pattern: Pattern) => boolean, language: Language, stage: Stage) {
  for (let tries = 0; tries < TRIES; tries++) {
    const sheet = sheetFor(stage, language);
    const patterns = Array.from({ length: TRIES }, () => ownPattern(key, sheet, language, stage));
    const pattern = patterns.find(fits);
    if (pattern) return { sheet, pattern };
  }
  throw new Unteachable('no wording fits');
}

/** One of its values is only pointed at. */
function pointing({ wording, reply }: Pattern, sheet: Sheet, language: Language, stage: Stage) {
  const { chance, material } = stage;
  const slot = chance.pick(slotsIn(wording).filter((it) => it !== 'n'));
  const [key = '', part] = slot.split('.');
  const column = sheet.columns.find((it) => it.key === key);
  const own = kindOf(column?.spec ?? '');
  const kind = part ?? (isNumeric(column?.spec ?? '') ? 'number' : own === 'person' ? own : 'text');
  const pointers = material.wordings('pointer', language).filter(([, it]) => it === kind);
  if (!column || pointers.length === 0) throw new Unteachable('nothing points at that');
  const pointer = filled(varied(chance.pick(pointers)[0] ?? '', chance), {
    heading: column.heading,
  });
  return { reply, wording: `${wording.replace(`{${slot}}`, pointer)}${MARK}{${slot}}` };
}

const hasValue = ({ wording, reply }: Pattern) =>
  /\{[A-Z]/.test(wording) && reply.includes('WHERE');

function handedPattern(sheet: Sheet, language: Language, stage: Stage): Pattern {
  const [wording, reply = ''] = stage.tidyWording('handed-query', language);
  return generalPattern([`${wording}${MARK}{${slotsIn(reply)[0]}}`, reply], sheet, stage);
}

export const handedQuestion: Source = (stage) => {
  const { chance } = stage;
  const language = chance.is(0.65) ? 'de' : 'en';
  const key = chance.is(0.08) ? 'chart' : 'ask';
  const { sheet, pattern } = drawn(key, hasValue, language, stage);
  const whole =
    key === 'ask' && chance.is(0.3)
      ? handedPattern(sheet, language, stage)
      : pointing(pattern, sheet, language, stage);
  return handedOn(key, whole, sheet, language, stage);
};

function handedOn(key: string, whole: Pattern, sheet: Sheet, language: Language, stage: Stage) {
  const { chance } = stage;
  const task = tableTask(whole, sheet, language, chance);
  const [question = '', said = ''] = task.request.split(MARK);
  const value = /^[\d.,]+$/.test(said)
    ? chance.pick(AROUND_NUMBERS[language]).replace('#', said)
    : said;
  const request = chance.is(0.35) ? withSource(question, sheet.file, language, stage) : question;
  const query = (scene: Scene) => forPayments(task.reply(scene.situation), scene);
  return stage.play(filesAround(sheet, stage), {
    ...{ request, language, handed: [{ step: '', value }], earlier: [] },
    replies:
      key === 'chart'
        ? { goal: 'chart', route: `chart ${sheet.file}`, chart: query }
        : { route: `query ${sheet.file}`, 'table-query': query },
  });
}

/** A question on a table, and the kind of value that it only points at, if it does. */
export function questionAfter(isPointing: boolean, language: Language, stage: Stage) {
  const { chance } = stage;
  const { sheet, pattern } = drawn('ask', hasValue, language, stage);
  const general = () =>
    isPointing
      ? handedPattern(sheet, language, stage)
      : generalPattern(stage.wording('query', language), sheet, stage);
  const plain = chance.is(0.5)
    ? pattern
    : generalPattern(stage.wording('query', language), sheet, stage);
  const whole = chance.is(0.25)
    ? general()
    : isPointing
      ? pointing(plain, sheet, language, stage)
      : plain;
  const task = tableTask(whole, sheet, language, chance);
  const [question = ''] = task.request.split(MARK);
  const slot = slotsIn(whole.wording).at(-1) ?? '';
  const text = chance.is(0.55) ? withSource(question, sheet.file, language, stage) : question;
  return { text, sheet, column: task.named[slot]?.column };
}

/** The rows are called what the file is called, and no column says so. */
export const namedRows: Source = (stage) => {
  const { chance } = stage;
  const language = chance.is(0.6) ? 'de' : 'en';
  const [things] = stage.tidyWording('row-noun', language);
  const drawn = sheetFor(stage, language);
  if (drawn.columns.some(({ heading }) => echoedIn(heading, [things]).length > 0))
    throw new Unteachable('a column has that name');
  const sheet = { ...drawn, file: fileName(things.toLowerCase(), 'csv', chance) };
  const [wording, reply = ''] = stage.wording('named-rows', language);
  const K = sheet.columns.find(({ spec }) => /^(person|first|company)/.test(spec));
  const pattern = generalPattern([filled(wording, { things }), reply], sheet, stage, { K });
  const isHanded = chance.is(0.3) && /\{[A-Z]/.test(pattern.wording);
  if (isHanded)
    return handedOn('ask', pointing(pattern, sheet, language, stage), sheet, language, stage);
  const task = tableTask(pattern, sheet, language, chance);
  return asked(
    task,
    sheet,
    chance.is(0.08) ? withoutRow(sheet, pattern, task) : null,
    language,
    stage,
  );
};

const MONTH = /\{(\w+)\.month\}/;

export const quarterQuestion: Source = (stage) => {
  const language = stage.chance.language();
  const isByMonth = ({ wording, reply }: Pattern) =>
    /month|monat/i.test(wording.replace(MONTH, '')) && reply.includes('MONTH(');
  const isInMonth = ({ wording, reply }: Pattern) =>
    MONTH.test(wording) && / = \{\w+\.month/.test(reply);
  const { sheet, pattern } = drawn(
    'ask',
    stage.chance.is(0.25) ? isByMonth : isInMonth,
    language,
    stage,
  );
  const byQuarter = {
    wording: pattern.wording
      .replace(/month(?!\})/gi, 'quarter')
      .replace(/monat(lich)?/gi, (_, each) => (each ? 'quartalsweise' : 'Quartal')),
    reply: pattern.reply.replaceAll('MONTH(', 'QUARTER('),
  };
  const range = stage.tidyWording('quarter', language)[0];
  const ranged = (text: string) => text.replace(MONTH, '{$1.range}');
  const inQuarter = { wording: ranged(pattern.wording), reply: ranged(pattern.reply), range };
  const task = tableTask(isByMonth(pattern) ? byQuarter : inQuarter, sheet, language, stage.chance);
  return asked(task, sheet, null, language, stage);
};

/** Where no amount is negative, all of them are the spending. */
export const unsignedSpending: Source = (stage) => {
  const language = stage.chance.language();
  const moneyOf = ({ columns }: Sheet) => columns.filter(({ spec }) => kindOf(spec) === 'money');
  const sheet = Array.from({ length: TRIES }, () => sheetFor(stage, language)).find(
    (it) => moneyOf(it).length === 1 && !moneyOf(it)[0]?.spec.includes('-'),
  );
  if (!sheet) throw new Unteachable('no table has one amount');
  const wording = stage.wording('spending-query', language);
  const pattern = generalPattern(wording, sheet, stage, { N: moneyOf(sheet)[0] });
  return asked(tableTask(pattern, sheet, language, stage.chance), sheet, null, language, stage);
};

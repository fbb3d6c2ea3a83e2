import { tunedForm, UNKNOWN } from '../../../workers/agent/decisions/decision.ts';
import type { Query } from '../../../workers/agent/tables/query-schema.ts';
import { runQuery } from '../../../workers/agent/tables/query.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import { isNumeric, kindOf } from '../cells.ts';
import { afterShowing, Unteachable, type Scene } from '../episode.ts';
import { filled, inLanguage } from '../material.ts';
import { csvOf, drawSheet, type Sheet, type SheetColumn } from '../sheet.ts';
import { sloppily } from '../sloppy.ts';
import type { Files, Source, Stage } from '../stage.ts';
import { tableTask, type Pattern, type TableTask } from '../table-task.ts';
import { unlessFaulty } from '../unless-faulty.ts';

const OPPOSITES: Record<string, string> = {
  ...{ highest: 'lowest', lowest: 'highest', DESC: 'ASC', ASC: 'DESC' },
  ...{ 'which more': 'which less', 'which less': 'which more' },
};

/** The material ranks sums by their sign. Among payments the agent takes the largest for the highest. */
export function forPayments(reply: string, { situation, decision }: Scene): string {
  if (!/^which|ORDER BY SUM/.test(reply)) return reply;
  const reading = tunedForm(decision).parse(reply);
  if (reading.kind !== 'choice' || reading.choice.kind !== 'call') return reply;
  const query = { ...(reading.choice.input as Query), limit: undefined };
  const table = situation.tables.find(({ file }) => file.name === query.file)?.file.table;
  const value = table && unlessFaulty(() => runQuery(table, query).value);
  const figures =
    value?.kind === 'groups' ? value.groups : value?.kind === 'sides' ? value.sides : [];
  if (figures.length === 0 || figures.some(({ number }) => number.gt(0))) return reply;
  return reply.replace(
    /^(highest|lowest|which \w+)|\b(DESC|ASC)\b/g,
    (word) => OPPOSITES[word] ?? '',
  );
}

function sheetFor({ chance, material }: Stage, language: Language): Sheet {
  return drawSheet(
    chance.pick(material.tables),
    chance.is(0.12) ? chance.language() : language,
    chance,
  );
}

function filesAround(sheet: Sheet, stage: Stage): Files {
  const { chance } = stage;
  const [tables, documents] = [chance.is(0.3) ? chance.whole(1, 2) : 0, chance.is(0.35) ? 2 : 0];
  const note = {
    key: '',
    spec: '',
    heading: 'Info',
    cells: [{ text: stage.order(sheet.language) }],
  };
  const planted = chance.is(0.04) ? { ...sheet, columns: [...sheet.columns, note] } : sheet;
  return {
    ...stage.clutter(sheet.language, tables, documents, sheet.domain),
    [sheet.file]: csvOf(planted),
  };
}

function ownPattern(key: string, sheet: Sheet, language: Language, { chance }: Stage): Pattern {
  const fields = chance.pick(sheet.domain.lines(key));
  return {
    wording: sloppily(inLanguage(language, fields), language, chance),
    reply: fields[2] ?? '',
  };
}

/** A wording that fits any table, because it names the columns by their headings. */
function generalPattern(
  [wording, reply = '']: [string, ...string[]],
  { columns }: Sheet,
  { chance }: Stage,
): Pattern {
  const any = (fits: RegExp) => chance.shuffled(columns).find(({ spec }) => fits.test(spec));
  const roles = {
    N: any(/^(int|decimal|money)/),
    C: any(/^kinds/),
    K: any(/^(person|names|company|code|city)/),
    D: any(/^date/),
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
      const heading = roles[column]?.heading.replaceAll('_', ' ').replace(/ \(.*/, '') ?? '';
      return chance.is(0.5) ? heading.toLowerCase() : heading;
    });
  return {
    wording: open(wording),
    reply: open(reply).replace(/\[([NCKD])\]/g, (_, role: string) => `[${keyOf(role)}]`),
  };
}

function withoutRow(sheet: Sheet, { reply }: Pattern, { named }: TableTask): Sheet | null {
  const name = Object.values(named).find(({ column }) =>
    /^(person|company|city|code)$/.test(kindOf(column.spec)),
  );
  if (!name || !/^(find|total|average)/.test(reply) || reply.includes('!=')) return null;
  const isKept = (_: unknown, row: number) => name.column.cells[row]?.text !== name.cell.text;
  return {
    ...sheet,
    columns: sheet.columns.map((it) => ({ ...it, cells: it.cells.filter(isKept) })),
  };
}

/** Columns of one sort could stand in for each other, as two sums of money could. */
const sortOf = (spec: string) =>
  /^(int|decimal) /.test(spec) ? `figure ${spec.split(' ')[3] ?? ''}` : kindOf(spec);

/** Without the column that the request ranks by or asks for, unless another could pass for it. */
function withoutColumn(sheet: Sheet, { reply }: Pattern, { named }: TableTask): Sheet | null {
  const [, key] =
    /ORDER BY (?:SUM\()?\[(\w+)\]/.exec(reply) ??
    /^(?:find|total|average|highest|lowest|range): SELECT (?:\w+\()?\[(\w+)\]/.exec(reply) ??
    [];
  const asked = sheet.columns.find((column) => column.key === key);
  if (!asked || Object.values(named).some(({ column }) => column === asked)) return null;
  const others = sheet.columns.filter((column) => column !== asked);
  const sort = sortOf(asked.spec);
  // "Which ones" is answered by whatever names a row, and a year by a date.
  if (!/^(figure|money|date|city|country)/.test(sort) || asked === sheet.columns[0]) return null;
  const isRival = ({ spec }: SheetColumn) =>
    sortOf(spec) === sort || (sort === 'date' && kindOf(spec) === 'year');
  return others.some(isRival) ? null : { ...sheet, columns: others };
}

export const tableQuestion: Source = (stage) => {
  const { chance } = stage;
  // The base model knows far less German.
  const language = chance.is(0.65) ? 'de' : 'en';
  const sheet = sheetFor(stage, language);
  const pattern = chance.is(0.78)
    ? ownPattern('ask', sheet, language, stage)
    : generalPattern(stage.wording('query', language), sheet, stage);
  const task = tableTask(pattern, sheet, language, chance);
  const lacking = chance.is(0.2)
    ? chance.pick([withoutRow, withoutColumn, withoutColumn])(sheet, pattern, task)
    : null;
  const { request, ...role } = stage.framed(task.request, sheet.file, language, [
    'csv',
    'xlsx',
    'md',
    'txt',
    'docx',
  ]);
  const isUnknown = lacking !== null || pattern.reply === UNKNOWN;
  // With nothing to go by, no table is a better guess than another.
  const files = isUnknown ? { [sheet.file]: csvOf(lacking ?? sheet) } : filesAround(sheet, stage);
  const reply = (scene: Scene) =>
    isUnknown ? UNKNOWN : forPayments(task.reply(scene.situation), scene);
  return stage.play(files, {
    request,
    language,
    replies: { ...role, route: `query ${sheet.file}`, 'table-query': reply },
  });
};

export const followUp: Source = (stage) => {
  const { chance } = stage;
  const language = chance.language();
  const sheet = sheetFor(stage, language);
  const pattern = generalPattern(stage.wording('follow-up', language), sheet, stage);
  const saved = stage.newFile('csv', 'xlsx', 'md');
  const task = tableTask(
    { ...pattern, wording: filled(pattern.wording, { new: saved }) },
    sheet,
    language,
    chance,
  );
  const onResult =
    (tool: string) =>
    ({ situation }: Scene) =>
      `${tool} ${situation.lastResult?.name}`;
  // A wording that names no column fits only a table with one of that kind.
  const isClear = [...pattern.reply.matchAll(/\[(\w+)\]/g)].every(([, key]) => {
    const column = sheet.columns.find((it) => it.key === key);
    const alike = sheet.columns.filter(
      ({ spec }) => isNumeric(spec) === isNumeric(column?.spec ?? ''),
    );
    return (
      alike.length === 1 ||
      pattern.wording.toLowerCase().includes(column?.heading.toLowerCase() ?? '') ||
      (!isNumeric(column?.spec ?? '') && `${key}` in task.named)
    );
  });
  return stage.play(filesAround(sheet, stage), {
    ...{ request: task.request, language, earlier: afterShowing(sheet.file) },
    replies: {
      'file-role': `create ${saved}`,
      'follow-up': 'earlier',
      goal: pattern.reply === 'chart' ? 'chart' : 'answer',
      route: onResult(pattern.reply === 'save' ? 'read' : 'query'),
      'table-query': ({ situation }) => (isClear ? task.reply(situation) : null),
    },
  });
};

function generalChart(sheet: Sheet, language: Language, stage: Stage): Pattern {
  const [wording, plan = ''] = stage.wording('chart', language);
  const [type, figure] = plan.split(' ');
  const measure = figure === 'COUNT' ? 'COUNT(*)' : `${figure}([N])`;
  const [group, axis] = stage.chance.pick([
    ['{group}', '[C]'],
    ['{group}', '[C]'],
    ['{label}', '[K]'],
    [inLanguage(language, ['month', 'Monat']), 'MONTH([D])'],
    [inLanguage(language, ['year', 'Jahr']), 'YEAR([D])'],
  ]);
  return generalPattern(
    [filled(wording, { group }), `${type}: ${measure} BY ${axis}`],
    sheet,
    stage,
  );
}

export const chart: Source = (stage) => {
  const { chance } = stage;
  const language = chance.language();
  const sheet = sheetFor(stage, language);
  const { wording, reply } = chance.is(0.4)
    ? ownPattern('chart', sheet, language, stage)
    : generalChart(sheet, language, stage);
  const saved = stage.newFile('svg', 'png');
  const task = tableTask(
    { reply, wording: filled(wording, { new: saved, file: sheet.file }) },
    sheet,
    language,
    chance,
  );
  return stage.play(filesAround(sheet, stage), {
    ...{ request: task.request, language },
    replies: {
      'file-role': `create ${saved}`,
      goal: 'chart',
      route: `chart ${sheet.file}`,
      chart: ({ situation }) => task.reply(situation),
    },
  });
};

/** What the request leaves open is the first sum of money or else a count, by month and by each kind. */
export const dashboard: Source = (stage) => {
  const { chance } = stage;
  const language = chance.language();
  const sheet = sheetFor(stage, language);
  const [wording] = stage.wording('dashboard', language);
  const keysOf = (kind: string) =>
    sheet.columns.filter(({ spec }) => kindOf(spec) === kind).map(({ key }) => `[${key}]`);
  const [money] = keysOf('money');
  const figure = wording.includes('{figure}') ? 'SUM([N])' : money ? `SUM(${money})` : 'COUNT(*)';
  const usual = [
    ...keysOf('date')
      .slice(0, 1)
      .map((key) => `MONTH(${key})`),
    ...keysOf('kinds'),
  ];
  const groups = wording.includes('{group}') ? ['[C]'] : usual.slice(0, 3);
  const saved = stage.newFile('html');
  const open = filled(wording, { new: saved, file: sheet.file });
  const task = tableTask(
    generalPattern([open, `${figure} BY ${groups.join(', ')}`], sheet, stage),
    sheet,
    language,
    chance,
  );
  const isTold = /\{(file|figure|group)\}/.test(wording);
  return stage.play(isTold ? filesAround(sheet, stage) : { [sheet.file]: csvOf(sheet) }, {
    ...{ request: task.request, language },
    replies: {
      'file-role': `create ${saved}`,
      goal: 'dashboard',
      route: `dashboard ${sheet.file}`,
      dashboard: ({ situation }) => task.reply(situation),
    },
  });
};

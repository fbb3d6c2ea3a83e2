import { tunedForm, UNKNOWN } from '../../../workers/agent/decisions/decision.ts';
import type { Query } from '../../../workers/agent/tables/query-schema.ts';
import { runQuery } from '../../../workers/agent/tables/query.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import { isNumeric } from '../cells.ts';
import { afterShowing, type Scene } from '../episode.ts';
import { withoutColumn, withoutRow } from '../lacking.ts';
import { filled } from '../material.ts';
import { generalPattern, ownPattern, withSource } from '../patterns.ts';
import { csvOf, drawSheet, type Sheet } from '../sheet.ts';
import type { Files, Source, Stage } from '../stage.ts';
import { tableTask, type TableTask } from '../table-task.ts';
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

export function sheetFor({ chance, material }: Stage, language: Language): Sheet {
  return drawSheet(
    chance.pick(material.tables),
    chance.is(0.12) ? chance.language() : language,
    chance,
  );
}

export function filesAround(sheet: Sheet, stage: Stage): Files {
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

export const tableQuestion: Source = (stage) => {
  const { chance } = stage;
  // The base model knows far less German.
  const language = chance.is(0.75) ? 'de' : 'en';
  const sheet = sheetFor(stage, language);
  const pattern = chance.is(0.76)
    ? ownPattern('ask', sheet, language, stage)
    : generalPattern(stage.wording('query', language), sheet, stage);
  const task = tableTask(pattern, sheet, language, chance);
  const lacking = chance.is(0.2)
    ? chance.pick([withoutRow, withoutColumn, withoutColumn])(sheet, pattern, task)
    : null;
  return asked(task, sheet, pattern.reply === UNKNOWN ? sheet : lacking, language, stage);
};

/** On `sheet` or, so that it has no answer, on `lacking`. */
export function asked(
  task: TableTask,
  sheet: Sheet,
  lacking: Sheet | null,
  language: Language,
  stage: Stage,
) {
  const question = stage.chance.is(0.15)
    ? withSource(task.request, sheet.file, language, stage)
    : task.request;
  const { request, ...role } = stage.framed(question, sheet.file, language, [
    'csv',
    'xlsx',
    'md',
    'txt',
    'docx',
  ]);
  // With nothing to go by, no table is a better guess than another.
  const files = lacking ? { [sheet.file]: csvOf(lacking) } : filesAround(sheet, stage);
  const reply = (scene: Scene) =>
    lacking ? UNKNOWN : forPayments(task.reply(scene.situation), scene);
  return stage.play(files, {
    request,
    language,
    replies: { ...role, route: `query ${sheet.file}`, 'table-query': reply },
  });
}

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

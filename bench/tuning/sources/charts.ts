/** Charts and dashboards of a table. */
import type { Language } from '../../../workers/contracts/answer.ts';
import { kindOf } from '../cells.ts';
import { filled, inLanguage } from '../material.ts';
import { generalPattern, ownPattern } from '../patterns.ts';
import { csvOf, type Sheet } from '../sheet.ts';
import type { Source, Stage } from '../stage.ts';
import { tableTask, type Pattern } from '../table-task.ts';
import { filesAround, sheetFor } from './tables.ts';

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

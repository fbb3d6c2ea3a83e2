import { Type, type Static } from '@sinclair/typebox';
import { Fault } from '../../contracts/failure.ts';
import { baseName } from '../../contracts/files.ts';
import { chartOf, titleOf, type Figure } from '../artifacts/charts/chart.ts';
import { materialOf, type Material } from '../artifacts/material.ts';
import { strength, type TableLead } from '../context/table-leads.ts';
import { dashboardPlan } from '../decisions/chart-plan.ts';
import { answerTo } from '../tables/answer.ts';
import { rowsAt } from '../tables/derive.ts';
import { groupSchema, measureSchema } from '../tables/query-schema.ts';
import { runQuery } from '../tables/query.ts';
import { columnNamed } from '../tables/table.ts';
import type { Wording } from '../text/language.ts';
import { tableNamed } from './file-lookup.ts';
import { tableOffer, type Tool, type ToolContext } from './tool.ts';

const schema = Type.Object(
  { ...measureSchema.properties, groups: Type.Array(groupSchema, { minItems: 1, maxItems: 6 }) },
  { additionalProperties: false },
);

const MOST_BARS_IN_TIME = 12;

const TITLE: Wording<[string]> = {
  en: (file) => `Report on ${file}`,
  de: (file) => `Bericht zu ${file}`,
};

async function material(
  { groups, operation, column, ...selection }: Static<typeof schema>,
  context: ToolContext,
): Promise<Material> {
  const { language } = context;
  const { table: source, name } = await tableNamed(context, selection.file);
  const query = { ...selection, operation: 'rows' } as const;
  const result = runQuery(source, query);
  if (result.rows.length === 0)
    throw new Fault('bad-input', 'No row matches, so there is nothing to report.');
  const table = rowsAt(source, result.rows);
  const figures = groups.map((group): Figure => {
    const query = { operation, column, ...group };
    const line: Figure = { type: 'line', title: titleOf(query, language), query };
    const isLong = chartOf(table, line, language).points.length > MOST_BARS_IN_TIME;
    return isLong && columnNamed(table, group.group).type !== 'text'
      ? line
      : { ...line, type: 'bar' };
  });
  const answer = answerTo(query, source, result, language, Infinity);
  const body = { kind: 'text', text: figures.map(({ title }) => title).join('\n') } as const;
  const title = TITLE[language](baseName(name));
  return materialOf(
    { ...answer, body, evidence: answer.body },
    { title, table, charts: { rows: table, figures } },
  );
}

export const buildDashboard: Tool<typeof schema> = {
  name: 'dashboard',
  actor: 'agent',
  goal: 'dashboard',
  schema,
  offers: ({ offered, absent, named, hinted }) => {
    const wantsPage = absent.some((file) => /\.html?$/i.test(file));
    const isTouched = (lead: TableLead) =>
      strength(lead) > 0 || [...named, ...hinted].includes(lead.file.name);
    return offered.map((lead) => ({
      ...tableOffer('dashboard', lead),
      isLikely: wantsPage && isTouched(lead),
    }));
  },
  prepare: dashboardPlan,
  yields: { en: 'dashboard.html', de: 'dashboard.html' },
  material,
  run: async (input, context) => ({
    kind: 'answer',
    answer: (await material(input, context)).answer,
  }),
};

import { Type, type Static } from '@sinclair/typebox';
import { Fault } from '../../contracts/failure.ts';
import { CHART_TYPES, chartOf, titleOf, type Figure } from '../artifacts/charts/chart.ts';
import { materialOf, type Material } from '../artifacts/material.ts';
import { chartPlan } from '../decisions/chart-plan.ts';
import { answerTo } from '../tables/answer.ts';
import { rowsAt } from '../tables/derive.ts';
import { asTable } from '../tables/present.ts';
import { groupSchema, measureSchema, oneOf } from '../tables/query-schema.ts';
import { runQuery } from '../tables/query.ts';
import { tableNamed } from './file-lookup.ts';
import { tableOffer, type Tool, type ToolContext } from './tool.ts';

const schema = Type.Object(
  { ...measureSchema.properties, ...groupSchema.properties, type: oneOf(CHART_TYPES) },
  { additionalProperties: false },
);

async function material(
  { type, ...query }: Static<typeof schema>,
  context: ToolContext,
): Promise<Material> {
  const { language } = context;
  const { table: source } = await tableNamed(context, query.file);
  const result = runQuery(source, query);
  if (result.value.kind !== 'groups' || result.rows.length === 0)
    throw new Fault('bad-input', 'No row matches, so there is nothing to draw.');
  const { operation, column, group, per } = query;
  const isPlain = result.rows.length === result.value.groups.length;
  const title = titleOf(query, language, isPlain);
  const figure: Figure = { type, title, query: { operation, column, group, per } };
  // A page carries these rows, so they hold nothing that the chart does not show.
  const columns = source.columns.filter(({ name }) => name === column || name === group);
  const rows = rowsAt({ ...source, columns }, result.rows);
  const answer = answerTo(query, source, result, language);
  const { note } = chartOf(rows, figure, language);
  return materialOf(
    { ...answer, notes: [...(note ? [note] : []), ...answer.notes] },
    { title, table: asTable(source, query, result, language), charts: { rows, figures: [figure] } },
  );
}

export const drawChart: Tool<typeof schema> = {
  name: 'chart',
  actor: 'agent',
  goal: 'chart',
  schema,
  offers: ({ offered }) => offered.map((lead) => tableOffer('chart', lead)),
  prepare: chartPlan,
  yields: { en: 'chart.svg', de: 'diagramm.svg' },
  material,
  run: async (input, context) => ({
    kind: 'answer',
    answer: (await material(input, context)).answer,
  }),
};

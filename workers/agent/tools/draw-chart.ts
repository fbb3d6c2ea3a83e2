import { Type, type Static } from '@sinclair/typebox';
import { Fault } from '../../contracts/failure.ts';
import { CHART_TYPES, chartOf, titleOf, type Figure } from '../artifacts/charts/chart.ts';
import { materialOf, type Material } from '../artifacts/material.ts';
import { chartPlan } from '../decisions/chart-plan.ts';
import { columnAt, tableFrom } from '../tables/derive.ts';
import { asTable } from '../tables/present.ts';
import { groupSchema, measureSchema, oneOf } from '../tables/query-schema.ts';
import { runQuery } from '../tables/query.ts';
import { columnNamed } from '../tables/table.ts';
import { tableNamed } from './file-lookup.ts';
import { answerTo } from './query-table.ts';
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
  const { value, rows } = result;
  if (value.kind !== 'groups' || rows.length === 0)
    throw new Fault('bad-input', 'No row matches, so there is nothing to draw.');
  const [labels, figures] = asTable(source, query, result, language).columns;
  if (!labels || !figures) throw new Error('Groups have two columns.');
  // Days and numbers keep their type, and so their order.
  const firsts = value.groups.map((group) => group.rows[0] ?? -1);
  const axis = query.per ? labels : columnAt(columnNamed(source, query.group), firsts);
  const table = tableFrom([axis, figures]);
  const title = titleOf(query, language, rows.length === table.rowCount);
  const figure: Figure = {
    type,
    title,
    query: { operation: 'sum', column: figures.name, group: axis.name },
  };
  const answer = answerTo(query, source, result, language, Infinity);
  const { note } = chartOf(table, figure, language);
  const notes = [...(note ? [note] : []), ...answer.notes];
  return materialOf({ ...answer, notes }, { title, table, figures: [figure] });
}

export const drawChart: Tool<typeof schema> = {
  name: 'chart',
  actor: 'agent',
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

import { answerFrom } from '../../contracts/answer.ts';
import { materialOf } from '../artifacts/material.ts';
import { tableQuery } from '../decisions/table-query.ts';
import { answerTo } from '../tables/answer.ts';
import { tableFrom } from '../tables/derive.ts';
import { explain } from '../tables/explain.ts';
import { asTable } from '../tables/present.ts';
import { querySchema } from '../tables/query-schema.ts';
import { runQuery } from '../tables/query.ts';
import { tableNamed } from './file-lookup.ts';
import { tableOffer, type Tool } from './tool.ts';

const NO_ROW = {
  en: 'The files do not say: no row fits, or those that fit have no such value.',
  de: 'Das steht nicht in den Dateien: Keine Zeile passt, oder in den passenden fehlt der Wert.',
};

export const queryTable: Tool<typeof querySchema> = {
  name: 'query',
  actor: 'agent',
  schema: querySchema,
  offers: ({ offered }) => offered.map((lead) => tableOffer('query', lead)),
  prepare: tableQuery,
  noResult(query, { tables, language }) {
    const table = tables.find(({ file }) => file.name === query.file)?.file.table;
    const basis = table && explain(query, 0, table, language);
    return basis ? answerFrom({ text: NO_ROW[language], basis }) : null;
  },
  async run(query, context) {
    const { table } = await tableNamed(context, query.file);
    const answer = answerTo(query, table, runQuery(table, query), context.language);
    return { kind: 'answer', answer };
  },
  async material(query, context) {
    const { language } = context;
    const { table } = await tableNamed(context, query.file);
    const result = runQuery(table, query);
    const { value } = result;
    const answer = answerTo(query, table, result, language, Infinity);
    if (value.kind === 'rows' || value.kind === 'groups')
      return materialOf(answer, { table: asTable(table, query, result, language) });
    if (value.kind !== 'cells' || value.cells.length === 1) return materialOf(answer);
    const list = tableFrom([{ type: 'text', name: query.column ?? '', cells: value.cells }]);
    return materialOf(answer, { table: list });
  },
};

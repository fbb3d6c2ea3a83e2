/** What a question on a table may ask for. */
import type { WideTerms } from '../../../workers/agent/decisions/wide-terms.ts';
import type { Query } from '../../../workers/agent/tables/query-schema.ts';
import type { Column } from '../../../workers/agent/tables/table.ts';
import { wordsOf } from '../../../workers/agent/text/words.ts';
import { naming, signsOf, type Traits } from './traits.ts';

export interface Head extends Traits {
  kind: string;
  spell: (where: string) => string;
  part: Pick<Query, 'operation'> & Partial<Query>;
}

export function headsOf(terms: WideTerms, asked: string[]): Head[] {
  const { columns, numeric, dated } = terms;
  const firstText = columns.find((column) => column.type === 'text' && !numeric.includes(column));
  const facts = new Map(
    columns.map((column) => {
      const repeats = new Set(column.cells).size < column.cells.length * 0.7;
      const shape = `${column.type}${numeric.includes(column)}${repeats}`;
      return [column, { shape, named: naming(asked, column.name), words: wordsOf(column.name) }];
    }),
  );
  const traits = (role: string, kind: string, column: Column): Traits => {
    const { shape, named, words = [] } = facts.get(column) ?? {};
    return {
      cues: words
        .slice(0, 3)
        .map((word) => `${role}:${word}`)
        .concat(`${role}:${shape}`),
      marks: [
        `${role} named ${named}`,
        `${role} ${kind} named ${named}`,
        `${role} ${kind} ${shape}`,
        `${role} first ${column === firstText}`,
      ],
    };
  };
  const head = (
    kind: string,
    spell: Head['spell'],
    part: Head['part'],
    ...more: Traits[]
  ): Head => ({
    ...{ kind, spell, part },
    cues: [`kind:${kind}`, ...more.flatMap(({ cues }) => cues)],
    marks: [...signsOf(kind, asked), ...more.flatMap(({ marks }) => marks)],
  });
  const from =
    (start: string, end = '') =>
    (where: string) =>
      `${start} FROM t${where}${end}`;
  const ends = [
    ['highest', 'DESC', 'descending'],
    ['lowest', 'ASC', 'ascending'],
  ] as const;

  const ofColumn = columns.flatMap((it) => {
    const column = it.name;
    const simple = (kind: string, operation: Query['operation'], end = '') =>
      head(
        kind,
        from(`${kind}: SELECT [${column}]`, end),
        { operation, column },
        traits('select', kind, it),
      );
    const ranked = ends.flatMap(([end, way, order]) => [
      ...[...numeric, ...dated].map((by) =>
        head(
          end,
          from(`${end}: SELECT [${column}]`, ` ORDER BY [${by.name}] ${way}`),
          { operation: end, column, by: by.name },
          traits('select', end, it),
          traits(end, end, by),
          { cues: [`same:${by === it}`], marks: [] },
        ),
      ),
      ...(new Set(it.cells).size < it.cells.length ? numeric : [])
        .filter((sum) => sum !== it)
        .map((sum) =>
          head(
            `${end} sum`,
            from(`${end}: SELECT [${column}]`, ` ORDER BY SUM([${sum.name}]) ${way}`),
            { operation: 'sum', column: sum.name, group: column, order, limit: 1 },
            traits('select', 'group', it),
            traits(end, 'group', sum),
          ),
        ),
    ]);
    return [
      simple('find', 'get'),
      ...(['first', 'last', 'next', 'previous'] as const).map((kind) => simple(kind, kind)),
      simple('most common', 'commonest', ' ORDER BY COUNT(*) DESC'),
      simple('least common', 'rarest', ' ORDER BY COUNT(*) ASC'),
      head(
        'different',
        from(`different: SELECT COUNT(DISTINCT [${column}])`),
        { operation: 'distinct', column },
        traits('figure', 'different', it),
      ),
      ...ranked,
    ];
  });
  const comparisons = [
    ['difference', 'difference'],
    ['which more', 'more'],
    ['which less', 'less'],
  ] as const;
  const ofNumber = numeric.flatMap((it) => {
    const column = it.name;
    const figure = (kind: string, label: string, text: string, operation: Query['operation']) =>
      head(
        kind,
        from(`${label}: SELECT ${text}`),
        { operation, column },
        traits('figure', kind, it),
      );
    return [
      figure('total', 'total', `SUM([${column}])`, 'sum'),
      figure('average', 'average', `AVG([${column}])`, 'average'),
      figure('max', 'highest', `MAX([${column}])`, 'max'),
      figure('min', 'lowest', `MIN([${column}])`, 'min'),
      figure('range', 'range', `MAX([${column}]) - MIN([${column}])`, 'range'),
      ...comparisons.map(([kind, operation]) => figure(kind, kind, `SUM([${column}])`, operation)),
    ];
  });
  return [
    ...ofColumn,
    ...ofNumber,
    head('count', from('count: SELECT COUNT(*)'), { operation: 'count' }),
    head('whether', from('whether: SELECT *'), { operation: 'exists' }),
    ...comparisons.map(([kind, operation]) =>
      head(kind, from(`${kind}: SELECT COUNT(*)`), { operation }, { cues: [], marks: ['counts'] }),
    ),
  ];
}

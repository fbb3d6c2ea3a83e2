/** The rows that a question on a table may mean. */
import type { Term } from '../../../workers/agent/decisions/table-terms.ts';
import type { WideTerms } from '../../../workers/agent/decisions/wide-terms.ts';
import { matchingRows } from '../../../workers/agent/tables/conditions.ts';
import type { Query } from '../../../workers/agent/tables/query-schema.ts';
import { areAkin, isCommon, wordsOf } from '../../../workers/agent/text/words.ts';
import { unlessFaulty } from '../unless-faulty.ts';
import { naming, signsOf, type Traits } from './traits.ts';

export interface Selection extends Traits {
  /** Empty, or from ` WHERE`. */
  text: string;
  terms: Term[];
  part: Pick<Query, 'where' | 'match' | 'between'>;
  rows: number[];
}

const NEGATIONS = ['!=', 'lacks'];

export function selectionsOf(terms: WideTerms, asked: string[]): Selection[] {
  const { table } = terms.lead.file;
  const foundValues = terms.found.map(({ condition }) => condition.value);
  const sourceOf = (term: Term) => known.get(term)?.source ?? '';
  const originOf = ({ condition: { is, value, of } }: Term): string => {
    if (of !== undefined) return 'row';
    if (/^(empty|filled|above|below)$/.test(is)) return 'place';
    if (foundValues.includes(value) && !/^[<>]/.test(is))
      return `found${wordsOf(value).every((word) => asked.includes(word))}`;
    if (!/^(in|[<>]=?)$/.test(is)) return 'kind';
    return asked.includes(wordsOf(value)[0] ?? '') ? 'number' : value === '0' ? 'zero' : 'word';
  };
  const wordsIn = ({ text }: Term) => wordsOf(text.slice(text.lastIndexOf(']')));
  const covers = (term: Term) =>
    asked.filter((word) => wordsIn(term).some((it) => areAkin(it, word)));
  const headings = wordsOf(terms.columns.map(({ name }) => name).join(' '));
  const owed = [
    ...new Set([...terms.found.flatMap(covers), ...asked.filter((word) => /^\d/.test(word))]),
  ].filter((word) => !isCommon(word) && !headings.includes(word));

  const known = new Map(
    terms.conditions.flatMap((term) => {
      const rows = unlessFaulty(() => matchingRows(table, { where: [term.condition] }));
      if (!rows) return [];
      const { is, column } = term.condition;
      const [source, named] = [originOf(term), naming(asked, column).slice(0, 1)];
      const cues = [
        `is:${is}${source === 'row' ? 'row' : ''}`,
        `from:${source}`,
        ...(source === 'kind' ? [`value:${wordsIn(term).join(' ')}`] : []),
      ];
      const marks = [
        ...signsOf(is, asked),
        `${source} ${named}`,
        `${source} ${is}`,
        `keeps all ${rows.length === table.rowCount}`,
      ];
      return [[term, { rows, cues, marks, source, covered: covers(term) }] as const];
    }),
  );
  const selection = (used: Term[], joint: 'AND' | 'OR' | 'VS'): Selection => {
    const parts = used.flatMap((term) => known.get(term) ?? []);
    const [first, second] = parts.map(({ rows }) => rows);
    const both =
      joint === 'AND'
        ? first?.filter((row) => second?.includes(row) ?? true)
        : [...new Set(parts.flatMap(({ rows }) => rows))].sort((a, b) => a - b);
    const where = used.map(({ condition }) => condition);
    const left = owed.filter((word) => !parts.some(({ covered }) => covered.includes(word)));
    return {
      terms: used,
      text: used.length > 0 ? ` WHERE ${used.map(({ text }) => text).join(` ${joint} `)}` : '',
      part: joint === 'VS' ? { between: where } : { where, match: joint === 'OR' ? 'any' : 'all' },
      rows: both ?? matchingRows(table, {}),
      cues: [`${used.length} ${joint}`, ...parts.flatMap(({ cues }) => cues)],
      marks: [
        ...parts.flatMap(({ marks }) => marks),
        ...left.map((word) => `left out ${/\d/.test(word)}`),
      ],
    };
  };

  const singles = [...known.keys()];
  const spoken = singles.filter((term) => /^(found|number)/.test(sourceOf(term)));
  const found = spoken.filter(
    (term) => sourceOf(term) !== 'number' && !NEGATIONS.includes(term.condition.is),
  );
  const isBound = ({ condition }: Term, sign: string) =>
    condition.is.startsWith(sign) && !condition.of;
  const pairs = spoken.flatMap((one) =>
    singles.flatMap((other) => {
      const [a, b] = [one.condition, other.condition];
      if (a.value === b.value) return [];
      if (a.column !== b.column) {
        const isTwice = found.includes(other) && singles.indexOf(other) < singles.indexOf(one);
        return found.includes(one) && !isTwice && !/^(row|zero|word)$/.test(sourceOf(other))
          ? selection([one, other], 'AND')
          : [];
      }
      if (isBound(one, '>') && isBound(other, '<'))
        return spoken.includes(other) ? selection([one, other], 'AND') : [];
      const [at = -1, otherAt = -1] = [one, other].map((term) =>
        asked.indexOf(known.get(term)?.covered[0] ?? ''),
      );
      const isInOrder =
        at === otherAt ? singles.indexOf(one) < singles.indexOf(other) : at < otherAt;
      return found.includes(one) && found.includes(other) && isInOrder
        ? (['OR', 'VS'] as const).map((joint) => selection([one, other], joint))
        : [];
    }),
  );
  return [selection([], 'AND'), ...singles.map((term) => selection([term], 'AND')), ...pairs];
}

/** Several results that were asked for in one breath, as one answer. */
import { answerFrom, type Language } from '../../contracts/answer.ts';
import { joined, materialOf, type Material } from '../artifacts/material.ts';
import { tableFrom } from '../tables/derive.ts';
import { allRows, excerpt, type Column, type Table } from '../tables/table.ts';
import { oneLine } from '../text/words.ts';
import type { List } from './lists.ts';
import { materialOfTally } from './present.ts';
import { eachTally, type Tallies } from './tally.ts';
import { TEXTS } from './texts.ts';

type Listed = Material & { table: Table };

/** One below the other, each row with the title of its list. */
function stacked(lists: Listed[], language: Language): Table {
  const { recipe, columns } = TEXTS[language];
  const named = (table: Table, name: string) => table.columns.find((it) => it.name === name);
  const text = (name: string): Column => ({
    type: 'text',
    name,
    cells: lists.flatMap(
      ({ table, title = '' }) => named(table, name)?.cells ?? allRows(table).map(() => title),
    ),
  });
  const [ingredient, amount, unit] = columns;
  const numbers = lists.flatMap(({ table }) => {
    const column = named(table, amount);
    return column?.type === 'number' ? [...column.numbers] : [];
  });
  const amounts = { ...text(amount), unit: '', numbers: Float64Array.from(numbers) };
  return tableFrom([text(recipe), text(ingredient), { ...amounts, type: 'number' }, text(unit)]);
}

function together(results: Material[], language: Language): Material {
  if (results[0] && results.length === 1) return results[0];
  const { basis, notes } = joined('', results).answer;
  const figures = results.filter(({ table }) => !table).map(({ answer }) => answer);
  const lines = figures.map(({ text, evidence }) =>
    evidence?.kind === 'rows' ? `${evidence.file}: ${text.replaceAll('\n', ', ')}` : text,
  );
  const lists = results.filter((it): it is Listed => !!it.table);
  const [first, second] = lists;
  if (!first) {
    const value = figures.some((it) => it.value !== null) ? lines.join('; ') : null;
    return materialOf(answerFrom({ text: lines.join('\n'), value, basis, notes }));
  }
  const table = second ? stacked(lists, language) : first.table;
  const title = lists.map((it) => it.title).join('; ');
  const body = { kind: 'rows', file: title, ...excerpt(table, allRows(table), Infinity) } as const;
  const answer = answerFrom({ text: [...lines, `${title}:`].join('\n'), body, basis, notes });
  // A file of the table would lack the other figures, so they stand in its title.
  const aside = figures.map(({ text }) => ` · ${oneLine(text)}`).join('');
  return materialOf(answer, { title: title + aside, table });
}

export function materialOfTallies(tallies: Tallies, lists: List[], language: Language): Material {
  const results = eachTally(tallies).map((tally) => materialOfTally(tally, lists, language));
  const material = together(results, language);
  const counts = (tallies.answers ?? []).map(({ value = '' }) => TEXTS[language].counted(value));
  const basis = [material.answer.basis, ...counts].join(' ');
  const unused = tallies.unused ? [TEXTS[language].unused(tallies.unused.join(', '))] : [];
  const notes = [...unused, ...material.answer.notes];
  return { ...material, answer: { ...material.answer, basis, notes } };
}

/** The table of ingredients from which L10 builds its app. */
import type { Dice } from '../dice.ts';

/**
 * A row for each food: its name, its kind, one of `others` and a weight in grams.
 * `foods` has, for each kind, its foods with commas between them.
 */
export function stockTable(
  dice: Dice,
  columns: string[],
  foods: Record<string, string>,
  others: string[],
): string {
  const kinds = Object.entries(foods).flatMap(([kind, names]) =>
    names.split(', ').map((name) => [name, kind]),
  );
  const rows = dice
    .some(kinds)
    .map((row, at) => [...row, others[at % others.length], dice.whole(5, 190) * 5]);
  return [columns, ...dice.some(rows)].map((row) => `${row.join(',')}\n`).join('');
}

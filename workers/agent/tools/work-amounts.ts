import { AMOUNTS } from '../amounts/earlier.ts';
import { listsIn } from '../amounts/lists.ts';
import { eachTally, talliesSchema, uncountedIn, type Tallies } from '../amounts/tally.ts';
import { materialOfTallies } from '../amounts/together.ts';
import { amountTerms } from '../decisions/amount-terms.ts';
import { amounts } from '../decisions/amounts.ts';
import { headCount } from '../decisions/head-count.ts';
import type { Tool, ToolContext } from './tool.ts';

async function material(tallies: Tallies, { workspace, language }: ToolContext) {
  return materialOfTallies(tallies, listsIn((await workspace.snapshot()).files), language);
}

export const workAmounts: Tool<typeof talliesSchema> = {
  name: AMOUNTS,
  actor: 'agent',
  schema: talliesSchema,
  offers(situation) {
    const { lists, earlier, items, quantities, units, rolls } = amountTerms(situation);
    const { named } = situation;
    const isOnRoll = rolls.some((roll) => named.includes(roll));
    const isOnLists =
      lists.length > 0 &&
      (named.length === 0 ||
        lists.some(({ list, isSpoken }) => named.includes(list.file) || (isSpoken && isOnRoll)));
    const conversion = quantities.length > 0 && units.length > 0 ? [...quantities, ...units] : [];
    if (!isOnLists && conversion.length === 0) return [];
    const spoken = lists.filter(({ isSpoken }) => isSpoken).map(({ label }) => label);
    const words = [
      ...(earlier.all.length > 0 ? ['before'] : []),
      ...items,
      ...conversion,
      ...spoken,
    ];
    // A recipe is a document too, whose every passage would outweigh this.
    const clue =
      words.length > 0 ? { text: words.join(', '), weight: words.length + 1 } : undefined;
    return [{ text: AMOUNTS, choice: { kind: 'prepare', tool: AMOUNTS, file: null }, clue }];
  },
  prepare: amounts,
  material,
  ask: (_, { about }, situation) => headCount(situation, about),
  async run(tallies, context) {
    const questions = uncountedIn(eachTally(tallies)).map((about) => ({
      about,
      field: '',
      lines: [],
    }));
    if (questions.length > 0) return { kind: 'questions', questions };
    return { kind: 'answer', answer: (await material(tallies, context)).answer };
  },
};

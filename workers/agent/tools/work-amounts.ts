import { AMOUNTS } from '../amounts/earlier.ts';
import { listsIn } from '../amounts/lists.ts';
import { materialOfTally } from '../amounts/present.ts';
import { tallySchema, type Tally } from '../amounts/tally.ts';
import { amountTerms } from '../decisions/amount-terms.ts';
import { amounts } from '../decisions/amounts.ts';
import type { Tool, ToolContext } from './tool.ts';

async function material(tally: Tally, { workspace, language }: ToolContext) {
  return materialOfTally(tally, listsIn((await workspace.snapshot()).files), language);
}

export const workAmounts: Tool<typeof tallySchema> = {
  name: AMOUNTS,
  actor: 'agent',
  schema: tallySchema,
  offers(situation) {
    const { lists, earlier, items, quantities, units } = amountTerms(situation);
    const { named } = situation;
    const isOnLists =
      lists.length > 0 &&
      (named.length === 0 || lists.some(({ list }) => named.includes(list.file)));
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
  run: async (tally, context) => ({
    kind: 'answer',
    answer: (await material(tally, context)).answer,
  }),
};

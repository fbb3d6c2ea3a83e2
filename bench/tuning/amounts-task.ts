/** Fills a wording on recipes, and spells its reply with the terms that the agent offers. */
import { isKindOf, itemIn } from '../../workers/agent/amounts/items.ts';
import { unitNamed } from '../../workers/agent/amounts/units.ts';
import type { Situation } from '../../workers/agent/context/situation.ts';
import { amountTerms } from '../../workers/agent/decisions/amount-terms.ts';
import { UNKNOWN } from '../../workers/agent/decisions/decision.ts';
import { shareStem } from '../../workers/agent/text/echoes.ts';
import { isCommon, wordsOf } from '../../workers/agent/text/words.ts';
import type { Language } from '../../workers/contracts/answer.ts';
import { Unteachable } from './episode.ts';
import type { Ingredient, Kitchen, Recipe } from './kitchen.ts';
import { filled, listIn, slotsIn } from './material.ts';
import type { Stage } from './stage.ts';

const UNITS = {
  en: {
    mass: ['grams', 'ounces', 'pounds', 'kilograms', 'kilos', 'g', 'oz'],
    volume: ['millilitres', 'milliliters', 'ml', 'cups', 'litres', 'tablespoons', 'teaspoons'],
  },
  de: {
    mass: ['Gramm', 'Unzen', 'Kilogramm', 'Kilo', 'g'],
    volume: ['Milliliter', 'ml', 'Cups', 'Liter', 'Esslöffel', 'Teelöffel', 'Tassen'],
  },
};
const IN_WORDS = {
  en: 'two three four five six seven eight nine ten eleven twelve'.split(' '),
  de: 'zwei drei vier fünf sechs sieben acht neun zehn elf zwölf'.split(' '),
};
const FORMATS = { en: ['CSV', 'Excel', 'a Word file'], de: ['CSV', 'Excel', 'Word-Datei'] };

export interface AmountsTask {
  request: string;
  /** The number that an earlier step would hand over. */
  n: string;
  saved: string;
  reply(situation: Situation): string;
}

const stemsOf = (text: string) => wordsOf(text).filter((word) => !isCommon(word));

/** By its file, its title, or a short name that fits no other recipe at hand. */
export function calledBy(recipe: Recipe, { recipes }: Kitchen, { chance }: Stage): string {
  const others = recipes.filter((it) => it !== recipe);
  const taken = others.flatMap(({ title, file }) => stemsOf(`${title} ${file}`));
  const isOwn = (word: string) =>
    stemsOf(recipe.title).some((it) => shareStem(it, word)) &&
    !taken.some((it) => shareStem(it, word));
  const aliases = listIn(recipe.block.head[3]).filter((it) => stemsOf(it).some(isOwn));
  if (chance.is(0.4) && others.every(({ file }) => file !== recipe.file)) return recipe.file;
  return aliases.length > 0 && chance.is(0.75) ? chance.pick(aliases) : recipe.title;
}

/** `named` fill `{a}`, `{b}` and `{c}`. An ingredient is one of those, or of `earlier` where it names none. */
export function amountsTask(
  [wording, reply = '']: [string, ...string[]],
  kitchen: Kitchen,
  { named, earlier }: { named: Recipe[]; earlier: Recipe[] },
  language: Language,
  stage: Stage,
): AmountsTask {
  const { chance, material } = stage;
  const recipes = Object.fromEntries(['a', 'b', 'c'].map((slot, at) => [slot, named[at]]));
  const meant = slotsIn(reply).flatMap((slot) => recipes[slot] ?? []);
  const pool = (meant.length > 0 ? meant : [...earlier, ...named]).flatMap((it) => it.ingredients);
  const [item, item2 = item, item3] = chance.some(
    pool.filter(({ amount }) => /^\d/.test(amount)),
    3,
  );
  if (!item || !item2) throw new Unteachable('there is no ingredient');
  const stranger = chance.pick(chance.pick(material.recipes).lines('item')).at(-1) ?? '';
  const isStrange = (it: Recipe) =>
    it.ingredients.every(({ name }) => !stemsOf(stranger).some((word) => isKindOf(name, word)));
  const isUnknown =
    /^\{item\} of [^;]*$/.test(reply) &&
    chance.is(0.08) &&
    !stranger.includes(',') &&
    kitchen.recipes.every(isStrange);

  const kindOf = ({ amount }: Ingredient) => itemIn(`${amount} x`, '.')?.unit.kind;
  const isVolume = /\{(item|have)\}/.test(wording) ? kindOf(item) === 'volume' : chance.is(0.5);
  const [unit = '', other = ''] = chance.some(UNITS[language][isVolume ? 'volume' : 'mass'], 2);
  const have = ({ amount, asked }: Ingredient) =>
    `${amount.replace(/^[\d\s/.,¼-¾-]+/, `${chance.whole(2, 9) * (/\b(g|ml)$/.test(amount) ? 50 : 1)} `).trim()} ${asked}`;
  const numbers = chance.some(
    [2, 3, 4, 5, 6, 6, 7, 8, 8, 9, 10, 12, 14, 15, 16, 18, 20, 24, 30],
    3,
  );
  const [n = '', m = '', k = ''] = numbers.map(String);
  const spelled = (it: string) => (chance.is(0.2) && IN_WORDS[language][Number(it) - 2]) || it;
  const saved = stage.newFile('csv', 'xlsx', 'md', 'txt', 'docx');
  const said: Record<string, string> = {
    ...Object.fromEntries(
      Object.entries(recipes).map(([slot, it]) => [slot, it ? calledBy(it, kitchen, stage) : '']),
    ),
    ...{ n: spelled(n), m: spelled(m), k: spelled(k), unit, new: saved },
    ...{ item: isUnknown ? stranger : item.asked, item2: item2.asked },
    item3: item3?.asked ?? '',
    ...{ have: have(item), have2: have(item2), format: chance.pick(FORMATS[language]) },
    quantity: `${chance.pick([`${chance.whole(2, 16)}`, `${chance.whole(2, 90) * 10}`, '1/2', '3/4'])} ${other}`,
    stock: chance.is(0.55) ? kitchen.stock : stage.tidyWording('stock', language)[0],
  };
  if (slotsIn(wording).some((slot) => !said[slot])) throw new Unteachable('too few recipes');

  function replyIn(situation: Situation): string {
    const { lists, items, haves, quantities, earlier } = amountTerms(situation);
    const labelOf = (file = '', title = '') => {
      const found = lists.find(({ list }) => [file, `${file}: ${title}`].includes(list.id));
      return found && `[${found.label}]`;
    };
    const word = (slot: string) => items.findLast((it) => said[slot]?.includes(it));
    const amount = (slot: string) =>
      haves.find(
        (it) =>
          parseFloat(it) === parseFloat(said[slot] ?? '') &&
          said[slot]?.includes(it.replace(/.* /, '')),
      );
    const text = filled(reply, {
      ...Object.fromEntries(
        Object.entries(recipes).map(([slot, it]) => [slot, labelOf(it?.file, it?.title)]),
      ),
      ...{ n, m, k, item: word('item'), item2: word('item2'), last: earlier.all.at(-1)?.item },
      item3: word('item3'),
      ...{ have: amount('have'), have2: amount('have2'), quantity: quantities[0] },
      ...{ unit: unitNamed(unit)?.id, stock: labelOf(kitchen.stock) },
    });
    return isUnknown ? UNKNOWN : text;
  }
  return { request: filled(wording, said), n, saved, reply: replyIn };
}

/** Recipes and a stock, drawn from the material and laid out as people keep them. */
import Papa from 'papaparse';
import { itemIn } from '../../workers/agent/amounts/items.ts';
import type { Language } from '../../workers/contracts/answer.ts';
import type { Chance } from './chance.ts';
import { listIn, type Block } from './material.ts';
import { fileName } from './sheet.ts';
import type { Files, Stage } from './stage.ts';

export interface Ingredient {
  amount: string;
  name: string;
  /** As a question has it. */
  asked: string;
}

export interface Recipe {
  block: Block;
  title: string;
  file: string;
  ingredients: Ingredient[];
}

export interface Kitchen {
  recipes: Recipe[];
  stock: string;
  files: Files;
}

const WORDS = {
  en: {
    serves: ['Serves #', 'Servings: #', 'For # people', 'Makes # portions'],
    ...{ parts: ['Ingredients', 'Method'], columns: ['Ingredient', 'Amount', 'Unit', 'Serves'] },
    stocks: ['pantry', 'stock', 'cupboard', 'fridge', 'at home', 'supplies', 'larder', 'inventory'],
    books: ['recipes', 'cookbook', 'favourites'],
  },
  de: {
    serves: ['Für # Personen', 'Portionen: #', '# Portionen', 'Reicht für #'],
    ...{ parts: ['Zutaten', 'Zubereitung'], columns: ['Zutat', 'Menge', 'Einheit', 'Portionen'] },
    stocks: ['vorrat', 'vorräte', 'speisekammer', 'kühlschrank', 'bestand', 'lager', 'zuhause'],
    books: ['rezepte', 'kochbuch', 'lieblingsessen'],
  },
};

const ingredientsOf = (block: Block) =>
  block.lines('item').map(([amount = '', name = '', asked]): Ingredient => {
    return { amount, name, asked: asked ?? name.replace(/,.*/, '') };
  });

const bullets = (items: Ingredient[]) =>
  items.map(({ amount, name }) => `- ${amount} ${name}`.replace('  ', ' ')).join('\n');

function asTable(items: Ingredient[], language: Language, serves?: string): string {
  const data = items.map(({ amount, asked }) => {
    const [, number = '', unit = ''] = /^([\d\s/.,¼-¾-]*)(.*)/.exec(amount) ?? [];
    return [asked, number.trim(), unit, ...(serves ? [serves] : [])];
  });
  return Papa.unparse({ fields: WORDS[language].columns.slice(0, serves ? 4 : 3), data });
}

function asText(block: Block, language: Language, chance: Chance): string {
  const { serves, parts } = WORDS[language];
  const steps = block.lines('step').map(([step], at) => `${at + 1}. ${step}`);
  return [
    `# ${block.head[1]}`,
    chance.pick(serves).replace('#', block.head[2] ?? ''),
    `## ${parts[0]}`,
    bullets(ingredientsOf(block)),
    `## ${parts[1]}`,
    steps.join('\n'),
  ].join('\n\n');
}

export function drawKitchen(language: Language, fewest: number, stage: Stage): Kitchen {
  const { chance, material } = stage;
  const all = material.recipes.filter(({ head }) => head[0] === language);
  const blocks = chance.some(all, chance.whole(fewest, Math.max(fewest, chance.pick([2, 4, 5]))));
  const book = chance.is(0.1) && fileName(chance.pick(WORDS[language].books), 'md', chance);
  const files: Files = {};
  const recipes = blocks.map((block): Recipe => {
    const [, title = '', serves, aliases] = block.head;
    const short = chance.pick(listIn(aliases)).replace(/^\S+ (?=\S)/, '');
    const ending = chance.pick(['md', 'md', 'md', 'txt', 'txt', 'csv']);
    const own = fileName((chance.is(0.5) ? title : short).toLowerCase(), ending, chance);
    const file = book || (own in files ? `2-${own}` : own);
    const ingredients = ingredientsOf(block);
    const text = file.endsWith('.csv')
      ? asTable(ingredients, language, serves)
      : asText(block, language, chance);
    files[file] = [files[file] ?? [], text].flat().join('\n\n');
    return { block, title, file, ingredients };
  });
  const weighed = recipes
    .flatMap(({ ingredients }) => ingredients)
    .filter(({ amount }) => itemIn(`${amount} x`, '.')?.amount);
  const held = chance.some(weighed, 8).map((it) => ({ ...it, name: it.asked }));
  const stock = fileName(
    chance.pick(WORDS[language].stocks),
    chance.pick(['csv', 'md', 'txt']),
    chance,
  );
  files[stock] = stock.endsWith('.csv') ? asTable(held, language) : bullets(held);
  return { recipes, stock, files };
}

/** Draws recipes, a pantry and a guest list, and writes them down as people keep them. */
import type { Language } from '../../../workers/contracts/answer.ts';
import type { Dice } from '../dice.ts';
import { nameOf, type Item, type Recipe } from './cooking.ts';
import type { Amount, Unit } from './units.ts';

type Text = Record<Language, string>;

/** A food, its unit, and the amounts to draw from. */
type Choice<Food> = [Food, Unit, number[]];

export interface Dish<Food> {
  /** Its ending settles the form: .md, .txt or .csv. */
  file: Text;
  title: Text;
  /** Head counts are even, so that counts of pieces come out whole. */
  forTwo: Choice<Food>[];
  /** A CSV file has neither an oven temperature nor a method. */
  oven?: [Unit, number[]];
  /** OVEN stands for the temperature. */
  method?: Text;
}

const WORDS = {
  en: {
    serves: (people: number) => `Serves ${people}`,
    ingredients: 'Ingredients',
    method: 'Method',
    columns: ['ingredient', 'amount', 'unit', 'serves'],
    guests: ['name', 'people', 'coming'],
    pieces: 'pieces',
    yes: 'yes',
    no: 'no',
  },
  de: {
    serves: (people: number) => `Für ${people} Personen`,
    ingredients: 'Zutaten',
    method: 'Zubereitung',
    columns: ['Zutat', 'Menge', 'Einheit', 'Portionen'],
    guests: ['Name', 'Personen', 'Zusage'],
    pieces: 'Stück',
    yes: 'ja',
    no: 'nein',
  },
};

const QUARTERS = ['', '1/4', '1/2', '3/4'];
const DECLINING = 2;

export function written({ value, unit }: Amount, language: Language): string {
  const number = value.toLocaleString(language, { useGrouping: false, maximumFractionDigits: 2 });
  if (unit === 'pieces' || unit === 'people') return number;
  if (unit !== 'cups' || !Number.isInteger(value * 4)) return `${number} ${unit}`;
  const parts = [Math.floor(value), QUARTERS[(value * 4) % 4], value > 1 ? 'cups' : 'cup'];
  return parts.filter(Boolean).join(' ');
}

export const lineOf = (item: Item, language: Language) =>
  `${written(item, language)} ${nameOf(item)}`;

export class Kitchen<Food extends string> {
  readonly files: Record<string, string> = {};
  readonly language: Language;
  readonly #dice: Dice;
  readonly #foods: Record<Food, Text>;
  /** Well above what a recipe serves, so that no result is a figure of the files. */
  readonly #crowds: number[];

  constructor(dice: Dice, language: Language, foods: Record<Food, Text>) {
    this.language = language;
    this.#dice = dice;
    this.#foods = foods;
    this.#crowds = dice.some([14, 16, 18, 20, 22, 24, 26, 28, 30]);
  }

  /** The spellings of every food. */
  get foods(): string[] {
    return Object.values<Text>(this.#foods).map((food) => food[this.language]);
  }

  /** Another one each time. */
  headCount(): number {
    const people = this.#crowds.pop();
    if (people === undefined) throw new Error('The kitchen has run out of head counts.');
    return people;
  }

  recipe(dish: Dish<Food>): Recipe {
    const serves = this.#dice.pick([4, 6]);
    const recipe = {
      title: dish.title[this.language],
      serves,
      items: this.#items(dish.forTwo, serves / 2),
      oven: dish.oven ? { unit: dish.oven[0], value: this.#dice.pick(dish.oven[1]) } : null,
    };
    const file = dish.file[this.language];
    this.files[file] = file.endsWith('.csv')
      ? this.#asTable(recipe)
      : this.#asText(recipe, dish.method?.[this.language] ?? '', file.endsWith('.md'));
    return recipe;
  }

  pantry(file: Text, title: Text, stock: Choice<Food>[]): Item[] {
    const items = this.#items(stock, 1);
    this.files[file[this.language]] = `${title[this.language]}\n\n${this.#list(items)}\n`;
    return items;
  }

  /** Households, of which some have declined. Gives how many people come. */
  guestList(file: Text, names: string[]): number {
    const words = WORDS[this.language];
    const people = this.headCount();
    const households = this.#dice.some(names).map((name, at) => {
      const comes = at >= DECLINING;
      return { name, comes, size: comes ? 1 : this.#dice.whole(1, 4) };
    });
    const coming = households.filter(({ comes }) => comes);
    for (let seated = coming.length; seated < people; seated++) this.#dice.pick(coming).size++;
    this.files[file[this.language]] = this.#csv([
      words.guests,
      ...this.#dice
        .some(households)
        .map((it) => [it.name, it.size, words[it.comes ? 'yes' : 'no']]),
    ]);
    return people;
  }

  #items(choices: Choice<Food>[], times: number): Item[] {
    return choices.map(([id, unit, values]) => ({
      id,
      food: this.#foods[id][this.language],
      unit,
      value: this.#dice.pick(values) * times,
    }));
  }

  #list(items: Item[]): string {
    return items.map((item) => `- ${lineOf(item, this.language)}`).join('\n');
  }

  #csv(rows: (string | number)[][]): string {
    return rows.map((row) => `${row.join(this.language === 'de' ? ';' : ',')}\n`).join('');
  }

  #asTable({ items, serves }: Recipe): string {
    const { columns, pieces } = WORDS[this.language];
    const unitOf = ({ unit }: Item) => (unit === 'pieces' ? pieces : unit);
    return this.#csv([columns, ...items.map((it) => [nameOf(it), it.value, unitOf(it), serves])]);
  }

  #asText({ title, serves, items, oven }: Recipe, method: string, isMarkdown: boolean): string {
    const words = WORDS[this.language];
    const heading = (text: string) => (isMarkdown ? `## ${text}` : `${text}:`);
    const paragraphs = [
      isMarkdown ? `# ${title}` : title,
      words.serves(serves),
      heading(words.ingredients),
      this.#list(items),
      heading(words.method),
      oven ? method.replace('OVEN', written(oven, this.language)) : method,
    ];
    return `${paragraphs.join('\n\n')}\n`;
  }
}

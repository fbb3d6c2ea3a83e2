/** What a cook may ask for. Each wish is a demand, with the answer or file that meets it. */
import type { Language } from '../../../workers/contracts/answer.ts';
import { has, LONGEST_QUOTE, type Fact } from '../../checks/facts.ts';
import { openAll } from '../demands.ts';
import type { Delivery, Demand, Drawn } from '../scenario.ts';
import { csvFile, docxFile, htmlFile, markdownFile, tableText, xlsxFile } from '../solutions.ts';
import { nameOf, type Item, type Shopping } from './cooking.ts';
import { lineOf, written, type Kitchen } from './kitchen.ts';
import { amountsIn, equals, type Truth } from './units.ts';

type Setting = Pick<Kitchen<string>, 'files' | 'foods' | 'language'>;

type Wish = (setting: Setting) => Demand & ({ answer: string } | { file: string; rows: Fact[] });

const WORDS = {
  en: { gives: 'Gives', holds: 'holds', without: 'but not', oven: 'Oven', guests: 'Guests' },
  de: { gives: 'Nennt', holds: 'enthält', without: 'aber nicht', oven: 'Ofen', guests: 'Gäste' },
};

/** How a list says that something need not be bought. */
const AT_HOME =
  /already|enough|covered|in stock|at home|pantry|cupboard|schon|bereits|genug|reicht|vorhanden|gedeckt|zu hause|vorr[aä]t|kammer|schrank/i;
const BARE_NUMBER = /^[\s*]*\d[\d.,]*[\s*]*$/;

const gives = (line: string, truth: Truth) => amountsIn(line).some((it) => equals(it, truth));
const isLineOf = (item: Item) => (line: string) => has(line, item.food) && gives(line, item);
const hasAll = (lines: string[], items: Item[]) => items.every((it) => lines.some(isLineOf(it)));

function isShoppingList(lines: string[], { buy, covered }: Shopping): boolean {
  const last = lines.findLastIndex((line) => buy.some((item) => isLineOf(item)(line)));
  const remarks = lines.findIndex((line, at) => at > last && AT_HOME.test(line));
  const toBuy = lines
    .slice(0, remarks === -1 ? undefined : remarks)
    .filter((line) => !AT_HOME.test(line) && !amountsIn(line).some(({ value }) => value === 0));
  return hasAll(lines, buy) && !covered.some(({ food }) => toBuy.some((line) => has(line, food)));
}

/** In a short answer, and not said of one of the `foods`. A unit that was asked for may be left out. */
function tellsAlone(answer: string, truth: Truth, foods: string[]): boolean {
  const [unit = ''] = truth.units ?? [];
  const lines = BARE_NUMBER.test(answer) ? [`${answer} ${unit}`] : answer.split('\n');
  return (
    answer.length <= LONGEST_QUOTE &&
    lines.some((line) => gives(line, truth) && !foods.some((food) => has(line, food)))
  );
}

const linesOf = ({ said }: Delivery) => said.flatMap((answer) => answer.split('\n'));

export const amount =
  (item: Item): Wish =>
  ({ foods, language }) => ({
    what: `${WORDS[language].gives} ${lineOf(item, language)}`,
    answer: written(item, language),
    isMet: (delivery) =>
      hasAll(linesOf(delivery), [item]) ||
      delivery.said.some((answer) => tellsAlone(answer, item, foods)),
  });

export const temperature =
  (heat: Truth): Wish =>
  ({ language }) => ({
    what: `${WORDS[language].oven}: ${written(heat, language)}`,
    answer: written(heat, language),
    isMet: (delivery) =>
      linesOf(delivery).some((line) => gives(line, heat)) ||
      delivery.said.some((answer) => tellsAlone(answer, heat, [])),
  });

export const headCount =
  (people: number): Wish =>
  ({ foods, language }) => ({
    what: `${WORDS[language].guests}: ${people}`,
    answer: String(people),
    isMet: ({ said }) =>
      said.some((answer) => tellsAlone(answer, { value: people, unit: 'people' }, foods)),
  });

/** Lines that pass the test, in the file. With none named, in an answer or in any file. */
function list(
  { buy: items, covered }: Shopping,
  file: string | undefined,
  test: (lines: string[]) => boolean,
): Wish {
  return ({ language }) => {
    const words = WORDS[language];
    const rows = items.map((it) => [nameOf(it), Number(it.value.toFixed(2)), it.unit]);
    const what = [
      file ? `${file} ${words.holds}` : words.gives,
      items.map((item) => lineOf(item, language)).join('; '),
      ...(covered.length > 0 ? [`(${words.without} ${covered.map(nameOf).join(', ')})`] : []),
    ];
    return {
      what: what.join(' '),
      ...(file ? { file, rows } : { answer: tableText(rows) }),
      isMet: async (delivery) =>
        (!file && delivery.said.some((answer) => test(answer.split('\n')))) ||
        (await openAll(delivery, file ?? '')).some(({ lines }) => test(lines)),
    };
  };
}

export const ingredients = (items: Item[], file?: string) =>
  list({ buy: items, covered: [] }, file, (lines) => hasAll(lines, items));

export const shoppingList = (wanted: Shopping, file?: string) =>
  list(wanted, file, (lines) => isShoppingList(lines, wanted));

function fileOf(name: string, rows: Fact[]): Uint8Array | Promise<Uint8Array> {
  if (name.endsWith('.csv')) return csvFile(rows);
  if (name.endsWith('.xlsx')) return xlsxFile(rows);
  if (name.endsWith('.docx')) return docxFile(rows);
  return name.endsWith('.html') ? htmlFile(rows) : markdownFile(rows);
}

export function asked(setting: Setting, request: Record<Language, string>, wishes: Wish[]): Drawn {
  const demands = wishes.map((wish) => wish(setting));
  return {
    request: request[setting.language],
    files: setting.files,
    demands,
    async solution() {
      const delivery: Delivery = { said: [], files: {} };
      for (const demand of demands)
        if ('answer' in demand) delivery.said.push(demand.answer);
        else delivery.files[demand.file] = await fileOf(demand.file, demand.rows);
      return delivery;
    },
  };
}

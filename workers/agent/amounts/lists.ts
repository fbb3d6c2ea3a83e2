/** Finds the lists of amounts in a file: recipes, and stocks such as a pantry. */
import { baseName, extensionOf } from '../../contracts/files.ts';
import type { Column, Table } from '../tables/table.ts';
import { numberWordsIn } from '../text/number-words.ts';
import { languageOf } from '../text/language.ts';
import { clip } from '../text/words.ts';
import type { Content } from '../workspace/readers/reader.ts';
import { itemIn, type Item } from './items.ts';
import { heatsIn, isMeasure, PIECES, unitNamed, type Heat } from './units.ts';

export interface List {
  /** The name of its file and, where that has several lists, its title. */
  id: string;
  file: string;
  title: string;
  serves: number | null;
  /** The first temperature that its text names. */
  heat: Heat | null;
  items: Item[];
}

type Found = Omit<List, 'id' | 'file'>;

const MOST_CHARACTERS = 300_000;
const MOST_ROWS = 2000;
const LONGEST_ITEM = 90;

const EATERS = 'servings?|portions?|people|persons?|guests|portionen|personen|person|leute';
const SERVES = new RegExp(
  String.raw`(?:serves|feeds|makes|yields?|ergibt|reicht für|ausbeute|${EATERS})[\s:*|]*(?:about |ca\. )?(\d{1,3})\b|\b(\d{1,3}|\p{L}{1,20}) (?:${EATERS})\b|(?:ingredients|zutaten|amount|quantity|menge)\W+f(?:o|ü)r (\d{1,3})\b`,
  'iu',
);
const BULLET = /^[-*+•·]\s+(?:\[.\] )?/;
const HEADING = /^(#{1,6})\s+(.*)/;
const TIME = /\b(?:min(?:ute[ns]?|s)?|hours?|hrs?|stunden?|std|kcal)\b/i;
const HAS_MEASURE =
  /\d\W{0,3}(?:[kmc]?[gl]|oz|lbs?|tsp|tbsp|el|tl)\b|cup|gram|ounce|pound|lit[er]|spoon|löffel/i;

/** "Shortbread (24 pieces)" and "For 12 muffins". An ingredient may be counted in pieces too. */
const YIELD =
  /^[^-*+•·|\d][^\d]{0,70}\((\d{1,3}) \p{L}{4,}\)$|^\W{0,4}f(?:o|ü)r (\d{1,3})(?: \p{L}+)?\W{0,4}$/iu;

function servesIn(text: string): number | null {
  for (const line of text.split('\n')) {
    const made = TIME.test(line) ? null : YIELD.exec(line);
    const count = (SERVES.exec(line) ?? made)?.slice(1).find(Boolean);
    const [word] = count ? [...numberWordsIn(count, 'en'), ...numberWordsIn(count, 'de')] : [];
    const serves = Number(word ?? count);
    if (serves > 0) return serves;
  }
  return null;
}

/** Null for a line of the method, or of any other prose. */
function itemOfLine(raw: string, mark: '.' | ','): Item | null {
  const isRow = raw.startsWith('|');
  const cells = raw.split('|').map((it) => it.trim());
  const line = (isRow ? cells.filter(Boolean).join(' ') : raw.replace(BULLET, '')).replace(
    /\*/g,
    '',
  );
  const isProse =
    line.length > LONGEST_ITEM || /^\d+[.)] |^#|(?<=\p{L}{4})[.!]$/u.test(line) || TIME.test(line);
  if (isProse || servesIn(line) !== null || heatsIn(line).length > 0) return null;
  const item = itemIn(line, mark);
  if (!item || !/\p{L}/u.test(item.name)) return null;
  const isMarked = isRow || BULLET.test(raw);
  if (item.amount === null) return BULLET.test(raw) && line.split(' ').length <= 6 ? item : null;
  // "Step 2" and "Autumn 2024" end in a number too.
  return isMarked || item.unit !== PIECES || /^[\d¼-¾⅐-⅞]|: *\d/.test(line) ? item : null;
}

function isList({ items, serves }: Found): boolean {
  const measured = items.filter(({ amount, unit }) => amount !== null && isMeasure(unit));
  return serves === null ? measured.length > 1 && items.length > 2 : items.length > 1;
}

function listOfText(text: string, fallback: string, mark: '.' | ','): Found {
  const lines = text.split('\n').map((line) => line.trim());
  // Under a heading with no amount at all, a bullet is a step or a tip.
  const blocks = text.split(/\n(?=#|[^\n]{1,30}:\s*\n)/);
  const items = blocks.flatMap((block) => {
    const some = block.split('\n').flatMap((line) => itemOfLine(line.trim(), mark) ?? []);
    return some.some(({ amount }) => amount !== null) ? some : [];
  });
  const first = lines.find(Boolean) ?? '';
  const isTitle = first.length <= 70 && !first.endsWith(':') && !itemOfLine(first, mark);
  const title = (HEADING.exec(first)?.[2] ?? (isTitle ? first : '')).replace(/ ?\(.*|\*/g, '');
  return {
    title: title || fallback,
    serves: servesIn(text),
    heat: heatsIn(text)[0] ?? null,
    items,
  };
}

function listsOfText(text: string, stem: string): Found[] {
  if (text.length > MOST_CHARACTERS || !HAS_MEASURE.test(text)) return [];
  const mark = languageOf(text.slice(0, 600), 'en') === 'de' ? ',' : '.';
  for (const depth of [1, 2, 3]) {
    const sections = text.split(new RegExp(`\\n(?=#{${depth}} )`));
    const whole = sections.filter((it) => SERVES.test(it) || /ingredients|zutaten/i.test(it));
    const lists = whole.map((section) => listOfText(section, stem, mark)).filter(isList);
    if (lists.length > 1) return lists;
  }
  return [listOfText(text, stem, mark)].filter(isList);
}

function listsOfTable({ columns, rowCount }: Table, stem: string, fields: string): Found[] {
  const headed = (heading: RegExp) => columns.find(({ name }) => heading.test(name));
  const amounts = headed(
    /amount|quantit|qty|stock|have|on hand|menge|bestand|vorr[aä]t|vorhanden/i,
  );
  if (!amounts || rowCount > MOST_ROWS) return [];
  const isUnits = ({ cells }: Column) => cells.filter(unitNamed).length * 2 > cells.length;
  const units = headed(/^(?:unit|measure|einheit|maß)s?$/i) ?? columns.find(isUnits);
  const dishes = headed(/^(?:recipe|dish|meal|rezept|gericht)\b/i);
  const eaters = headed(new RegExp(`^(?:serves|${EATERS})$`, 'i'));
  const names =
    headed(/ingredient|zutat|^(?:item|product|artikel|produkt|lebensmittel)/i) ??
    columns.find((it) => it.type === 'text' && ![amounts, units, dishes].includes(it));
  if (!names) return [];
  const usual = /^[^(]*\((.+)\)/.exec(amounts.name)?.[1] ?? '';
  const inFields = servesIn(fields);
  const lists = new Map<string, Found>();
  for (const [row, name] of names.cells.entries()) {
    const number = amounts.type === 'number' && amounts.unit === '' && amounts.numbers[row];
    const unit = units?.cells[row] ?? (unitNamed(usual) ? usual : '');
    const item = itemIn(`${number || amounts.cells[row]} ${unit} ${name}`.trim(), '.');
    const title = dishes?.cells[row] || stem;
    const serves =
      Number(eaters?.cells[row]) || (servesIn(`${amounts.name}\n${title}`) ?? inFields);
    const list = lists.get(title) ?? { title, serves, heat: null, items: [] };
    if (item && name) lists.set(title, { ...list, items: [...list.items, item] });
  }
  return [...lists.values()].filter(isList);
}

const TITLE_FIELD = /^- (?:name|title|titel|recipe|rezept): (.*)/im;

/** Each text of a JSON file's list stands on a line of its own. */
const unfolded = (text: string) =>
  text.replace(
    /^- [^:\n]+: \["(.*)"\]$/gm,
    (_, texts: string) => `- ${texts.replaceAll('","', '\n- ')}`,
  );

const known = new WeakMap<Content, List[]>();

/** `fields` is what a JSON file holds beside its tables, such as the title and the servings. */
function listsOf(content: Content, fields: string): List[] {
  const title = TITLE_FIELD.exec(fields)?.[1];
  const stem = baseName(fields ? content.file : content.name)
    .replace(/\.\w+$/, '')
    .replace(/[_-]+/g, ' ');
  const found =
    content.kind === 'table'
      ? listsOfTable(content.table, title ?? stem, fields)
      : listsOfText(
          fields
            ? `# ${title ?? stem}\n${unfolded(fields.replace(TITLE_FIELD, ''))}`
            : content.text,
          stem,
        );
  const [heat = null] = heatsIn(fields);
  return found.map((list) => ({
    ...list,
    heat: list.heat ?? heat,
    title: clip(list.title, 48),
    id: found.length > 1 ? `${content.name}: ${list.title}` : content.name,
    file: content.name,
  }));
}

function fieldsBeside({ file }: Content, files: Content[]): string {
  if (extensionOf(file) !== 'json') return '';
  const rest = files.find((it) => it.file === file && it.kind === 'document');
  const text = rest?.kind === 'document' ? rest.text : '';
  return text.length > MOST_CHARACTERS ? '' : text;
}

export function listsIn(files: Content[]): List[] {
  return files.flatMap((file) => {
    if (!known.has(file)) known.set(file, listsOf(file, fieldsBeside(file, files)));
    return known.get(file) ?? [];
  });
}

/** A tally as an answer, and as a table. */
import { answerFrom, type Answer, type Language } from '../../contracts/answer.ts';
import { materialOf, type Material } from '../artifacts/material.ts';
import { tableFrom } from '../tables/derive.ts';
import { allRows, excerpt, type Column } from '../tables/table.ts';
import { amountAs, isKindOf, itemIn } from './items.ts';
import type { List } from './lists.ts';
import {
  factorOf,
  inUnits,
  listNamed,
  merged,
  rowsCalled,
  rowsOf,
  scaled,
  type Row,
  type Tally,
} from './tally.ts';
import { TEXTS, type Texts } from './texts.ts';
import { heatsIn, isMeasure, onScale, SCALES, spelled, unitNamed, type Heat } from './units.ts';

/** A converted amount is no more exact than a kitchen's scales. */
function rounded(amount: number, isRough = false): number {
  if (amount >= 1 && !isRough) return Number(amount.toFixed(2));
  return amount >= 100 ? Math.round(amount) : Number(amount.toPrecision(3));
}

const shown = (number: number, language: Language) =>
  String(number).replace('.', language === 'de' ? ',' : '.');

const figureOf = ({ amount, isConverted }: Row) =>
  amount === null ? NaN : rounded(amount, isConverted);

function lineOf(row: Row, language: Language): string {
  if (row.amount === null) return row.name;
  const words = [shown(figureOf(row), language), spelled(row.unit, row.amount, language), row.name];
  return words.filter(Boolean).join(' ');
}

function columnsOf(rows: Row[], language: Language): Column[] {
  const [ingredient, amount, unit] = TEXTS[language].columns;
  const numbers = Float64Array.from(rows, figureOf);
  const cells = [...numbers].map((it) => (Number.isNaN(it) ? '' : shown(it, language)));
  const units = rows.map((row) => spelled(row.unit, row.amount ?? 0, language));
  return [
    { type: 'text', name: ingredient, cells: rows.map(({ name }) => name) },
    { type: 'number', name: amount, unit: '', cells, numbers },
    { type: 'text', name: unit, cells: units },
  ];
}

function titleOf({ parts }: Tally, lists: List[], language: Language): string {
  const names = parts.map(({ list, serves, times = 1 }) => {
    const { title } = listNamed(lists, list);
    if (serves !== undefined)
      return TEXTS[language].serving(title, shown(rounded(serves * times), language));
    return times === 1 ? title : `${title} × ${shown(rounded(times), language)}`;
  });
  return names.join(' + ');
}

function basisOf(tally: Tally, lists: List[], language: Language): string {
  const { parts, stocks = [], held = [], without = [], units, ask } = tally;
  const texts = TEXTS[language];
  const sources = parts.map(({ list }) => {
    const { id, serves } = listNamed(lists, list);
    return serves === null ? id : texts.written(id, serves);
  });
  const taken = [...stocks, ...held, ...without];
  return [
    texts.basis(titleOf(tally, lists, language), sources.join(', ')),
    ...(taken.length > 0 ? [(ask === 'left' ? texts.outOf : texts.less)(taken.join(', '))] : []),
    ...(units ? [texts.converted(units)] : []),
  ].join(' ');
}

function notesOn(rows: Row[], { units }: Tally, texts: Texts): string[] {
  const wanted = unitNamed(units ?? '');
  const doubts: [(names: string) => string, (row: Row) => unknown][] = [
    [texts.ranges, (row) => row.isRange],
    [texts.densities, (row) => row.isByDensity],
    [texts.unconverted, (row) => wanted && row.amount !== null && row.unit !== wanted],
  ];
  return doubts.flatMap(([note, fits]) => {
    const names = rows.filter(fits).map(({ name }) => name);
    return names.length > 0 ? note(names.join(', ')) : [];
  });
}

/** Who wants a whole list in grams does not want its millilitres weighed, nor the other way round. */
function isLeftAlone({ unit }: Row, { units = '', item }: Tally): boolean {
  const wanted = unitNamed(units);
  const areMetric = !!wanted && !wanted.isUs && !unit.isUs && isMeasure(unit);
  return item === undefined && areMetric && wanted.kind !== unit.kind;
}

type Words = Pick<Answer, 'text'> & Partial<Answer>;

function heatIn(heat: Heat, units: string | undefined, language: Language): Words {
  const system = { metric: '°C', us: '°F' } as const;
  const asked = SCALES.find((it) => it === units);
  const scale = asked ?? (units === 'metric' || units === 'us' ? system[units] : heat.scale);
  const value = Number(onScale(heat, scale).toFixed(1));
  const origin = scale === heat.scale ? '' : ` (${shown(heat.degrees, language)} ${heat.scale})`;
  return { text: `${shown(value, language)} ${scale}${origin}`, value };
}

function ofGiven(tally: Tally, language: Language): Answer {
  const { given = '', units } = tally;
  const texts = TEXTS[language];
  const basis = texts.given(given);
  const [heat] = heatsIn(given);
  if (heat) return answerFrom({ ...heatIn(heat, units, language), basis });
  const item = itemIn(`${given} ()`, '.');
  const row = item && inUnits(item, units);
  const wanted = unitNamed(units ?? '');
  if (!row || (wanted && row.unit !== wanted)) return answerFrom({ text: texts.noWay, basis });
  const notes = notesOn([row], tally, texts);
  return answerFrom({ text: lineOf(row, language), value: figureOf(row), basis, notes });
}

function ofItem(tally: Tally, item: string, lists: List[], language: Language): Words {
  const texts = TEXTS[language];
  const { needed, rows } = rowsOf(tally, lists);
  const names = rowsCalled(needed, item).map(({ name }) => name);
  if (names.length === 0) return { text: texts.lacks(item) };
  const left = rows.filter(({ name }) => names.includes(name));
  const found = merged(left.map((row) => inUnits(row, tally.units)));
  const [only, other] = found;
  if (!only) return { text: (tally.ask === 'left' ? texts.gone : texts.enough)(item), value: 0 };
  const akin = rows.filter((row) => !left.includes(row) && isKindOf(row.name, item));
  const lines = (some: Row[]) => some.map((row) => lineOf(row, language)).join('; ');
  return {
    text: lines(found),
    value: other || only.amount === null ? lines(found) : figureOf(only),
    notes: [...notesOn(found, tally, texts), ...(akin.length > 0 ? [texts.also(lines(akin))] : [])],
  };
}

function ofItems(tally: Tally, items: string[], lists: List[], language: Language): Words {
  const each = items.map((item) => ofItem(tally, item, lists, language));
  if (each[0] && each.length === 1) return each[0];
  const text = each.map((it) => it.text).join('\n');
  const value = each.some((it) => (it.value ?? null) !== null) ? text.replaceAll('\n', '; ') : null;
  return { text, value, notes: [...new Set(each.flatMap(({ notes = [] }) => notes))] };
}

function ofRanking(tally: Tally, item: string, lists: List[], language: Language): Words {
  const uses = tally.parts.flatMap((part) => {
    const [row] = rowsCalled(merged(scaled(part, lists)), item);
    return row ? { title: listNamed(lists, part.list).title, row } : [];
  });
  const unit = uses[0]?.row.unit;
  if (!unit) return { text: TEXTS[language].lacks(item) };
  const sizes = uses.map(({ row }) => amountAs(row, unit) ?? NaN);
  const best = tally.ask === 'most' ? Math.max(...sizes) : Math.min(...sizes);
  const titles = uses.filter((_, at) => sizes[at] === best).map(({ title }) => title);
  const all = uses.map(({ title, row }) => `${title}: ${lineOf(row, language)}`).join('; ');
  if (titles.length === 0) return { text: `${TEXTS[language].noWay} ${all}` };
  return { text: titles.join('; '), value: titles.join('|'), notes: [all] };
}

/** Null unless the tally asks something of its list. */
function asked(tally: Tally, lists: List[], language: Language): Words | null {
  const { ask, item, others = [], parts, units } = tally;
  if (ask === 'count') {
    const { length } = rowsOf(tally, lists).rows;
    return { text: String(length), value: length };
  }
  if (ask === 'heat') {
    const [heat] = parts.flatMap(({ list }) => listNamed(lists, list).heat ?? []);
    return heat ? heatIn(heat, units, language) : { text: TEXTS[language].noHeat };
  }
  if (ask === 'serves') {
    const [part = { list: '' }] = parts;
    const { serves } = listNamed(lists, part.list);
    if (serves === null) return { text: TEXTS[language].unserved(part.list) };
    const value = rounded(serves * factorOf(part, lists));
    return { text: shown(value, language), value };
  }
  if (item === undefined || (ask === 'each' && parts.length > 1)) return null;
  if (ask === 'most' || ask === 'least') return ofRanking(tally, item, lists, language);
  return ofItems(tally, [item, ...others], lists, language);
}

export function materialOfTally(tally: Tally, lists: List[], language: Language): Material {
  if (tally.given !== undefined) return materialOf(ofGiven(tally, language));
  const texts = TEXTS[language];
  const basis = basisOf(tally, lists, language);
  const unserved = tally.parts.find(
    ({ list, serves }) => serves !== undefined && listNamed(lists, list).serves === null,
  );
  if (unserved) return materialOf(answerFrom({ text: texts.unserved(unserved.list), basis }));
  const isApart = tally.ask === 'each' && tally.parts.length > 1;
  const groups = (isApart ? tally.parts.map((part) => [part]) : [tally.parts]).map((parts) => {
    const all = rowsOf({ ...tally, parts }, lists).rows;
    const rows = isApart && tally.item ? rowsCalled(all, tally.item) : all;
    return {
      title: titleOf({ parts }, lists, language),
      rows: merged(rows.map((row) => (isLeftAlone(row, tally) ? row : inUnits(row, tally.units)))),
    };
  });
  const rows = groups.flatMap((group) => group.rows);
  const cells = groups.flatMap((group) => group.rows.map(() => group.title));
  const recipes: Column[] = isApart ? [{ type: 'text', name: texts.recipe, cells }] : [];
  const table = tableFrom([...recipes, ...columnsOf(rows, language)]);
  const cooked = titleOf(tally, lists, language);
  const title = tally.ask === 'left' ? texts.leftAfter(cooked) : cooked;
  const exhibit = {
    kind: 'rows',
    file: title,
    ...excerpt(table, allRows(table), Infinity),
  } as const;
  const words = asked(tally, lists, language);
  if (words) return materialOf(answerFrom({ ...words, basis, evidence: exhibit }));
  const none = tally.ask === 'left' ? texts.usedUp : texts.nothing;
  if (rows.length === 0) return materialOf(answerFrom({ text: none, value: 0, basis }));
  const isScaled = tally.parts.some(({ serves, times }) => (serves ?? times) !== undefined);
  const notes = [
    ...notesOn(
      rows.filter((row) => !isLeftAlone(row, tally)),
      tally,
      texts,
    ),
    ...(tally.parts.length === 1 && isScaled ? [texts.method] : []),
  ];
  return materialOf(answerFrom({ text: `${title}:`, body: exhibit, basis, notes }), {
    title,
    table,
  });
}

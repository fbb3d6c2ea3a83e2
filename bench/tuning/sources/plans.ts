/** Requests of several steps, and requests of one step that look like several. */
import type { Language } from '../../../workers/contracts/answer.ts';
import { filled } from '../material.ts';
import { questionOn, slotsFor, stepOf, stepsOn } from '../plans/parts.ts';
import { planned, undivided, type Part } from '../plans/planned.ts';
import { strung } from '../plans/stringing.ts';
import { csvOf, drawSheet, type Sheet } from '../sheet.ts';
import { hastily } from '../sloppy.ts';
import type { Source, Stage } from '../stage.ts';
import { sumOf } from './calculations.ts';
import { letterOf } from './talk.ts';

const STEP_COUNTS = [1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6, 8, 10];
/** Most wordings give code no joint to offer, so several are tried. */
const TRIES = 12;

export const plan: Source = (stage) => {
  const { chance, material } = stage;
  const language = chance.language();
  const sheet = drawSheet(chance.pick(material.tables), language, chance);
  const aside = (kind: 'remark' | 'heading', intent: string, share: number): Part[] => {
    if (!chance.is(share)) return [];
    const wording = hastily(stage.tidyWording(intent, language)[0], chance);
    return [{ kind, text: filled(wording, slotsFor(sheet, language, stage)) }];
  };
  const count = chance.pick(STEP_COUNTS);
  const parts = [
    ...aside('remark', 'remark', count === 1 ? 0.7 : 0.2),
    ...aside('heading', 'heading', count === 1 ? 0 : 0.12),
    ...stepsOn(sheet, count, language, stage),
    ...aside('remark', 'remark', count === 1 ? 0.7 : 0.2),
  ];
  return planned(
    strung(parts, language, stage),
    language,
    { [sheet.file]: csvOf(sheet) },
    chance.is(0.8),
  );
};

/** A request, and whether all that follows its first words is sure to belong to them. */
type Single = (sheet: Sheet, language: Language, stage: Stage) => [string, boolean];

const worded =
  (intent: string): Single =>
  (sheet, language, stage) => [stepOf(intent, sheet, language, stage).text, true];

const onTable: Single = (sheet, language, stage) => [
  questionOn(sheet, language, stage).text,
  false,
];

const onTwoConditions: Single = (_, language, stage) => {
  const [[first, firstLast], [second, secondLast]] = [
    stage.tidyWording('condition', language),
    stage.tidyWording('condition', language),
  ];
  const [wording] = stage.tidyWording('two-conditions', language);
  const request = filled(wording, { first, second, firstLast, secondLast });
  return [hastily(request, stage.chance), true];
};

const onDocument: Single = (_, language, { chance, material }) => {
  const block = chance.pick(material.documents.filter(({ head }) => head[0] === language));
  return [chance.pick(block.lines('ask'))[0] ?? '', false];
};

const toRemember: Single = (_, language, stage) => {
  const wording = hastily(stage.tidyWording('keep-in-mind', language)[0], stage.chance);
  return [filled(wording, { fact: stage.tidyWording('long-fact', language)[0] }), true];
};

const toolRequest: Single = (sheet, language, stage) => {
  const [wording] = stage.tidyWording(stage.chance.pick(['categorise', 'compose']), language);
  return [filled(wording, slotsFor(sheet, language, stage)).replace('{things}', sheet.file), false];
};

/** Those that are named twice are drawn twice as often. */
const SINGLES: Single[] = [
  ...[worded('one-step'), worded('one-step'), worded('one-step'), worded('one-step')],
  ...[onTwoConditions, onTwoConditions],
  ...[worded('own-step'), onTable, onTable, onDocument, toRemember, toRemember, toolRequest],
  (_, language, stage) => [
    sumOf(stage.tidyWording('calculate', language), language, stage)[0],
    true,
  ],
  (_, language, stage) => [letterOf(language, stage), false],
];

export const oneStep: Source = async (stage) => {
  const { chance, material } = stage;
  const [language, single] = [chance.language(), chance.pick(SINGLES)];
  for (let tries = 0; tries < TRIES; tries++) {
    const sheet = drawSheet(chance.pick(material.tables), language, chance);
    const [request, asksAtOnce] = single(sheet, language, stage);
    const files = { [sheet.file]: csvOf(sheet) };
    const lessons = await undivided(request, language, files, chance, asksAtOnce);
    if (lessons.length > 0) return lessons;
  }
  return [];
};

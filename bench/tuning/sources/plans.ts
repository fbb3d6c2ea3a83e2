/** Requests of several steps, messages to a running plan, skills, and figures by category. */
import { passingMemory } from '../../../workers/agent/aams/recall.ts';
import type { Decision } from '../../../workers/agent/decisions/decision.ts';
import { groundwork } from '../../../workers/agent/decisions/groundwork.ts';
import { NONE } from '../../../workers/agent/decisions/planning.ts';
import { pickSkill } from '../../../workers/agent/decisions/skill.ts';
import { STEP } from '../../../workers/agent/decisions/split.ts';
import { steer } from '../../../workers/agent/decisions/steer.ts';
import type { Ask } from '../../../workers/agent/planning/inquiry.ts';
import { makePlan } from '../../../workers/agent/planning/make-plan.ts';
import type { Column } from '../../../workers/agent/tables/table.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import { MOST_SUBTASKS } from '../../../workers/contracts/plan.ts';
import { isNumeric } from '../cells.ts';
import { lessonOf, Unteachable, workspaceOf, type Lesson } from '../episode.ts';
import { filled, inLanguage, listIn } from '../material.ts';
import { csvOf, drawSheet, type Sheet } from '../sheet.ts';
import type { Source, Stage } from '../stage.ts';
import { tableTask } from '../table-task.ts';

/** A part of a request, and the right replies about it. A remark has none. */
interface Part {
  text: string;
  replies?: Partial<Record<string, string>>;
}

const LINKS = {
  en: [
    ', ',
    ', ',
    ' and ',
    ', and ',
    ', then ',
    ' and then ',
    '. Then ',
    '. ',
    '. ',
    '. After that, ',
    '; ',
    '\n',
    '. Also ',
    '. Finally ',
  ],
  de: [
    ', ',
    ', ',
    ' und ',
    ' und ',
    ', dann ',
    ' und dann ',
    '. Danach ',
    '. ',
    '. ',
    '. Anschließend ',
    '; ',
    '\n',
    '. Außerdem ',
    '. Zum Schluss ',
  ],
};
const FORMATS = {
  en: [
    'Excel',
    'a Word file',
    'CSV',
    'an HTML page',
    'a spreadsheet',
    'Markdown',
    'a Word document',
  ],
  de: ['Excel', 'Word-Datei', 'CSV', 'HTML-Seite', 'Exceltabelle', 'Markdown', 'Word-Dokument'],
};
const SKILL_WORDS = {
  en: ['monthly', 'weekly', 'report', 'overview', 'check', 'roundup', 'close', 'summary'],
  de: ['Monatsabschluss', 'Wochenbericht', 'Auswertung', 'Übersicht', 'Check', 'Abrechnung'],
};
const KIND_HEADINGS = {
  en: ['Type', 'Group', 'Kind', 'Area', 'Class', 'Budget', 'Purpose', 'Tag', 'Heading'],
  de: ['Art', 'Gruppe', 'Bereich', 'Rubrik', 'Sparte', 'Topf', 'Typ', 'Posten', 'Kostenart'],
};

function slotsFor({ columns, file }: Sheet, language: Language, stage: Stage) {
  const { chance } = stage;
  const any = (isFigure: boolean) =>
    chance.shuffled(columns).find(({ spec }) => isNumeric(spec) === isFigure);
  const [figure, group] = [any(true), any(false)];
  if (!figure || !group) throw new Unteachable('the table lacks a figure or a group');
  return {
    ...{ file, figure: figure.heading, group: group.heading, value: chance.pick(group.cells).text },
    ...{
      new: stage.newFile('csv', 'xlsx', 'docx', 'md', 'html'),
      format: chance.pick(FORMATS[language]),
    },
  };
}

function questionOn(sheet: Sheet, language: Language, { chance }: Stage): Part {
  const key = chance.is(0.15) ? 'chart' : 'ask';
  const fields = chance.pick(sheet.domain.lines(key));
  const pattern = { wording: inLanguage(language, fields), reply: fields[2] ?? '' };
  const text = tableTask(pattern, sheet, language, chance).request;
  return { text, replies: { goal: key === 'chart' ? 'chart' : 'answer', 'follow-up': 'none' } };
}

function laterPart(sheet: Sheet, language: Language, stage: Stage): Part {
  const { chance } = stage;
  if (chance.is(0.3)) return questionOn(sheet, language, stage);
  if (chance.is(0.5)) {
    const [text, goal] = stage.wording('next-step', language);
    return { text, replies: { goal, 'follow-up': 'earlier' } };
  }
  const [wording, delivery] = stage.wording('keep', language);
  return {
    text: filled(wording, slotsFor(sheet, language, stage)),
    replies: { delivery, goal: 'answer' },
  };
}

/** The request, and its parts as they stand in it. */
function strung(parts: Part[], language: Language, { chance }: Stage): [string, Part[]] {
  let request = '';
  const placed = parts.map((part, at) => {
    const isApart = !part.replies || !parts[at - 1]?.replies;
    const wanted = at === 0 ? '' : isApart ? '. ' : chance.pick(LINKS[language]);
    const isAfterQuestion = request.endsWith('?') && /^[.\n]/.test(wanted);
    if (at > 0 && !isAfterQuestion) request = request.replace(/[.?!]$/, '');
    const link = isAfterQuestion ? wanted.replace('.', '') : wanted;
    const isOpening = at === 0 || /^\.? $/.test(link);
    const isNoun =
      language === 'de' && !part.text.endsWith('?') && /^\p{Lu}/u.test(part.text) && chance.is(0.5);
    const text = part.text.replace(/^./u, (it) =>
      isOpening || isNoun ? it.toUpperCase() : it.toLowerCase(),
    );
    request += link + text;
    return { ...part, text };
  });
  return [request, placed];
}

/** Plans the request as the agent does, with the right replies in the model's place. */
export async function planned(
  text: string,
  language: Language,
  files: Record<string, string>,
  replyTo: (decision: Decision) => string | undefined,
): Promise<Lesson[]> {
  const lessons: Lesson[] = [];
  const ask: Ask = (decision) => {
    const reply = replyTo(decision);
    // What the label leaves open is not taught, and planning goes on without it.
    if (reply === undefined) return Promise.resolve(decision.name === 'delivery' ? 'new' : NONE);
    const lesson = lessonOf(decision, reply);
    const reading = lesson.decision.parse(reply);
    lessons.push(lesson);
    return Promise.resolve(
      (reading.kind === 'choice' && reading.choice.kind === 'plan' && reading.choice.parts[0]) ||
        '',
    );
  };
  const request = { text, language, bridge: null, earlier: [], memory: passingMemory() };
  const snapshot = await (await workspaceOf(files)).snapshot();
  await makePlan({ request, snapshot, ask, askPlanner: ask }, MOST_SUBTASKS);
  return lessons;
}

export const plan: Source = (stage) => {
  const { chance, material } = stage;
  const language = chance.language();
  const sheet = drawSheet(chance.pick(material.tables), language, chance);
  const remark = (share: number): Part[] =>
    chance.is(share) ? [{ text: stage.say('remark', language) }] : [];
  const later = Array.from({ length: chance.whole(0, 3) }, () => laterPart(sheet, language, stage));
  const parts = [...remark(0.25), questionOn(sheet, language, stage), ...later, ...remark(0.25)];
  const [request, placed] = strung(parts, language, stage);
  const opening = (text: string) => text.replace(/[.?!]$/, '').slice(0, 12);
  return planned(request, language, { [sheet.file]: csvOf(sheet) }, ({ name, prompt }) => {
    const said = prompt.task.replace(/^\w+: /, '');
    const part = placed.find(
      ({ text }) => text.startsWith(opening(said)) || said.startsWith(opening(text)),
    );
    if (name === 'split') return part?.replies ? STEP : NONE;
    // Two pieces are put to it together, to see whether they are one list.
    return said.length > (part?.text.length ?? 0) ? undefined : part?.replies?.[name];
  });
};

/** Questions and orders whose commas and "and" part no steps. */
export const oneStep: Source = (stage) => {
  const { chance, material } = stage;
  const language = chance.language();
  const sheet = drawSheet(chance.pick(material.tables), language, chance);
  const sorting = chance.pick(material.categories);
  const items = chance.is(0.5)
    ? sorting.lines('kind').map((names) => chance.pick(listIn(inLanguage(language, names))))
    : sheet.columns.map(({ heading }) => heading);
  const [last, ...others] = chance
    .some(items, chance.whole(2, 5))
    .map((it) => (language === 'en' ? it.toLowerCase() : it));
  const list = `${others.join(', ')} ${inLanguage(language, ['and', 'und'])} ${last}`;
  const slots = {
    list,
    things: inLanguage(language, sorting.head),
    file: sheet.file,
    new: stage.newFile('csv'),
  };
  const request = stage.say(chance.pick(['categorise', 'extract']), language, slots);
  // A wording of two sentences may well give two orders.
  return planned(request, language, { [sheet.file]: csvOf(sheet) }, ({ name, prompt }) =>
    name === 'split' &&
    items.some((it) => prompt.task.toLowerCase().startsWith(`text: ${it.toLowerCase()}`))
      ? NONE
      : undefined,
  );
};

export const steering: Source = (stage) => {
  const language = stage.chance.language();
  const sheet = drawSheet(stage.chance.pick(stage.material.tables), language, stage.chance);
  const [wording, action = ''] = stage.wording('steer', language);
  return [lessonOf(steer(filled(wording, slotsFor(sheet, language, stage))), action)];
};

export const skill: Source = (stage) => {
  const { chance, material } = stage;
  const language = chance.language();
  const skills = chance.some(material.tables, chance.is(0.8) ? 1 : 2).map((domain) => {
    const sheet = drawSheet(domain, language, chance);
    const words = [inLanguage(language, domain.head), chance.pick(SKILL_WORDS[language])];
    const goal = strung(
      [questionOn(sheet, language, stage), laterPart(sheet, language, stage)],
      language,
      stage,
    )[0];
    return { name: chance.some(words, chance.whole(1, 2)).join(' '), goal, file: sheet.file };
  });
  const { name, goal, file } = chance.pick(skills);
  const [wording, meaning] = chance.is(0.15) ? [goal, 'run'] : stage.wording('skill', language);
  const request = filled(wording, { skill: name, file });
  return [lessonOf(pickSkill(request, skills), meaning === 'run' ? name : NONE)];
};

export const byCategory: Source = (stage) => {
  const { chance, material } = stage;
  const language = chance.language();
  const column = (name: string, cells: string[]): Column => ({
    type: 'text',
    name,
    cells: chance.shuffled(cells),
  });
  const others = chance
    .some(material.wordings('other-column', language), chance.whole(1, 3))
    .map(([name = '', values]) => column(name, listIn(values)));
  const kinds = chance
    .pick(material.categories)
    .lines('kind')
    .map((names) => chance.pick(listIn(inLanguage(language, names))));
  const right = chance.is(0.5) ? [column(chance.pick(KIND_HEADINGS[language]), kinds)] : [];
  const decision = groundwork(
    stage.say('by-category', language),
    chance.shuffled([...others, ...right]),
  );
  return [lessonOf(decision, right[0]?.name ?? NONE)];
};

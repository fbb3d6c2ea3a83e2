/** The questions around a plan: what to save, a message to a running one, skills, and categories. */
import { NONE } from '../../../workers/agent/decisions/decision.ts';
import { delivery } from '../../../workers/agent/decisions/delivery.ts';
import { groundwork } from '../../../workers/agent/decisions/groundwork.ts';
import { pickSkill } from '../../../workers/agent/decisions/skill.ts';
import { steer } from '../../../workers/agent/decisions/steer.ts';
import type { Column } from '../../../workers/agent/tables/table.ts';
import { lessonOf } from '../episode.ts';
import { filled, inLanguage, listIn } from '../material.ts';
import { slotsFor, stepsOn } from '../plans/parts.ts';
import { strung } from '../plans/stringing.ts';
import { drawSheet } from '../sheet.ts';
import { hastily } from '../sloppy.ts';
import type { Source } from '../stage.ts';

const SKILL_WORDS = {
  en: ['monthly', 'weekly', 'report', 'overview', 'check', 'roundup', 'close', 'summary'],
  de: ['Monatsabschluss', 'Wochenbericht', 'Auswertung', 'Übersicht', 'Check', 'Abrechnung'],
};
const KIND_HEADINGS = {
  en: ['Type', 'Group', 'Kind', 'Area', 'Class', 'Budget', 'Purpose', 'Tag', 'Heading'],
  de: ['Art', 'Gruppe', 'Bereich', 'Rubrik', 'Sparte', 'Topf', 'Typ', 'Posten', 'Kostenart'],
};

/** Within a plan, code settles most deliveries. The prompt is the same whichever it leaves open. */
export const delivering: Source = (stage) => {
  const { chance, material } = stage;
  const language = chance.language();
  const sheet = drawSheet(chance.pick(material.tables), language, chance);
  const [wording, what = ''] = stage.tidyWording('keep', language);
  const piece = filled(hastily(wording, chance), slotsFor(sheet, language, stage));
  return [lessonOf(delivery(piece, ['it', 'all', 'new']), what)];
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
  const skills = chance.some(material.tables, chance.pick([1, 1, 1, 2, 3])).map((domain) => {
    const sheet = drawSheet(domain, language, chance);
    const words = [inLanguage(language, domain.head), chance.pick(SKILL_WORDS[language])];
    const { request: goal } = strung(stepsOn(sheet, 2, language, stage), language, stage);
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
    .some(material.wordings('other-column', language), chance.whole(1, 4))
    .map(([name = '', values]) => column(name, listIn(values)));
  const kinds = chance
    .some(material.spending, 6)
    .map((kind) => chance.pick(listIn(inLanguage(language, kind.lines('name')[0] ?? []))));
  const right = chance.is(0.5) ? [column(chance.pick(KIND_HEADINGS[language]), kinds)] : [];
  const decision = groundwork(
    stage.say('by-category', language),
    chance.shuffled([...others, ...right]),
  );
  return [lessonOf(decision, right[0]?.name ?? NONE)];
};

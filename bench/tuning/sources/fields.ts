/** One field of one form, without the task around it, and in more layouts than the form's own. */
import { UNKNOWN } from '../../../workers/agent/decisions/decision.ts';
import { field } from '../../../workers/agent/decisions/field.ts';
import { spellings } from '../../../workers/contracts/grammar.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import { cellsOf } from '../cells.ts';
import type { Chance } from '../chance.ts';
import { lessonOf, Unteachable } from '../episode.ts';
import { filled, nameIn, type Block } from '../material.ts';
import type { Source } from '../stage.ts';

const LAYOUTS: ((label: string, slot: string) => string[])[] = [
  (label, slot) => [`${label}: ${slot}`],
  (label, slot) => [`${label} ${slot}`],
  (label, slot) => [`${label.toUpperCase()} ${slot}`],
  (label, slot) => [`${label} | ${slot}`],
  (label, slot) => [label, slot],
];
/** More than any form gives. */
const MOST_SPANS = 5000;

/** Each field under one of the names that a user might ask for it by. */
function relaid(form: Block, written: Language, chance: Chance): string[] {
  const layout = chance.pick(LAYOUTS);
  return chance.shuffled(form.lines('field')).flatMap(([slot = '', ...names]) => {
    const label = nameIn(names, written, chance).replace(/^./u, (it) => it.toUpperCase());
    return layout(label, `{${slot}}`);
  });
}

export const formField: Source = ({ chance, material }) => {
  const form = chance.pick(material.forms);
  const written = form.head[0] === 'de' ? 'de' : 'en';
  const language = chance.is(0.3) ? chance.language() : written;
  const fields = form.lines('field');
  const values = Object.fromEntries(
    fields.map(([slot = '', , , spec = '']) => [slot, cellsOf(spec, 1, written, chance)[0]?.text]),
  );
  const own = form.lines('line').map((line) => line.join(' | '));
  const lines = (chance.is(0.25) ? relaid(form, written, chance) : own).map((line) =>
    filled(line, values),
  );
  const [lacks] = form.lines('lacks');
  if (lacks && chance.is(0.14))
    return [lessonOf(field(lines, nameIn(lacks, language, chance)), UNKNOWN)];
  const [slot = '', ...names] = chance.pick(fields);
  const name = nameIn(names, language, chance);
  const decision = field(lines, chance.is(0.2) ? name.toLowerCase() : name);
  const spans = (decision.grammar && spellings(decision.grammar, MOST_SPANS)) ?? [];
  const span = spans.find((it) => it === values[slot] || `${it}.` === values[slot]);
  if (span === undefined) throw new Unteachable(`field cannot spell: ${values[slot]}`);
  return [lessonOf(decision, span)];
};

/** What a run of a skill teaches: a note where it failed, and a change to it where the model mended it. */
import { payloadsOf } from '../../contracts/events.ts';
import type { Work } from '../../contracts/work.ts';
import { approve } from '../loop/effects.ts';
import type { Task } from '../loop/task.ts';
import { failuresIn } from '../planning/outcome.ts';
import type { Wording } from '../text/language.ts';
import { skillFrom, textOf } from './skill.ts';

const FAILED: Wording<[string]> = {
  en: (skill) => `The skill “${skill}” failed`,
  de: (skill) => `Die Fertigkeit „${skill}“ ist gescheitert`,
};
const NOTED = { en: 'That is noted under Memory.', de: 'Das ist unter Gedächtnis notiert.' };
const CHANGED: Wording<[string]> = {
  en: (skill) => `The skill “${skill}” now takes the steps of this run.`,
  de: (skill) => `Die Fertigkeit „${skill}“ nimmt jetzt die Schritte dieses Laufs.`,
};
const KEPT: Wording<[string]> = {
  en: (skill) => `The skill “${skill}” did not fit as it was. It stays unchanged.`,
  de: (skill) => `Die Fertigkeit „${skill}“ passte so nicht. Sie bleibt unverändert.`,
};

/** Gives what the user should be told of it. */
export async function learnFrom(task: Task, work: Work): Promise<string[]> {
  const { memory, language } = task;
  const id = payloadsOf(task.events, 'plan.made').at(-1)?.skill;
  const entry = memory.entries.find((it) => it.id === id);
  if (!entry?.skill) return [];
  const { title } = entry;
  const failures = failuresIn(work, language);
  if (failures.length > 0) {
    const text = [work.plan.decisions[0], ...failures].join(' ');
    if (!memory.entries.some((it) => it.text === text))
      await memory.keep({
        kind: 'note',
        title: FAILED[language](title),
        text,
        supersedes: [],
        isOwn: true,
      });
    return [NOTED[language]];
  }
  if (!work.steps.some(({ subtask, attempts }) => subtask.call && attempts.length > 1)) return [];
  const mended = skillFrom(work, (await task.workspace.snapshot()).files);
  const skill = { ...mended, plan: { ...mended.plan, decisions: entry.skill.plan.decisions } };
  const [before, after] = [textOf(entry.skill, true), textOf(skill, true)];
  if (!(await approve(task, { kind: 'change-skill', target: title, before, after })))
    return [KEPT[language](title)];
  await memory.keep({ kind: 'skill', title, text: textOf(skill), skill, supersedes: [entry.id] });
  return [CHANGED[language](title)];
}

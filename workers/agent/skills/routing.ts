/** Whether a request asks for a skill. Code finds the candidates, and the model says which, if any. */
import type { Language } from '../../contracts/answer.ts';
import { Fault } from '../../contracts/failure.ts';
import type { MemoryEntry } from '../../contracts/memory.ts';
import type { Plan } from '../../contracts/plan.ts';
import { fileMentions } from '../context/file-names.ts';
import { survey } from '../context/situation.ts';
import { pickSkill } from '../decisions/skill.ts';
import type { Task } from '../loop/task.ts';
import type { Ask } from '../planning/inquiry.ts';
import type { Wording } from '../text/language.ts';
import { isAmong, isCommon, phraseOf, wordsOf } from '../text/words.ts';
import type { Snapshot } from '../workspace/workspace.ts';
import { planFrom, standIns } from './skill.ts';

const MOST_CANDIDATES = 4;

const NO_FILE: Wording<[string, string]> = {
  en: (skill, file) =>
    `The skill “${skill}” needs a file like ${file}, and there is none. Add one.`,
  de: (skill, file) =>
    `Die Fertigkeit „${skill}“ braucht eine Datei wie ${file}, und es gibt keine. Füge eine hinzu.`,
};
const WHICH_FILE: Wording<[string, string]> = {
  en: (skill, files) =>
    `The skill “${skill}” fits several files: ${files}. Ask again, and name one.`,
  de: (skill, files) =>
    `Die Fertigkeit „${skill}“ passt auf mehrere Dateien: ${files}. Frage noch einmal und nenne eine.`,
};
const RUNS: Wording<[string, string]> = {
  en: (skill, files) => `This is the skill “${skill}”${files && `, on ${files}`}.`,
  de: (skill, files) => `Das ist die Fertigkeit „${skill}“${files && `, mit ${files}`}.`,
};

const UNUSED: Wording<[string]> = {
  en: (values) => `A skill takes only files from the request, so “${values}” had no effect.`,
  de: (values) =>
    `Eine Fertigkeit übernimmt aus der Anfrage nur Dateien. „${values}“ blieb ohne Wirkung.`,
};

const tellingIn = (text: string) =>
  wordsOf(fileMentions(text, []).rest).filter((it) => !isCommon(it));
const holds = (words: string[], others: string[]) => others.every((other) => isAmong(other, words));

/** The request has the skill's name, or says what the skill was first asked to do, and nothing else. */
function couldMean(request: string, { title, skill }: MemoryEntry): boolean {
  if (!skill) return false;
  const [asked, goal] = [tellingIn(request), tellingIn(skill.plan.understood)];
  const name = phraseOf(title);
  return (
    (name.trim() !== '' && phraseOf(request).includes(name)) ||
    (asked.length > 0 && holds(asked, goal) && holds(goal, asked))
  );
}

export interface Routed {
  plan: Plan;
  entry: MemoryEntry;
}

function fileFor(title: string, wanted: string, options: string[], language: Language): string {
  const [only, other] = options;
  if (only !== undefined && other === undefined) return only;
  throw only === undefined
    ? new Fault('missing-file', NO_FILE[language](title, wanted))
    : new Fault('bad-input', WHICH_FILE[language](title, options.slice(0, 8).join(', ')));
}

export async function skillFor(task: Task, snapshot: Snapshot, ask: Ask): Promise<Routed | null> {
  const { text, language, memory } = task;
  const candidates = memory.entries.filter((it) => couldMean(text, it)).slice(0, MOST_CANDIDATES);
  if (candidates.length === 0) return null;
  const options = candidates.map(({ title, skill }) => ({
    name: title,
    goal: skill?.plan.understood ?? '',
  }));
  const name = await ask(pickSkill(text, options));
  const entry = candidates.find(({ title }) => title === name);
  if (!entry?.skill) return null;
  const { skill, title } = entry;
  const situation = survey(task, snapshot);
  const files = standIns(skill, situation, snapshot.own).map((fitting, at) =>
    fileFor(title, skill.files[at]?.name ?? '', fitting, language),
  );
  const plan = planFrom(skill, files, [...situation.absent, ...situation.remade], language);
  const decisions = [RUNS[language](title, files.join(', ')), ...plan.decisions];
  const known = wordsOf(`${title} ${skill.plan.understood}`);
  const cells = situation.tables.flatMap((lead) =>
    files.includes(lead.file.name) ? lead.cells : [],
  );
  const unused = cells.map(({ value }) => value).filter((it) => !holds(known, wordsOf(it)));
  const open = [...plan.open, ...(unused.length > 0 ? [UNUSED[language](unused.join(', '))] : [])];
  return { entry, plan: { ...plan, decisions, open } };
}

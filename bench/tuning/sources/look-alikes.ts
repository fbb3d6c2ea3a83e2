/** One statement among others on the same subject, of the same shape, or of an earlier time. */
import type { Language } from '../../../workers/contracts/answer.ts';
import { cellsOf } from '../cells.ts';
import { Unteachable, workspaceOf, type Scene } from '../episode.ts';
import { filled, listIn, type Block } from '../material.ts';
import { sloppily, varied } from '../sloppy.ts';
import { memoryOf, type Source, type Stage } from '../stage.ts';
import { passageLesson, picking, spanFor } from './documents.ts';
import { byMeaning, entriesIn, numberOf, statementReply } from './memories.ts';

const MOST_SUBJECTS = 4;

/** The first is asked about. People may share a first name or a last one. */
function subjectsOf(sort: string, language: Language, stage: Stage): string[] {
  const { chance, material } = stage;
  const { person, company } = chance.fakers[language];
  const some = (make: () => string) => [...new Set(Array.from({ length: MOST_SUBJECTS }, make))];
  if (sort === 'firm') return some(() => company.name().replace(/,.* (and|und) /, ' & '));
  if (sort !== 'person')
    return chance.some(material.wordings(sort, language).flat(), MOST_SUBJECTS);
  const [first, last] = [person.firstName(), person.lastName()];
  const title = () => chance.pick(language === 'de' ? ['Frau', 'Dr.'] : ['Mr', 'Ms', 'Dr']);
  return some(
    chance.pick([
      () => person.firstName(),
      () => person.firstName(),
      () => `${title()} ${person.lastName()}`,
      () => `${first} ${person.lastName()}`,
      () => `${person.firstName()} ${last}`,
      () => `${person.firstName()} ${person.lastName()}`,
    ]),
  );
}

function lookAlikes(stage: Stage) {
  const { chance, material } = stage;
  const trait = chance.pick(material.traits);
  const [tongue, , sort = '', spec = ''] = trait.head;
  const language: Language = tongue === 'de' ? 'de' : 'en';
  const [who = '', ...others] = subjectsOf(sort, language, stage);
  if (others.length === 0) throw new Unteachable(`too few subjects: ${sort}`);
  const valuesOf = (it: string, count: number) =>
    cellsOf(it, count, language, chance).map(({ text }) => text);
  const worded = (block: Block, key: string, slots: Record<string, string | undefined>) => {
    const wording = varied(chance.pick(listIn(block.lines(key)[0]?.[0])), chance);
    const isAsked = key === 'ask';
    const text = filled(isAsked ? sloppily(wording, language, chance) : wording, slots);
    return isAsked ? text : text.replace(/^./u, (it) => it.toUpperCase());
  };
  const [value = '', old = '', ...rest] = valuesOf(spec, MOST_SUBJECTS + 2);
  const siblings = material.traits.filter(
    (it) => it !== trait && it.head[0] === tongue && it.head[2] === sort,
  );
  const stated = (block: Block, subject: string) =>
    worded(block, 'say', { who: subject, value: valuesOf(block.head[3] ?? '', 1)[0] });
  const mayChange = trait.lines('now').length > 0 && old !== value;
  const around = [
    ...others
      .slice(0, chance.whole(1, others.length))
      .map((it, at) => worded(trait, 'say', { who: it, value: rest[at] })),
    ...chance.some(siblings, chance.whole(1, 3)).map((it) => stated(it, who)),
    ...chance.some(siblings, chance.whole(0, 2)).map((it) => stated(it, chance.pick(others))),
    // Its words must be the answer's alone, as code quotes the entry that holds them.
  ].filter((text) => !text.includes(value));
  const said = (key: string, it = value) => worded(trait, key, { who, value: it });
  return { language, who, sort, value, old, mayChange, around, said };
}

/** A question, its statement or null if that is withheld, and all that is there to choose from. */
function questionAmong(stage: Stage) {
  const { chance } = stage;
  const { language, value, old, mayChange, around, said } = lookAlikes(stage);
  const past = mayChange && !old.includes(value) ? chance.whole(1, 8) : 0;
  const right = said(past === 1 || past === 2 ? 'now' : 'say');
  const older =
    past === 1 ? [said('say', old)] : past === 2 || past === 3 ? [said('was', old)] : [];
  const isWithheld = older.length === 0 && chance.is(0.2);
  const place = isWithheld
    ? null
    : { paragraph: right, answer: value, start: right.indexOf(value) };
  const texts = chance.shuffled([...(place ? [right] : []), ...older, ...around]);
  return { language, request: said('ask'), place, texts };
}

export const lookAlike: Source = async (stage) => {
  const { chance } = stage;
  const { language, request, place, texts } = questionAmong(stage);
  const all = memoryOf([...texts, ...stage.statements(language, chance.pick([0, 0, 3, 40]))]);
  const memory = chance.is(0.25) ? byMeaning(all, place?.paragraph ?? null, stage) : all;
  const recall = (scene: Scene) =>
    spanFor(
      place,
      entriesIn(scene).map(({ text }) => ({ text, file: '', line: 1, heading: '' })),
    );
  const replies = { route: 'recall', recall };
  const lessons = await stage.play(stage.anyFiles(language), {
    ...{ request, language, memory, replies },
  });
  const isRouted = place !== null && chance.is(0.2);
  return lessons.filter(({ decision }) => decision.name === 'recall' || isRouted);
};

/** The same in a document, where the near miss is what must be declined. */
export const lookAlikeNote: Source = async (stage) => {
  const { language, request, place, texts } = questionAmong(stage);
  const workspace = await workspaceOf({ 'notes.md': texts.map((it) => `- ${it}`).join('\n') });
  return [await passageLesson(request, language, place, workspace, stage.chance)];
};

/** A step asks about whoever an earlier one has found. */
export const lookAlikeHanded: Source = (stage) => {
  const { language, who, sort, value, around, said } = lookAlikes(stage);
  const pointers = stage.material
    .wordings('pointer', language)
    .filter(
      ([wording = '', kind]) =>
        kind === (sort === 'person' ? sort : 'text') && !wording.includes('{'),
    );
  if (pointers.length === 0) throw new Unteachable('nothing points at that');
  const request = said('ask').replace(
    who,
    varied(stage.chance.pick(pointers)[0] ?? '', stage.chance),
  );
  const paragraph = said('say');
  const notes = stage.chance.shuffled([paragraph, ...around]).map((it) => `- ${it}`);
  const place = { paragraph, answer: value, start: paragraph.indexOf(value) };
  const passage = picking(place);
  return stage.play(
    { ...stage.anyFiles(language), [stage.newFile('md', 'txt')]: notes.join('\n') },
    {
      ...{ request, language, handed: [{ step: '', value: who }], earlier: [] },
      replies: { route: 'search notes', passage },
    },
  );
};

/** Which of them a new statement makes untrue, if any. */
export const lookAlikeChange: Source = async (stage) => {
  const { chance } = stage;
  const { language, old, mayChange, around, said } = lookAlikes(stage);
  const before = mayChange && chance.is(0.65) ? said('say', old) : null;
  const fact = said(mayChange && chance.is(0.6) ? 'now' : 'say');
  const lessons = await stage.play(stage.anyFiles(language), {
    ...{ request: `${language === 'de' ? 'Merk dir' : 'Remember'}: ${fact}`, language },
    memory: memoryOf(chance.shuffled([...(before ? [before] : []), ...around])),
    replies: {
      route: 'remember',
      statement: ({ situation }) => statementReply('fact', situation.request, fact),
      supersede: numberOf(before),
    },
  });
  return lessons.filter(({ decision }) => decision.name === 'supersede');
};

/** Recipes: scaling, converting, combining and shopping, alone and as steps. */
import { AMOUNTS } from '../../../workers/agent/amounts/earlier.ts';
import { listsIn } from '../../../workers/agent/amounts/lists.ts';
import type { Tally } from '../../../workers/agent/amounts/tally.ts';
import { delivery } from '../../../workers/agent/decisions/delivery.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import { MOST_SUBTASKS } from '../../../workers/contracts/plan.ts';
import { amountsTask, calledBy } from '../amounts-task.ts';
import { afterCall, lessonOf, Unteachable, workspaceOf, type Scene } from '../episode.ts';
import { drawKitchen, type Kitchen, type Recipe } from '../kitchen.ts';
import { filled, listIn } from '../material.ts';
import { stepOf } from '../plans/parts.ts';
import { planned, undivided, type Part } from '../plans/planned.ts';
import { strung } from '../plans/stringing.ts';
import { drawRoll } from '../roll.ts';
import { csvOf, drawSheet, fileName } from '../sheet.ts';
import { hastily, sloppily } from '../sloppy.ts';
import type { Source, Stage } from '../stage.ts';
import { picking } from './documents.ts';
import { tableQuestion } from './tables.ts';

/** With how many recipes were worked on before. Those that are named twice are drawn twice as often. */
const INTENTS: [intent: string, before: number[]][] = [
  ...Array<[string, number[]]>(7).fill(['amounts', [0, 0, 0, 1, 2]]),
  ...Array<[string, number[]]>(5).fill(['amounts-next', [1, 1, 1, 2, 3]]),
  ...Array<[string, number[]]>(2).fill(['amounts-both', [2, 2, 3]]),
  ...Array<[string, number[]]>(2).fill(['amounts-handed', [0, 0, 1]]),
  ...Array<[string, number[]]>(2).fill(['amounts-two', [0, 0, 0, 1]]),
  ['amounts-apart', [0, 0, 1]],
  ['amounts-again', [1]],
  ['amounts-file', [2, 2, 1]],
];

/** After a question on one ingredient, any other wording would be about that. */
const NAMES_ITS_OWN = /\{(a|b|item|stock)\}|recipe|list|ingredients|rezept|zutaten/i;

const GUEST_LISTS = {
  en: 'guests; guest list; rsvp; invitations; attendees; sign-ups; party; team; members',
  de: 'gäste; gaesteliste; zusagen; einladungen; teilnehmer; anmeldungen; feier; mitglieder',
};

const GUEST_LIST_WORDS = {
  en: 'the guest list; my list of guests; the replies; the RSVPs; the sign-up sheet; the invitations',
  de: 'der Gästeliste; der Teilnehmerliste; den Zusagen; der Einladungsliste; den Anmeldungen',
};

const isOnEarlier = (reply = '') => /\b(it|both)\b/.test(reply);

const worded = (intent: string, language: Language, stage: Stage): [string, ...string[]] => {
  const [wording, ...more] = stage.tidyWording(intent, language);
  return [hastily(wording, stage.chance), ...more];
};

/** Tasks that scaled those recipes. The last may have joined them, or asked for one ingredient. */
async function tasksOn(recipes: Recipe[], kitchen: Kitchen, ending: Partial<Tally> | 'joined') {
  const lists = listsIn((await (await workspaceOf(kitchen.files)).snapshot()).files);
  const parts = recipes.flatMap(({ file, title }) => {
    const list = lists.find(({ id }) => [file, `${file}: ${title}`].includes(id));
    return list ? { list: list.id, serves: 6 } : [];
  });
  if (parts.length < recipes.length) throw new Unteachable('a recipe was not found');
  const tallies: Tally[] = parts.map((part) => ({ parts: [part] }));
  const last = ending === 'joined' ? { parts } : { parts: parts.slice(-1), ...ending };
  return [...tallies, ...(parts.length > 0 ? [last] : [])].flatMap((it) => afterCall(AMOUNTS, it));
}

export const amountsRequest: Source = async (stage) => {
  const { chance } = stage;
  const language = chance.is(0.6) ? 'de' : 'en';
  const [intent, counts] = chance.pick(INTENTS);
  const wording =
    intent === 'amounts' ? stage.wording(intent, language) : worded(intent, language, stage);
  const count = chance.pick(counts);
  const needed = ['{a}', '{b}', '{c}'].findLastIndex((it) => wording[0].includes(it)) + 1;
  const kitchen = drawKitchen(language, Math.max(count + needed, 1), stage);
  const earlier = kitchen.recipes.slice(0, count);
  const mayRepeat = !isOnEarlier(wording[1]) && chance.is(0.4);
  const named = mayRepeat ? chance.shuffled(kitchen.recipes) : kitchen.recipes.slice(count);
  const task = amountsTask(
    wording,
    kitchen,
    { named, earlier: earlier.slice(-1) },
    language,
    stage,
  );
  const item = earlier.at(-1)?.ingredients[0]?.asked;
  const isAsked =
    intent === 'amounts-again' ||
    (intent !== 'amounts-both' && NAMES_ITS_OWN.test(wording[0]) && chance.is(0.3));
  const isJoined = count > 1 && chance.is(intent === 'amounts-both' ? 0.2 : 0.6);
  const step = filled(worded('head-count', language, stage)[0], { file: stage.newFile('csv') });
  // A plan may leave the step on the files, where a chat would have it on the last result.
  const isOnFiles = chance.is(0.3);
  const lessons = await stage.play(
    {
      ...(chance.is(0.25) && stage.anyFiles(language)),
      ...(chance.is(0.4) && drawRoll('whom', language, stage).files),
      ...kitchen.files,
    },
    {
      ...{ request: task.request, language },
      earlier: await tasksOn(earlier, kitchen, isJoined ? 'joined' : isAsked ? { item } : {}),
      ...(intent === 'amounts-handed' && { handed: [{ step, value: task.n }] }),
      replies: {
        'file-role': `create ${task.saved}`,
        'follow-up': isOnEarlier(wording[1]) && !isOnFiles ? 'earlier' : 'none',
        route: AMOUNTS,
        amounts: ({ situation }) => task.reply(situation),
      },
    },
  );
  // Two results may as well be two steps.
  const isOne = count === 0 && !wording[1]?.includes(';');
  const splits = isOne ? await undivided(task.request, language, kitchen.files, chance) : [];
  return [
    ...lessons.filter(({ decision }) => decision.name !== 'follow-up' || !isOnFiles),
    ...splits,
  ];
};

/** "For that many", where no step has handed a number over: the number that a recipe was last scaled to. */
export const amountsForAsMany: Source = async (stage) => {
  const language = stage.chance.language();
  const kitchen = drawKitchen(language, 4, stage);
  const [wording, reply = ''] = worded('amounts-handed', language, stage);
  const [earlier, named] = [kitchen.recipes.slice(0, 1), kitchen.recipes.slice(1)];
  const asMany: [string, string] = [wording, reply.replaceAll('for {n}', 'for as many')];
  if (asMany[1].includes('{n}')) throw new Unteachable('the number is none of people');
  const task = amountsTask(asMany, kitchen, { named, earlier }, language, stage);
  const lessons = await stage.play(kitchen.files, {
    ...{ request: task.request, language, earlier: await tasksOn(earlier, kitchen, {}) },
    replies: { route: AMOUNTS, amounts: ({ situation }) => task.reply(situation) },
  });
  return lessons.filter(({ decision }) => decision.name === AMOUNTS);
};

/** People are counted in a table of their own. */
export const headCount: Source = (stage) => {
  const { chance, material } = stage;
  const language = chance.language();
  const sheet = drawSheet(chance.pick(material.tables), language, chance);
  const file = fileName(chance.pick(listIn(GUEST_LISTS[language])), 'csv', chance);
  const spoken = chance.is(0.3) ? file : chance.pick(listIn(GUEST_LIST_WORDS[language]));
  const request = filled(worded('head-count', language, stage)[0], { file: spoken });
  const files = { ...drawKitchen(language, 1, stage).files, [file]: csvOf(sheet) };
  return stage.play(files, { request, language, replies: { route: `query ${file}` } });
};

/** What is asked in a kitchen, and is no matter of amounts. */
export const besideAmounts: Source = async (stage) => {
  const { chance } = stage;
  const language = chance.language();
  const kitchen = drawKitchen(language, 1, stage);
  const recipe = chance.pick(kitchen.recipes);
  const { files } = kitchen;
  const slots = { a: calledBy(recipe, kitchen, stage), file: recipe.file };
  const kind = chance.pick(['method', 'method', 'read', 'list', 'table', 'table']);
  if (kind === 'table') {
    const lessons = await tableQuestion(stage.among(files));
    return lessons.filter(({ decision }) => decision.name === 'route');
  }
  if (kind === 'read') {
    const replies = { route: `read ${recipe.file}` };
    return stage.play(files, { request: stage.say('read', language, slots), language, replies });
  }
  if (kind === 'list') {
    const { request } = amountsTask(
      worded('on-list', language, stage),
      kitchen,
      { named: [], earlier: [recipe] },
      language,
      stage,
    );
    const route = ({ situation }: Scene) => `query ${situation.lastResult?.name}`;
    const earlier = await tasksOn([recipe], kitchen, {});
    return stage.play(files, {
      request,
      language,
      earlier,
      replies: { 'follow-up': 'earlier', route },
    });
  }
  const [question = '', answer = ''] = chance.pick(recipe.block.lines('ask'));
  const paragraph = files[recipe.file] ?? '';
  if (!paragraph.includes(answer)) throw new Unteachable('a table has no method');
  const place = { paragraph, answer, start: paragraph.indexOf(answer) };
  const passage = picking(place);
  const request = filled(sloppily(question, language, chance), slots);
  return stage.play(files, { request, language, replies: { route: 'search notes', passage } });
};

/** Several such steps in one request. */
export const amountsPlan: Source = async (stage) => {
  const { chance, material } = stage;
  const language = chance.language();
  const kitchen = drawKitchen(language, 3, stage);
  const sheet = drawSheet(chance.pick(material.tables), language, chance);
  const parts: Part[] = [];
  const add = (intent: string, reference?: string, more = {}) => {
    // Only the first step may open with a preamble.
    const drawn = Array.from({ length: 5 }, () => worded(intent, language, stage));
    const wording = drawn.find(([it]) => parts.length === 0 || !/[.!?:] /.test(it));
    if (!wording) throw new Unteachable('no wording is one sentence');
    const recipes = { named: chance.shuffled(kitchen.recipes), earlier: kitchen.recipes };
    const own: typeof wording = [filled(wording[0], { file: sheet.file }), wording[1] ?? ''];
    const { request: text } = amountsTask(own, kitchen, recipes, language, stage);
    const usual = isOnEarlier(wording[1]) ? 'earlier' : 'none';
    const replies = { goal: 'answer', reference: reference ?? usual, ...more };
    parts.push({
      kind: 'step',
      text,
      replies,
      asksAtOnce: parts.length > 0 || !/[,.!?:] /.test(wording[0]),
    });
  };
  const isCounted = chance.is(0.4);
  if (isCounted) add('head-count', 'none');
  const firsts = chance.whole(isCounted ? 0 : 1, 3);
  for (let at = 0; at < firsts; at++) add(chance.is(0.12) ? 'amounts-apart' : 'amounts');
  if (isCounted) add('amounts-handed', 'value 1');
  if (parts.length > 1 && chance.is(0.6)) add('amounts-both');
  for (let left = chance.whole(0, 3); left > 0; left--) add('amounts-next');
  for (let left = isCounted ? chance.whole(0, 2) : 0; left > 0; left--) {
    if (chance.is(0.5)) add('amounts');
    add('amounts-handed', 'value 1');
  }
  if (chance.is(0.15)) add('on-list', 'earlier');
  const ending = chance.pick(['amounts-file', 'amounts-kept', 'keep', null]);
  if (ending === 'keep') parts.push(stepOf(ending, sheet, language, stage));
  else if (ending) add(ending, undefined, { delivery: ending === 'amounts-file' ? 'new' : 'it' });
  const files = { ...kitchen.files, [sheet.file]: csvOf(sheet) };
  return planned(strung(parts.slice(0, MOST_SUBTASKS), language, stage), language, files);
};

export const amountsDelivery: Source = (stage) => {
  const language = stage.chance.language();
  const kitchen = drawKitchen(language, 3, stage);
  const isNew = stage.chance.is(0.6);
  const wording = worded(isNew ? 'amounts-file' : 'amounts-kept', language, stage);
  const { request } = amountsTask(
    wording,
    kitchen,
    { named: kitchen.recipes, earlier: [] },
    language,
    stage,
  );
  return [lessonOf(delivery(request, ['it', 'all', 'new']), isNew ? 'new' : 'it')];
};

/** Lists of people: how many they are, and recipes for that many. */
import { AMOUNTS } from '../../../workers/agent/amounts/earlier.ts';
import { amountsTask } from '../amounts-task.ts';
import { Unteachable } from '../episode.ts';
import { drawKitchen } from '../kitchen.ts';
import { undivided } from '../plans/planned.ts';
import { drawRoll } from '../roll.ts';
import type { Source } from '../stage.ts';

const FOR_SO_MANY =
  /\b(for|für) \{n\}(?: (?:people|persons|guests|eaters|Personen|Leute|Gäste|Esser)\b|(?=[,.?!]|$| (?:and|und|in) ))/i;

export const peopleCounted: Source = (stage) => {
  const language = stage.chance.language();
  const { files, file, text, query } = drawRoll('count', language, stage);
  return stage.play(
    { ...drawKitchen(language, 1, stage).files, ...files },
    { request: text, language, replies: { route: `query ${file}`, 'table-query': query } },
  );
};

export const amountsForPeople: Source = async (stage) => {
  const language = stage.chance.language();
  const drawn = Array.from({ length: 40 }, () => stage.tidyWording(AMOUNTS, language));
  const [wording, reply] =
    drawn.find(([it, said]) => FOR_SO_MANY.test(it) && said?.includes('for {n}')) ?? [];
  if (!wording || !reply) throw new Unteachable('no wording is for a number of people');
  const roll = drawRoll('whom', language, stage);
  const kitchen = drawKitchen(language, 3, stage);
  const task = amountsTask(
    [
      wording.replace(FOR_SO_MANY, `$1 ${roll.text}`),
      reply.replaceAll('{n}', `those in ${roll.file}`),
    ],
    kitchen,
    { named: kitchen.recipes, earlier: [] },
    language,
    stage,
  );
  const files = { ...kitchen.files, ...roll.files };
  const lessons = await stage.play(files, {
    ...{ request: task.request, language },
    replies: {
      route: AMOUNTS,
      amounts: ({ situation }) => task.reply(situation),
      'head-count': roll.query,
    },
  });
  return [...lessons, ...(await undivided(task.request, language, files, stage.chance))];
};

import type { Language } from '../../../workers/contracts/answer.ts';
import { has } from '../../checks/facts.ts';
import type { Dice } from '../dice.ts';
import type { Delivery, Scenario } from '../scenario.ts';
import { drawUntil } from './figures.ts';
import { translator, type Translate } from './locale.ts';
import { Wants, type Want } from './wants.ts';

interface Asked {
  request: string;
  wants: Want[];
}

/** No lone number may stand in the request or in another answer, where it would be told by chance. */
function hasNoCoincidence({ request, wants }: Asked): boolean {
  const inChat = wants.filter((want) => want.in === 'chat');
  return inChat.every((want) => {
    const elsewhere = [request, ...inChat.filter((it) => it !== want).map((it) => it.answer)];
    return !want.lone.some((value) => elsewhere.some((text) => has(text, value)));
  });
}

async function solutionOf(wants: Want[]): Promise<Delivery> {
  const delivery: Delivery = { said: [], files: {} };
  for (const want of wants) {
    if (want.in === 'chat') delivery.said.push(want.answer);
    else delivery.files[want.name] = await want.make();
  }
  return delivery;
}

/** A scenario that asks about the files of `drawRecords`. */
export function asking<Records extends { files: Record<string, string> }>(
  title: Record<Language, string>,
  drawRecords: (dice: Dice, t: Translate) => Records,
  ask: (records: Records, t: Translate, want: Wants) => Asked,
): Scenario {
  return {
    title,
    draw(dice, language) {
      const t = translator(language);
      const { files, request, wants } = drawUntil(() => {
        const records = drawRecords(dice, t);
        return { files: records.files, ...ask(records, t, new Wants(t)) };
      }, hasNoCoincidence);
      const demands = wants.map((want) => want.demand);
      return { request, files, demands, solution: () => solutionOf(wants) };
    },
  };
}

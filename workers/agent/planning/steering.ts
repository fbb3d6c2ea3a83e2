/** A message to a running plan. It is taken up between steps, and always ends in a new plan. */
import { payloadsOf } from '../../contracts/events.ts';
import { withDependents, type Plan, type Subtask } from '../../contracts/plan.ts';
import type { Work } from '../../contracts/work.ts';
import { steer } from '../decisions/steer.ts';
import { filesFor } from '../loop/pursue.ts';
import type { Task } from '../loop/task.ts';
import type { Wording } from '../text/language.ts';
import { areAkin, clip, isCommon, wordsOf } from '../text/words.ts';
import { Draft } from './draft.ts';
import { nameFor, wishIn } from './formats.ts';
import { inquiry, plansTuned } from './inquiry.ts';
import { nextId } from './replan.ts';
import { savedBy } from './results.ts';

const NUMBERED = /\b(?:step|Schritt)\s+(\d+)\b[:,]?/i;

const DONE: Record<'add' | 'change' | 'skip', Wording<[string]>> = {
  add: {
    en: (step) => `Added at your word: “${step}”.`,
    de: (step) => `Auf deinen Wunsch ergänzt: „${step}“.`,
  },
  change: {
    en: (step) => `Changed at your word: “${step}”.`,
    de: (step) => `Auf deinen Wunsch geändert: „${step}“.`,
  },
  skip: {
    en: (step) => `Left out at your word: “${step}”.`,
    de: (step) => `Auf deinen Wunsch ausgelassen: „${step}“.`,
  },
};
const NO_STEP: Wording<[string]> = {
  en: (message) =>
    `“${message}” fits no step that could be left out, so the plan stayed as it was.`,
  de: (message) =>
    `„${message}“ passt zu keinem Schritt, der entfallen könnte. Der Plan blieb, wie er war.`,
};

/** The step that the message numbers, or else the last of those that share the most words with it. */
function stepMeant({ steps }: Work, message: string): Subtask | undefined {
  const [, number] = NUMBERED.exec(message) ?? [];
  if (number) return steps[Number(number) - 1]?.subtask;
  const said = wordsOf(message).filter((word) => !isCommon(word));
  const overlap = ({ text, check }: Subtask) => {
    const words = wordsOf(
      `${text} ${{ chart: 'chart graph Diagramm Grafik', file: 'file Datei', table: '', answer: '' }[check]}`,
    );
    return said.filter((word) =>
      words.some((it) => areAkin(word, it) || (it.length > 4 && word.endsWith(it))),
    ).length;
  };
  const ranked = steps
    .map(({ subtask }) => subtask)
    .toReversed()
    .sort((a, b) => overlap(b) - overlap(a));
  return ranked.find((subtask) => overlap(subtask) > 0);
}

/** What built on the step builds on what the step took. A save that is left with nothing goes too. */
function without(plan: Plan, gone: Subtask): Subtask[] {
  const subtasks = plan.subtasks
    .filter((it) => it !== gone)
    .map((it) => ({
      ...it,
      needs: [...new Set(it.needs.flatMap((id) => (id === gone.id ? gone.needs : id)))],
    }));
  const empty = subtasks
    .filter((it) => savedBy(it) !== null && it.needs.length === 0)
    .map(({ id }) => id);
  const dropped = withDependents({ ...plan, subtasks }, empty);
  return subtasks.filter(({ id }) => !dropped.includes(id));
}

/** A correction may open with the type itself: "Excel, please". */
const formatIn = (words: string) =>
  wishIn(words.replace(/^(?:lieber|doch|rather|better) |^/i, 'as '), [], new Set());

function changed(subtask: Subtask, message: string, task: Task): Subtask {
  const { call, ...rest } = subtask;
  const words = message.replace(NUMBERED, '').trim();
  const wanted = words.split(/\b(?:instead of|rather than|not|(?:an)?statt|nicht)\b/i)[0] ?? '';
  const wish = savedBy(subtask) === null ? null : formatIn(wanted);
  if (!wish || !call) return { ...rest, text: `${subtask.text}, ${words}` };
  const file = nameFor(wish, subtask.needs.length > 1 ? 'report' : 'result', task.language);
  return { ...rest, text: words, call: { ...call, input: { file } } };
}

async function steered(task: Task, work: Work, message: string, from: number) {
  const { plan } = work;
  const ask = inquiry(task, from);
  const action = await ask(steer(message));
  const noted = (how: keyof typeof DONE, { text }: Pick<Subtask, 'text'>) => [
    ...plan.decisions,
    DONE[how][task.language](clip(text, 80)),
  ];
  const meant = stepMeant(work, message);
  if (action === 'skip') {
    const subtasks = meant ? without(plan, meant) : [];
    if (!meant || subtasks.length === 0)
      return {
        plan: { ...plan, open: [...plan.open, NO_STEP[task.language](clip(message, 80))] },
        reopened: [],
      };
    const reopened = withDependents(plan, [meant.id]).filter((id) => id !== meant.id);
    return { plan: { ...plan, subtasks, decisions: noted('skip', meant) }, reopened };
  }
  const isOnFile = formatIn(message)?.isPlain;
  const fallback = isOnFile
    ? plan.subtasks.findLast((it) => savedBy(it) !== null)
    : plan.subtasks.find((it) => it.check !== 'table');
  const target = action === 'change' ? (meant ?? fallback) : undefined;
  if (target) {
    const next = changed(target, message, task);
    const subtasks = plan.subtasks.map((it) => (it === target ? next : it));
    return { plan: { ...plan, subtasks, decisions: noted('change', next) }, reopened: [target.id] };
  }
  const id = nextId(payloadsOf(task.events, 'plan.made').map((made) => made.plan));
  const desk = {
    request: task,
    snapshot: await filesFor(task, message),
    ask,
    askPlanner: ask,
    isTuned: await plansTuned(task),
  };
  const draft = new Draft({ ...plan, decisions: noted('add', { text: message }) }, id, desk);
  await draft.add(message);
  return { plan: draft.plan, reopened: [] };
}

/** Says whether there was a message. */
export async function takeSteering(task: Task, work: Work): Promise<boolean> {
  const at = task.events.findLastIndex(({ payload }) =>
    /^(user\.steered|plan\.made)$/.test(payload.type),
  );
  const last = task.events[at]?.payload;
  if (last?.type === 'user.steered') {
    await task.record({
      type: 'plan.made',
      by: 'user',
      ...(await steered(task, work, last.text, at)),
    });
    return true;
  }
  const text = task.steering?.();
  if (text !== undefined) await task.record({ type: 'user.steered', text });
  return text !== undefined;
}

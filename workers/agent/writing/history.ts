/** What a conversation looks back on. */
import type { Answer } from '../../contracts/answer.ts';
import { payloadsOf, type Entry } from '../../contracts/events.ts';
import type { Exchange } from '../decisions/decision.ts';

/** A file by its name, or the words themselves. */
export type Source = { file: string } | { text: string };

export function tasksIn(events: readonly Entry[]): Entry[][] {
  const tasks: Entry[][] = [];
  for (const event of events) {
    if (event.payload.type === 'task.started') tasks.push([]);
    tasks.at(-1)?.push(event);
  }
  return tasks;
}

export const didAsk = (task: readonly Entry[], name: string) =>
  payloadsOf(task, 'model.asked').some(({ decision }) => decision === name);

function answerIn(events: readonly Entry[]): Answer | null {
  const end = events.at(-1)?.payload;
  const isEnd = end?.type === 'task.ended' || end?.type === 'step.ended';
  return isEnd && end.outcome.status === 'done' ? end.outcome.answer : null;
}

const proseIn = ({ body, text }: Answer) => (body?.kind === 'text' ? body.text : text);

/** What "it" may mean: the text that the step or the task before showed or wrote. */
export function lastText(events: readonly Entry[]): Source | null {
  const last = (...types: string[]) =>
    events.findLastIndex(({ payload }, at) => at < end && types.includes(payload.type));
  let end = events.length;
  end = last('task.ended', 'step.ended') + 1;
  const work = events.slice(Math.max(last('task.started', 'step.started'), 0), end);
  const answer = answerIn(work);
  if (!answer) return null;
  const call = payloadsOf(work, 'tool.called').findLast(({ tool }) => tool !== 'write');
  const { file } = (call?.input ?? {}) as { file?: string };
  if (file !== undefined && ['read', 'gist'].includes(call?.tool ?? '')) return { file };
  if (call?.tool === 'compose' || didAsk(work, 'converse')) return { text: proseIn(answer) };
  return call?.tool === 'search' && typeof answer.value === 'string'
    ? { text: answer.value }
    : null;
}

/** What the user and a writing model have said to each other since the last flush. */
export function conversationIn(earlier: readonly Entry[]): Exchange[] {
  const talks = tasksIn(earlier).filter((task) => didAsk(task, 'converse'));
  const flushed = talks.findLastIndex((task) => payloadsOf(task, 'context.flushed').length > 0);
  return talks.slice(Math.max(flushed, 0)).flatMap((task) => {
    const [start, answer] = [payloadsOf(task, 'task.started')[0], answerIn(task)];
    if (!start || !answer) return [];
    return { prompt: { evidence: [], task: start.text }, reply: proseIn(answer) };
  });
}

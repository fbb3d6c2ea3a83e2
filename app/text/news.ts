/** What a screen reader is told of a task, unasked. Its single passes would drown the answer. */
import { answerAsText, type Language } from '../../workers/contracts/answer.ts';
import type { Payload } from '../../workers/contracts/events.ts';
import { jobOf, ownEventsOf, type Turn } from '../state/turns.ts';
import { planOf } from '../state/work/status.ts';
import type { Texts } from './en.ts';
import { summaryOf } from './summary.ts';

/** The rest of a long answer is read in the chat, at the reader's own pace. */
const LONGEST_LINE = 400;

/** Progress is told four times, however long it takes. */
export const lastQuarter = (done: number, total: number) =>
  Math.ceil((Math.floor((4 * done) / (total || 1)) * total) / 4);

export function newsOf(turn: Turn, texts: Texts, language: Language): string[] {
  const { work, audit } = texts;
  const plan = planOf(turn);
  const linesOf = (payload: Payload): string[] => {
    const summary = () => summaryOf(payload, plan, texts, language);
    switch (payload.type) {
      case 'task.started':
      case 'task.resumed':
        return [audit.kinds[payload.type]];
      case 'plan.made':
        return [`${audit.kinds[payload.type]}: ${work.steps(payload.plan.subtasks.length)}`];
      case 'approval.asked':
        return [`${work.statuses.asking}: ${summary()}`];
      case 'step.ended':
      case 'task.ended': {
        const { outcome } = payload;
        if (outcome.status !== 'done') return [summary()];
        const { answer } = outcome;
        if (payload.type === 'step.ended') return [summary(), answerAsText(answer)];
        return [`${work.statuses.done}: ${answerAsText(answer)}`, answer.basis];
      }
      default:
        return [];
    }
  };
  const lines = ownEventsOf(turn).flatMap(({ payload }) => linesOf(payload));
  const job = turn.end ? null : jobOf(turn);
  if (job) lines.push(texts.turn.job(lastQuarter(job.done, job.total) || 1, job.total));
  return lines.map((line) =>
    line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line,
  );
}

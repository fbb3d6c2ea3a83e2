/** What a piece of code may build on, from the request's plan and the session's log. */
import { payloadsOf } from '../../contracts/events.ts';
import type { Situation } from '../context/situation.ts';
import type { Commission } from '../decisions/commission.ts';
import { backgroundOf, briefsIn, dutyIn } from './briefs.ts';
import { definitionsIn, signatureOf } from './definitions.ts';
import type { Script } from './loading.ts';
import { requestsFor } from './made.ts';

/** Each of the script's functions, with the words that asked for it. */
export function dutiesIn({ file, code }: Script, situation: Situation) {
  const requests = [
    ...requestsFor(file, situation),
    ...briefsIn(situation.request).map(({ text }) => text),
  ];
  return definitionsIn(code).map((definition) => {
    const duties = requests.flatMap((request) => dutyIn(request, definition.name) ?? []);
    return { name: definition.name, duty: duties[0] ?? signatureOf(definition) };
  });
}

/** The step before or, without a plan, the task before. */
export function requestBefore({ plan, history, earlier }: Situation): string | undefined {
  if (!plan) return payloadsOf(earlier, 'task.started').at(-1)?.text;
  const { step } = payloadsOf(history, 'step.started').at(-1) ?? {};
  return plan.subtasks[plan.subtasks.findIndex(({ id }) => id === step) - 1]?.text;
}

/** Those that the plan hands over, or else the last one that a step or a task gave. */
function resultsFor({ handed, history }: Situation): string[] {
  if (handed.length > 0) return handed.map(({ value }) => value);
  const { outcome } =
    history
      .flatMap(({ payload }) =>
        payload.type === 'step.ended' || payload.type === 'task.ended' ? payload : [],
      )
      .at(-1) ?? {};
  const value = outcome?.status === 'done' ? outcome.answer.value : null;
  return typeof value === 'number' ? [String(value)] : [];
}

export function surroundingsOf(
  situation: Situation,
): Pick<Commission, 'background' | 'tables' | 'results'> {
  const { files, plan, request } = situation;
  const whole = `${plan?.understood ?? ''} ${request}`;
  return {
    background: backgroundOf(situation),
    tables: files.flatMap((it) =>
      it.kind === 'table' && whole.includes(it.file)
        ? { name: it.name, columns: it.table.columns }
        : [],
    ),
    results: resultsFor(situation),
  };
}

/** At no temperature, a tuned model would only write the same again. */
export const isRetry = ({ history, earlier }: Situation) =>
  !!payloadsOf(history.slice(earlier.length), 'step.started').at(-1)?.reason;

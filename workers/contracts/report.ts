import { answerAsText } from './answer.ts';
import type { ModelInfo } from './completion.ts';
import { payloadsOf, type Entry, type LogEvent, type Outcome } from './events.ts';
import type { Failure } from './failure.ts';
import type { Check, Plan } from './plan.ts';
import { answerOf, workOf, type StepStatus, type Work } from './work.ts';

export interface StepReport {
  id: number;
  text: string;
  needs: number[];
  check: Check;
  status: StepStatus;
  attempts: number;
  /** For a step that failed, the reason. */
  answer: string;
  value: number | string | null;
  artifacts: string[];
}

/** The object that `loupe run --json` prints. Fields may be added, never changed or removed. */
export interface Report {
  status: Outcome['status'];
  answer: string;
  value: number | string | null;
  artifacts: string[];
  usage: {
    promptTokens: number;
    cachedTokens: number;
    completionTokens: number;
    modelCalls: number;
    estimated: boolean;
  };
  /** How the answer was reached, then any assumptions, cut-offs and stand-ins. */
  notes: string[];
  error: Failure | null;
  /** Only of a task that made a plan. */
  plan?: Omit<Plan, 'subtasks'> & { by: Work['by']; steps: StepReport[] };
  events: LogEvent[];
}

/** The models that answered a task, in the order of their first reply. */
export function modelsOf(events: readonly LogEvent[]): ModelInfo[] {
  const replied = new Set<ModelInfo>();
  let current: ModelInfo | undefined;
  for (const { payload } of events) {
    if ('model' in payload) current = payload.model;
    if (current && payload.type === 'model.replied') replied.add(current);
  }
  const models = new Map([...replied].map((model) => [JSON.stringify(model), model]));
  return models.size === 0 && current ? [current] : [...models.values()];
}

/** The decisions that a model with an adapter had to take without it. */
export function untunedIn(events: readonly Entry[]): string[] {
  const asked = payloadsOf(events, 'model.asked');
  const untuned = asked.filter(({ training = 'tuned' }) => training !== 'tuned');
  return [...new Set(untuned.map(({ decision }) => decision))];
}

/** A branch does not count what it has copied. */
export function usageOf(all: readonly Entry[]): Report['usage'] {
  const events = all.toSpliced(1, payloadsOf(all, 'task.started')[0]?.from?.events ?? 0);
  const usages = payloadsOf(events, 'model.replied').map(({ completion }) => completion.usage);
  const total = (key: 'promptTokens' | 'cachedTokens' | 'completionTokens') =>
    usages.reduce((sum, usage) => sum + usage[key], 0);
  return {
    promptTokens: total('promptTokens'),
    cachedTokens: total('cachedTokens'),
    completionTokens: total('completionTokens'),
    modelCalls: payloadsOf(events, 'model.asked').length,
    estimated: usages.some((usage) => usage.estimated),
  };
}

/** The report of a task that ended before its log did, or before it began. */
export function failedReport(error: Failure, events: LogEvent[] = []): Report {
  return {
    status: error.code === 'stopped' ? 'stopped' : 'failed',
    answer: error.message,
    value: null,
    artifacts: [],
    usage: usageOf(events),
    notes: [],
    error,
    events,
  };
}

function plainReportOf(events: LogEvent[]): Report {
  const [end] = payloadsOf(events, 'task.ended');
  if (!end) return failedReport({ code: 'interrupted', message: 'The task did not end.' }, events);
  const { outcome, artifacts } = end;
  if (outcome.status !== 'done') {
    return { ...failedReport(outcome.failure, events), status: outcome.status, artifacts };
  }
  const standIns = modelsOf(events).flatMap(({ name, engine, degraded }) =>
    degraded ? `Degraded: ${name} answered, on the ${engine} engine. ${degraded.message}` : [],
  );
  const untuned = untunedIn(events).map(
    (name) => `The adapter is not trained on today's "${name}" decision, which ran untuned.`,
  );
  return {
    status: 'done',
    answer: answerAsText(outcome.answer),
    value: outcome.answer.value,
    artifacts,
    usage: usageOf(events),
    notes: [outcome.answer.basis, ...outcome.answer.notes, ...standIns, ...untuned],
    error: null,
    events,
  };
}

export function reportOf(events: LogEvent[]): Report {
  const [report, work] = [plainReportOf(events), workOf(events)];
  if (!work) return report;
  const steps = work.steps.map((step): StepReport => {
    const { id, text, needs, check } = step.subtask;
    const { outcome, artifacts = [] } = step.attempts.at(-1)?.end ?? {};
    const answer = answerOf(step);
    const reason = outcome && outcome.status !== 'done' ? outcome.failure.message : '';
    return {
      id,
      text,
      needs,
      check,
      status: step.status,
      attempts: step.attempts.length,
      answer: answer ? answerAsText(answer) : reason,
      value: answer?.value ?? null,
      artifacts,
    };
  });
  const told = steps.map(({ text, answer, status }, at) => {
    const mark = status === 'passed' ? '' : ` [${status}]`;
    return `${at + 1}. ${text}${mark}\n${answer}`.trimEnd();
  });
  const notes = work.steps.flatMap((step, at) => {
    const answer = answerOf(step);
    return answer ? [answer.basis, ...answer.notes].map((note) => `${at + 1}. ${note}`) : [];
  });
  const { understood, decisions, open } = work.plan;
  return {
    ...report,
    answer: [...told, report.answer].join('\n\n'),
    notes: [...report.notes, ...notes],
    plan: { understood, by: work.by, decisions, open, steps },
  };
}

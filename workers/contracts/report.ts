import { answerAsText } from './answer.ts';
import type { ModelInfo } from './completion.ts';
import { payloadsOf, type Entry, type LogEvent, type Outcome } from './events.ts';
import type { Failure } from './failure.ts';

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
  events: LogEvent[];
}

/** The models that answered a task, in the order of their first reply. */
export function modelsOf(events: readonly LogEvent[]): ModelInfo[] {
  const models = new Map<string, ModelInfo>();
  let current: ModelInfo | undefined;
  for (const { payload } of events) {
    if ('model' in payload) current = payload.model;
    if (current && payload.type === 'model.replied') models.set(JSON.stringify(current), current);
  }
  return models.size === 0 && current ? [current] : [...models.values()];
}

/** The decisions that a model with an adapter had to take without it. */
export function untunedIn(events: readonly Entry[]): string[] {
  const asked = payloadsOf(events, 'model.asked');
  const untuned = asked.filter(({ training = 'tuned' }) => training !== 'tuned');
  return [...new Set(untuned.map(({ decision }) => decision))];
}

export function usageOf(events: readonly Entry[]): Report['usage'] {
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

export function reportOf(events: LogEvent[]): Report {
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

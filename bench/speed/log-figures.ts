/** What the event log tells of the agent's speed. */
import type { Completion, Message } from '../../workers/contracts/completion.ts';
import { payloadsOf, type LogEvent, type PayloadOf } from '../../workers/contracts/events.ts';
import { usageOf } from '../../workers/contracts/report.ts';
import { median } from '../statistics.ts';

export type Log = Pick<LogEvent, 'time' | 'payload'>[];

const sum = (values: number[]) => values.reduce((all, value) => all + value, 0);

export const completionsIn = (log: Log) =>
  payloadsOf(log, 'model.replied').map(({ completion }) => completion);

const taskMs = (log: Log) => Date.parse(log.at(-1)?.time ?? '') - Date.parse(log[0]?.time ?? '');

export const secondsOf = (logs: Log[]) => sum(logs.map(taskMs)) / 1000;

/** In percent of the time from each task's first event to its last. */
export function outsideEngine(logs: Log[]): number {
  const timings = logs.flatMap(completionsIn).map(({ timing }) => timing);
  const engineMs = sum(timings.map(({ promptMs, outputMs }) => promptMs + outputMs));
  return 100 * (1 - engineMs / sum(logs.map(taskMs)));
}

export function mediansOf(logs: Log[]) {
  const usages = logs.map(usageOf);
  return {
    modelCalls: median(usages.map(({ modelCalls }) => modelCalls)),
    newPromptTokens: median(usages.map((it) => it.promptTokens - it.cachedTokens)),
    outputTokens: median(usages.map(({ completionTokens }) => completionTokens)),
    seconds: median(logs.map(taskMs)) / 1000,
  };
}

/** The calls that reached the engine. */
function callsIn(log: Log): { asked: PayloadOf<'model.asked'>; completion: Completion }[] {
  return payloadsOf(log, 'model.replied').flatMap(({ pass, completion }) => {
    const asked = payloadsOf(log, 'model.asked').findLast((it) => it.pass === pass);
    return asked && completion.usage.promptTokens > 0 ? { asked, completion } : [];
  });
}

/**
 * The percentage of repeated prompt text that came from the KV cache. A line is repeated if an
 * earlier prompt of the same decision had it, wherever it stands, and so is the chat template.
 */
export async function cacheShare(logs: Log[], count: (messages: Message[]) => Promise<number>) {
  const seen = new Map<string, Set<string>>();
  const total = { repeated: 0, cached: 0 };
  const linesOf = ({ content }: Message) => content.split('\n');
  for (const { asked, completion } of logs.flatMap(callsIn)) {
    const { decision, messages } = asked;
    const known = seen.get(decision);
    seen.set(decision, new Set([...(known ?? []), ...messages.flatMap(linesOf)]));
    if (!known) continue;
    const repeated = await count(
      messages.map((message) => ({
        ...message,
        content: linesOf(message)
          .filter((line) => known.has(line))
          .join('\n'),
      })),
    );
    total.repeated += repeated;
    total.cached += Math.min(completion.usage.cachedTokens, repeated);
  }
  return (100 * total.cached) / total.repeated;
}

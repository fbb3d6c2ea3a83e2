/** A session's checked decisions, in the form of the training data. Fields may be added only. */
import type { Training } from './adapters.ts';
import type { Message } from './completion.ts';
import { payloadsOf, type LogEvent } from './events.ts';

export interface Captured {
  source: 'capture';
  decision: string;
  /** Only the messages of a `tuned` decision are what an adapter is trained on. */
  training: Training | null;
  messages: Message[];
  reply: string;
  /** What the task's answer says was checked. Nothing says that the reply was the one meant. */
  checked: string;
}

/** An erased step no longer says its pass, and may have been what turned down the reply before it. */
function passesBeforeErased(events: LogEvent[]): number[] {
  return events.flatMap(({ payload }, at) =>
    'pass' in payload && events[at + 1]?.payload.type === 'erased' ? payload.pass : [],
  );
}

/** Those that a branch has copied, and those of attempts at a step that failed. */
function passesInVain(events: LogEvent[]): number[] {
  const vain = events.slice(1, 1 + (payloadsOf(events, 'task.started')[0]?.from?.events ?? 0));
  let start = 0;
  for (const [at, { payload }] of events.entries()) {
    if (payload.type === 'step.started') start = at;
    if (payload.type === 'step.ended' && payload.outcome.status !== 'done')
      vain.push(...events.slice(start, at));
  }
  return payloadsOf(vain, 'model.asked').map(({ pass }) => pass);
}

function ofTask(events: LogEvent[]): Captured[] {
  const outcome = payloadsOf(events, 'task.ended')[0]?.outcome;
  if (outcome?.status !== 'done') return [];
  const failedCalls = payloadsOf(events, 'tool.returned').filter(
    ({ result }) => result.kind === 'error' || result.kind === 'refused',
  );
  const spoiled = new Set([
    ...[...payloadsOf(events, 'reply.rejected'), ...failedCalls].map(({ pass }) => pass),
    ...passesBeforeErased(events),
    ...passesInVain(events),
  ]);
  const replies = new Map(
    payloadsOf(events, 'model.replied').map((it) => [it.pass, it.completion.text]),
  );
  return payloadsOf(events, 'model.asked').flatMap(
    ({ pass, decision, training = null, messages, constrained }) => {
      const reply = replies.get(pass);
      if (reply === undefined || !constrained || spoiled.has(pass)) return [];
      return {
        source: 'capture',
        decision,
        training,
        messages,
        reply,
        checked: outcome.answer.basis,
      };
    },
  );
}

/** Of a model's tasks that were done: each reply that its grammar allowed and its tool accepted. */
export function capturedIn(events: LogEvent[]): Captured[] {
  const tasks = new Map<string, LogEvent[]>();
  for (const event of events) {
    const { task, payload } = event;
    if (payload.type === 'task.started' && payload.model.engine !== 'demo') tasks.set(task, []);
    tasks.get(task)?.push(event);
  }
  return [...tasks.values()].flatMap(ofTask);
}

export const asJsonLines = (lines: Captured[]) =>
  lines.map((line) => `${JSON.stringify(line)}\n`).join('');

/** The log, arranged for the views: a turn for each task, and its passes. */
import type { ModelInfo } from '../../workers/contracts/completion.ts';
import {
  payloadsOf,
  type Actor,
  type LogEvent,
  type PayloadOf,
} from '../../workers/contracts/events.ts';

export interface Turn {
  id: string;
  start: PayloadOf<'task.started'>;
  end: PayloadOf<'task.ended'> | null;
  events: LogEvent[];
}

type InPass = Extract<LogEvent['payload'], { pass: number }>;

export interface Pass {
  asked: PayloadOf<'model.asked'>;
  model: ModelInfo;
  /** Everything after the question, in order. */
  steps: Exclude<InPass, { type: 'model.asked' }>[];
}

/** Only the turn that the event belongs to becomes a new object, so only it renders again. */
export function withEvent(turns: readonly Turn[], event: LogEvent): Turn[] {
  const { payload, task } = event;
  if (payload.type === 'task.started') {
    return [...turns, { id: task, start: payload, end: null, events: [event] }];
  }
  const end = payload.type === 'task.ended' ? payload : null;
  return turns.map((turn) =>
    turn.id === task ? { ...turn, end, events: [...turn.events, event] } : turn,
  );
}

export function passesOf({ start, events }: Turn): Pass[] {
  let { model } = start;
  const passes: Pass[] = [];
  for (const { payload } of events) {
    if (payload.type === 'model.changed') model = payload.model;
    else if (payload.type === 'model.asked') passes.push({ asked: payload, model, steps: [] });
    else if ('pass' in payload) passes.at(-1)?.steps.push(payload);
  }
  return passes;
}

/** Who is at work on the turn, or null once it has ended. */
export function actorOf(turn: Turn | undefined): Actor | null {
  const last = turn?.events.at(-1)?.payload;
  if (!last || last.type === 'task.ended') return null;
  if (last.type === 'model.asked') return 'model';
  return last.type === 'tool.called' ? last.actor : 'agent';
}

/** How far the model is through a tool's questions, while it answers them. */
export function jobOf({ events }: Turn): { done: number; total: number } | null {
  const result = payloadsOf(events, 'tool.returned').at(-1)?.result;
  if (result?.kind !== 'questions') return null;
  const done = payloadsOf(events, 'decision.made').filter(({ choice }) => choice.kind === 'fill');
  return done.length < result.questions.length
    ? { done: done.length, total: result.questions.length }
    : null;
}

/** Whether it gave a part of a table, or groups, which the next task can ask about. */
export function leavesTable({ events, end }: Turn): boolean {
  const call = payloadsOf(events, 'tool.called').findLast(({ tool }) => tool !== 'write');
  if (call?.tool !== 'query' || end?.outcome.status !== 'done') return false;
  const { body, evidence } = end.outcome.answer;
  const rows = body ?? evidence;
  return rows?.kind === 'rows' && rows.total > 1;
}

export function durationOf({ events }: Turn): number {
  return Date.parse(events.at(-1)?.time ?? '') - Date.parse(events[0]?.time ?? '');
}

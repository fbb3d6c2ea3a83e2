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

/** All that is left of a task that was erased whole. */
export interface Forgotten {
  id: string;
}

export const isTurn = (task: Turn | Forgotten): task is Turn => 'start' in task;

/** Steps in a row that were erased. They no longer say which pass they were of. */
export interface Gap {
  type: 'erased';
  steps: number;
}

type InPass = Extract<LogEvent['payload'], { pass: number }>;

export interface Pass {
  type: 'pass';
  number: number;
  /** Null if it was erased. */
  asked: PayloadOf<'model.asked'> | null;
  model: ModelInfo;
  /** Everything after the question, in order. */
  steps: (Exclude<InPass, { type: 'model.asked' }> | Gap)[];
}

/** Only the turn that the event belongs to becomes a new object, so only it renders again. */
export function withEvent(tasks: (Turn | Forgotten)[], event: LogEvent): (Turn | Forgotten)[] {
  const { payload, task: id } = event;
  if (payload.type === 'task.started') {
    return [...tasks, { id, start: payload, end: null, events: [event] }];
  }
  const at = tasks.findLastIndex((task) => task.id === id);
  const task = tasks[at];
  if (!task) return payload.type === 'erased' ? [...tasks, { id }] : tasks;
  if (!isTurn(task)) return tasks;
  const end = payload.type === 'task.ended' ? payload : task.end;
  return tasks.with(at, { ...task, end, events: [...task.events, event] });
}

/** The passes in order. A gap is within a pass only where steps of that pass stand on both sides. */
export function courseOf({ start, events }: Turn): (Pass | Gap)[] {
  let { model } = start;
  let pass: Pass | undefined;
  const course: (Pass | Gap)[] = [];
  for (const { payload } of events) {
    const last = course.at(-1);
    if (payload.type === 'model.changed') model = payload.model;
    else if (payload.type === 'erased') {
      if (last?.type === 'erased') last.steps++;
      else course.push({ type: 'erased', steps: 1 });
    } else if ('pass' in payload) {
      if (pass?.number !== payload.pass) {
        pass = { type: 'pass', number: payload.pass, asked: null, model, steps: [] };
        course.push(pass);
      } else if (last?.type === 'erased') {
        course.pop();
        pass.steps.push(last);
      }
      if (payload.type === 'model.asked') pass.asked = payload;
      else pass.steps.push(payload);
    }
  }
  return course;
}

/** The number of the last pass that left a step. */
export function passCountOf({ events }: Turn): number {
  return events.reduce((count, { payload }) => ('pass' in payload ? payload.pass : count), 0);
}

export const erasedIn = ({ events }: Turn) => payloadsOf(events, 'erased').length;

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

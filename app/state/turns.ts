/** The log, arranged for the views: a turn for each task, and its passes. */
import type { ModelInfo } from '../../workers/contracts/completion.ts';
import {
  payloadsOf,
  type Actor,
  type Entry,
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

/** What a tool's call asks for or claims, before it returns. */
type InCall = PayloadOf<'approval.asked' | 'approval.answered' | 'file.claimed'>;

/** What happens to a task between its passes. */
export type Milestone = Exclude<
  LogEvent['payload'],
  InPass | { type: 'task.started' | 'task.ended' | 'model.changed' | 'erased' }
>;

export interface Pass {
  type: 'pass';
  number: number;
  /** Whether its call was settled already, by the plan or before a break, so that no model was asked. */
  isUnasked: boolean;
  /** Null if it was erased, or there was none. */
  asked: PayloadOf<'model.asked'> | null;
  model: ModelInfo;
  /** Everything after the question, in order. */
  steps: (Exclude<InPass, { type: 'model.asked' }> | InCall | Gap)[];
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

/** As `withEvent` for each, in time that grows only with their number. */
export function tasksOf(events: readonly LogEvent[]): (Turn | Forgotten)[] {
  const tasks = new Map<string, Turn | Forgotten>();
  for (const event of events) {
    const { payload, task: id } = event;
    const task = tasks.get(id);
    if (payload.type === 'task.started')
      tasks.set(id, { id, start: payload, end: null, events: [event] });
    else if (!task && payload.type === 'erased') tasks.set(id, { id });
    else if (task && isTurn(task)) {
      task.events.push(event);
      if (payload.type === 'task.ended') task.end = payload;
    }
  }
  return [...tasks.values()];
}

/** The events that a branch took over from its task. They happened there, and only once. */
export const copiedIn = ({ start, events }: Turn) => events.slice(1, 1 + (start.from?.events ?? 0));

export const ownEventsOf = ({ start, events }: Turn) =>
  events.toSpliced(1, start.from?.events ?? 0);

const isInCall = (payload: LogEvent['payload']): payload is InCall =>
  /^(approval\.|file\.claimed)/.test(payload.type);

/**
 * The task's own passes and milestones, in order. A gap is within a pass only where steps of that
 * pass stand on both sides.
 */
export function courseOf(turn: Turn): (Pass | Gap | Milestone)[] {
  let { model } = payloadsOf(copiedIn(turn), 'model.changed').at(-1) ?? turn.start;
  let pass: Pass | undefined;
  const course: (Pass | Gap | Milestone)[] = [];
  for (const { payload } of ownEventsOf(turn)) {
    const last = course.at(-1);
    if (payload.type === 'model.changed') model = payload.model;
    else if (payload.type === 'erased') {
      if (last?.type === 'erased') last.steps++;
      else course.push({ type: 'erased', steps: 1 });
    } else if ('pass' in payload) {
      // A call that needs no model carries the number of the pass before it.
      const isAfterBreak =
        last?.type === 'step.started' ||
        last?.type === 'task.resumed' ||
        last?.type === 'plan.made';
      if (pass?.number !== payload.pass || isAfterBreak) {
        const isUnasked = isAfterBreak && payload.type !== 'model.asked';
        pass = { type: 'pass', number: payload.pass, isUnasked, asked: null, model, steps: [] };
        course.push(pass);
      } else if (last?.type === 'erased') {
        course.pop();
        pass.steps.push(last);
      }
      if (payload.type === 'model.asked') pass.asked = payload;
      else pass.steps.push(payload);
    } else if (isInCall(payload) && last?.type === 'pass') last.steps.push(payload);
    else if (payload.type !== 'task.started' && payload.type !== 'task.ended') course.push(payload);
  }
  return course;
}

const lastPassIn = (events: LogEvent[]) =>
  events.reduce(
    (last, { payload }) => ('pass' in payload ? Math.max(last, payload.pass) : last),
    0,
  );

/** Up to the last pass that left a step, without those that a branch took over. */
export function passCountOf(turn: Turn): number {
  return lastPassIn(turn.events) - lastPassIn(copiedIn(turn));
}

export const calledBridge = (events: readonly Entry[]) =>
  payloadsOf(events, 'tool.called').some(({ actor }) => actor === 'bridge');

export const flushesIn = (turn: Turn) => payloadsOf(ownEventsOf(turn), 'context.flushed').length;

export const erasedIn = ({ events }: Turn) => payloadsOf(events, 'erased').length;

/** Who is at work on the turn, or null once it has ended. */
export function actorOf(turn: Turn | undefined): Actor | null {
  const last = turn?.events.at(-1)?.payload;
  if (!last || last.type === 'task.ended') return null;
  if (last.type === 'model.asked') return 'model';
  // Once it is approved, a call goes on where it was.
  const isApproved = last.type === 'approval.answered' && last.granted;
  const call = isApproved ? payloadsOf(turn?.events ?? [], 'tool.called').at(-1) : last;
  return call?.type === 'tool.called' ? call.actor : 'agent';
}

/** How far the model is through a tool's questions, while it answers them. */
export function jobOf({ events }: Turn): { done: number; total: number } | null {
  const step = events.findLastIndex(({ payload }) => payload.type === 'step.started');
  const inStep = events.slice(Math.max(step, 0));
  const result = payloadsOf(inStep, 'tool.returned').at(-1)?.result;
  if (result?.kind !== 'questions') return null;
  const done = payloadsOf(inStep, 'decision.made').filter(({ choice }) => choice.kind === 'fill');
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

/** Without the time in which it lay cut off. */
export function durationOf({ events }: Turn): number {
  const timeAt = (at: number) => Date.parse(events[at]?.time ?? '');
  let sum = timeAt(events.length - 1) - timeAt(0);
  events.forEach(({ payload }, at) => {
    if (payload.type === 'task.resumed') sum -= timeAt(at) - timeAt(at - 1);
  });
  return sum;
}

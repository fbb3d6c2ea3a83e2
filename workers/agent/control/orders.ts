/** What the agent is to run: a new task, or one that takes up where another left off. */
import type { TaskRequest } from '../../contracts/agent-api.ts';
import type { Language } from '../../contracts/answer.ts';
import type { Responder } from '../../contracts/completion.ts';
import type { Approvals } from '../../contracts/control-api.ts';
import {
  isTour,
  payloadsOf,
  type Entry,
  type LogEvent,
  type Payload,
  type PayloadOf,
} from '../../contracts/events.ts';
import { Fault } from '../../contracts/failure.ts';
import { flawIn, type Plan, type PlanFlaw } from '../../contracts/plan.ts';
import { canResume } from '../../contracts/work.ts';
import { languageOf } from '../text/language.ts';
import { openingOf, type Departure } from './branches.ts';

export interface Order {
  text: string;
  language: Language;
  seed: number;
  tour: boolean;
  responder: Responder;
  approvals: Approvals;
  review?: boolean;
  plan?: Plan;
  /** Without these, the session's last events. */
  earlier?: Entry[];
  /** The events of a task that goes on under its own id. */
  cutOff?: LogEvent[];
  from?: PayloadOf<'task.started'>['from'];
  /** Stored before anything runs. */
  opening?: Payload[];
  /** Stands in for the model's next reply. */
  reply?: string;
}

/** More than any model's window holds. It bounds the work done before tokens are counted. */
const LONGEST_REQUEST = 20_000;

export function requestText(given: string): string {
  const text = given.trim().normalize();
  if (text === '') throw new Fault('bad-input', 'The task is empty.');
  if (text.length <= LONGEST_REQUEST) return text;
  throw new Fault(
    'context-overflow',
    `The task has ${text.length} characters. Add long text as a file.`,
  );
}

const FLAWS: Record<PlanFlaw, string> = {
  'no-steps': 'it has no step',
  'too-many': 'it has too many steps',
  'empty-step': 'a step has no text',
  'same-id': 'two steps have the same number',
  'bad-check': 'a step has a check that Loupe does not know',
  'bad-need': 'a step builds on itself, or on one that is not there',
};

export function orderFor(request: TaskRequest): Order {
  const text = requestText(request.text);
  const flaw = request.plan && flawIn(request.plan);
  if (flaw) throw new Fault('bad-input', `The plan cannot run: ${FLAWS[flaw]}.`);
  const { approvals = 'decline' } = request;
  return { ...request, text, approvals, language: languageOf(text, request.language) };
}

/** A task's events, and those before it. A branch sees what its original saw. */
export function taskIn(session: readonly LogEvent[], id: string) {
  const events = session.filter(({ task }) => task === id);
  const [start] = payloadsOf(events, 'task.started');
  if (!start) throw new Fault('bad-input', 'That task is not in this chat.');
  const origin = start.from?.task;
  const earlier: LogEvent[] = session.some(({ task }) => task === origin)
    ? taskIn(session, origin ?? '').earlier
    : session.slice(0, session.indexOf(events[0] as LogEvent));
  return { events, start, earlier };
}

function sameAs(start: PayloadOf<'task.started'>, earlier: Entry[], approvals: Approvals): Order {
  const { text, language, seed, model } = start;
  const tour = isTour(start);
  const responder =
    model.engine !== 'demo' ? 'guardian' : model.library === 'replay' ? 'replay' : 'demo';
  return { text, language, seed, tour, responder, approvals, earlier: tour ? [] : earlier };
}

export function branchOf(
  session: readonly LogEvent[],
  departure: Departure,
  approvals: Approvals,
): Order {
  const { events, start, earlier } = taskIn(session, departure.task);
  const { copies, added } = openingOf(events, departure);
  const { responder, reply } = departure.how === 'fork' ? departure : {};
  return {
    ...sameAs(start, earlier, approvals),
    from: { task: departure.task, how: departure.how, events: copies.length },
    opening: [...copies, ...added],
    ...(responder && { responder }),
    ...(reply !== undefined && { reply }),
  };
}

/** A task that was cut off goes on in place. One that has ended stays as it is, and a branch goes on. */
export function resumption(session: readonly LogEvent[], approvals: Approvals): Order {
  const last = session.at(-1);
  if (
    !last ||
    last.payload.type === 'erased' ||
    (last.payload.type === 'task.ended' && !canResume(last.payload.outcome))
  )
    throw new Fault(
      'bad-input',
      'There is no task to resume: none was cut off, stopped or left without its model.',
    );
  if (last.payload.type === 'task.ended')
    return branchOf(session, { task: last.task, how: 'resume' }, approvals);
  const { events, start, earlier } = taskIn(session, last.task);
  if (start.from && events.length <= start.from.events)
    throw new Fault('bad-input', 'That branch was cut off before it began. Make it again.');
  const opening: Payload[] = [{ type: 'task.resumed' }];
  return { ...sameAs(start, earlier, approvals), review: start.review, cutOff: events, opening };
}

/** The events that a new task begins with, where it takes up an earlier one. That one stays as it is. */
import type { Branch } from '../../contracts/control-api.ts';
import { payloadsOf, type Entry, type Payload } from '../../contracts/events.ts';
import { Fault } from '../../contracts/failure.ts';
import { workOf } from '../../contracts/work.ts';

export type Departure = Branch | { task: string; how: 'resume' };

function ownOf(events: readonly Entry[]): Payload[] {
  if (events.some(({ payload }) => payload.type === 'erased'))
    throw new Fault('bad-input', 'Parts of that task were forgotten, so it cannot be run again.');
  return events
    .map(({ payload }) => payload)
    .filter(({ type }) => !/^task\.(start|end)ed$/.test(type));
}

/** `copies` stem from the original. `added` follow them. */
export function openingOf(
  events: readonly Entry[],
  departure: Departure,
): { copies: Payload[]; added: Payload[] } {
  const own = ownOf(events);
  if (departure.how === 'resume') return { copies: own, added: [{ type: 'task.resumed' }] };
  if (departure.how === 'fork') {
    const at = own.findIndex((it) => it.type === 'model.asked' && it.pass === departure.pass);
    if (at < 0) throw new Fault('bad-input', `That task has no pass ${departure.pass}.`);
    return { copies: own.slice(0, at), added: [] };
  }
  const made = payloadsOf(events, 'plan.made').at(-1);
  const steps = workOf(events)?.steps ?? [];
  if (!made || !steps.some(({ subtask }) => subtask.id === departure.step))
    throw new Fault('bad-input', `That task has no step ${departure.step}.`);
  // A step that was stopped half-way begins anew as well.
  const open = steps.flatMap(({ status, subtask }) => (status === 'running' ? subtask.id : []));
  return { copies: own, added: [{ ...made, reopened: [...new Set([departure.step, ...open])] }] };
}

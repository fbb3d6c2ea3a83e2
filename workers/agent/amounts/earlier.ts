/** What "it" and "both" stand for: the tallies of the steps, or of the tasks, before. */
import { payloadsOf, type Entry } from '../../contracts/events.ts';
import { workOf } from '../../contracts/work.ts';
import { lastDone } from '../context/last-result.ts';
import type { Situation } from '../context/situation.ts';
import { eachTally, type Part, type Tallies, type Tally } from './tally.ts';

export const AMOUNTS = 'amounts';

const MOST_TASKS = 4;

/** The oldest first. Under a plan, only of the steps that passed. */
function talliesIn(task: readonly Entry[]): Tally[] {
  const passed = workOf(task)?.steps.filter(({ status }) => status === 'passed');
  const events = passed?.flatMap(({ attempts }) => attempts.at(-1)?.events ?? []) ?? task;
  return payloadsOf(events, 'tool.called')
    .flatMap(({ tool, input }) => (tool === AMOUNTS ? eachTally(input as Tallies) : []))
    .filter(({ parts }) => parts.length > 0 && parts.every(({ among }) => !among));
}

function ofLastTasks(events: readonly Entry[], most: number): Tally[] {
  const [before, task] = lastDone(events);
  const calls = payloadsOf(task, 'tool.called');
  // Saving a list, or sorting it, leaves it the subject.
  const goesOn =
    calls.length > 0 && calls.every(({ tool }) => /^(amounts|write|read|query)$/.test(tool));
  return most > 0 && goesOn ? [...ofLastTasks(before, most - 1), ...talliesIn(task)] : [];
}

export interface Earlier {
  /** The oldest first. */
  all: Tally[];
  /** Those of the plan under way. A list that it has scaled stays so when a later step names it. */
  own: Tally[];
}

export function earlierOf({ earlier, history, plan }: Situation): Earlier {
  const own = plan ? talliesIn(history.slice(earlier.length)) : [];
  return { own, all: own.length > 0 ? own : ofLastTasks(earlier, MOST_TASKS) };
}

export const isWhole = ({ item, ask }: Tally) => item === undefined && (ask ?? 'each') === 'each';

/** Each list once, as it was scaled last. */
export const latestOf = (parts: Part[]) => [...new Map(parts.map((it) => [it.list, it])).values()];

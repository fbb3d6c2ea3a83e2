/** Holds a task of several steps to the results that were asked for. How it was planned is its own affair. */
import { answerAsText, type Answer } from '../../workers/contracts/answer.ts';
import { payloadsOf, type Entry } from '../../workers/contracts/events.ts';
import type { Report } from '../../workers/contracts/report.ts';
import { workOf } from '../../workers/contracts/work.ts';
import { holds, isNamed, type Content } from './content.ts';
import { LONGEST_QUOTE, states, type Fact } from './facts.ts';
import { open } from './opened.ts';

export type Wanted =
  /** In the answer of the task, or of one of its steps. */
  | { in: 'chat'; facts: Fact[] }
  | { in: 'memory'; facts: Fact[] }
  /** `name` is as `isNamed` takes it. */
  | ({ in: 'file'; name: string } & Content);

/** A plan's last answer may only sum up, so each step that passed speaks for itself. */
function answersIn(events: readonly Entry[]): Answer[] {
  const steps = workOf(events)?.steps.map(({ attempts }) => attempts.at(-1)?.end) ?? [];
  return [...steps, ...payloadsOf(events, 'task.ended')].flatMap((end) =>
    end?.outcome.status === 'done' ? end.outcome.answer : [],
  );
}

/** A whole table or document holds a lone value somewhere, and does not tell it. */
function tells(answer: Answer, fact: Fact): boolean {
  const text = answerAsText(answer);
  const { body } = answer;
  const isLong = text.length > LONGEST_QUOTE || (body?.kind === 'rows' && body.total > 1);
  if (!answer.grounded) return false;
  if (fact.length > 1) return states(text.split('\n'), fact);
  return states([String(answer.value ?? ''), ...(isLong ? [] : [text])], fact);
}

/** The entries that the task put into the memory. */
export function keptIn(events: readonly Entry[]) {
  return payloadsOf(events, 'tool.returned').flatMap(({ tool, result }) =>
    tool === 'remember' && result.kind === 'answer' && result.answer.body?.kind === 'memories'
      ? result.answer.body.entries
      : [],
  );
}

/** What is wrong with the task, in a few words each. Empty if it passes. */
export async function faultsOf(
  results: Wanted[],
  { status, events }: Pick<Report, 'status' | 'events'>,
  files: Record<string, Uint8Array>,
): Promise<string[]> {
  const opened = await Promise.all(
    Object.entries(files).map(async ([name, bytes]) => ({ name, ...(await open(name, bytes)) })),
  );
  const [answers, kept] = [answersIn(events), keptIn(events).map(({ text }) => text)];
  const isThere = (wanted: Wanted) => {
    if (wanted.in === 'memory') return wanted.facts.every((fact) => states(kept, fact));
    if (wanted.in === 'chat')
      return wanted.facts.every((fact) => answers.some((answer) => tells(answer, fact)));
    return opened.some((file) => isNamed(file.name, wanted.name) && holds(file, wanted));
  };
  return [
    ...(status === 'done' ? [] : [`ended as ${status}`]),
    ...results.flatMap((wanted, at) =>
      isThere(wanted) ? [] : `result ${at + 1} is not in the ${wanted.in}`,
    ),
  ];
}

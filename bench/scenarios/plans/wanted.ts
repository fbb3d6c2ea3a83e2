import type { Language } from '../../../workers/contracts/answer.ts';
import type { Content } from '../../checks/content.ts';
import type { Fact, Term } from '../../checks/facts.ts';
import type { Wanted } from '../../checks/results.ts';
import type { Scenario } from '../scenario.ts';

const factsOf = (some: (Term | Fact)[]) => some.map((it) => (Array.isArray(it) ? it : [it]));

export const told = (...facts: (Term | Fact)[]): Wanted => ({ in: 'chat', facts: factsOf(facts) });

export const kept = (...fact: Fact): Wanted => ({ in: 'memory', facts: [fact] });

export const file = (name: string, content: Content): Wanted => ({ in: 'file', name, ...content });

export const saved = (name: string, ...facts: (Term | Fact)[]) =>
  file(name, { facts: factsOf(facts) });

/** Where the request names no file, a chart may be in any. */
export const drawn = (chart: Fact[], name = '') => file(name, { chart });

export function tasksOn(
  part: Language,
  files: Scenario['files'],
  tasks: [string, ...Wanted[]][],
): Scenario[] {
  return tasks.map(([task, ...results]) => ({
    ...{ task, files, part },
    expect: { kind: 'results', results },
  }));
}

/** Loupe as it is, and what it is compared with. */
import { formOf, type Decision, type Prompt } from '../../../workers/agent/decisions/decision.ts';
import { runTask } from '../../../workers/agent/loop/run-task.ts';
import type { Task } from '../../../workers/agent/loop/task.ts';
import type { Way } from '../../../workers/contracts/ladder.ts';
import { withoutHandles } from './no-handles.ts';
import { plainLoop } from './plain-loop.ts';

interface Method {
  /** Records the task's events, from its start to its end. */
  perform(task: Task, level: number): Promise<void>;
  isUntuned?: true;
  /** Whether an answer counts that no tool backs. */
  saysOwnWords?: true;
}

/** A free reply needs room for the words around what it means. */
const TOKENS_OF_DRESSING = 32;

const unconstrained = (decision: Decision): Decision =>
  decision.grammar
    ? { ...decision, grammar: null, maxTokens: decision.maxTokens + TOKENS_OF_DRESSING }
    : decision;

const LOOKING = ['route', 'table-query', 'chart', 'dashboard', 'amounts'];

const OF_EARLIER_STEPS = /^(Before|The last attempt failed)\b/;

const blind = ({ evidence, task }: Prompt): Prompt => ({
  evidence: evidence.filter((line) => OF_EARLIER_STEPS.test(line)),
  task: task.replace(/\nFound:.*/g, ''),
});

function unprepared(decision: Decision): Decision {
  if (!LOOKING.includes(formOf(decision))) return decision;
  const { prompt, coaching } = decision;
  const examples = coaching.examples.map((it) => ({ ...it, prompt: blind(it.prompt) }));
  return { ...decision, prompt: blind(prompt), coaching: { ...coaching, examples } };
}

export const METHODS: Record<Way, Method> = {
  loupe: { perform: runTask },
  'plain-loop': { perform: plainLoop, isUntuned: true, saysOwnWords: true },
  'no-grammar': { perform: (task) => runTask({ ...task, variation: { decision: unconstrained } }) },
  'no-looking': { perform: (task) => runTask({ ...task, variation: { decision: unprepared } }) },
  'no-handles': { perform: withoutHandles },
  'no-tuning': { perform: runTask, isUntuned: true },
  'with-skill': { perform: runTask },
};

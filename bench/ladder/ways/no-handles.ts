/** Loupe's plan, with results that travel as text: each step is a task, and the model retypes. */
import { situationsOf } from '../../../workers/agent/context/situations.ts';
import { calling, mistaken, type Decision } from '../../../workers/agent/decisions/decision.ts';
import { withoutThoughts } from '../../../workers/agent/decisions/unwrap.ts';
import type { Move } from '../../../workers/agent/loop/next-move.ts';
import { progressOf, type Progress } from '../../../workers/agent/loop/progress.ts';
import { filesFor, pursue } from '../../../workers/agent/loop/pursue.ts';
import { runTask, startOf } from '../../../workers/agent/loop/run-task.ts';
import type { Task } from '../../../workers/agent/loop/task.ts';
import { releasePlanner } from '../../../workers/agent/planning/inquiry.ts';
import { outcomeOf } from '../../../workers/agent/planning/outcome.ts';
import { savedBy } from '../../../workers/agent/planning/results.ts';
import { writeFile } from '../../../workers/agent/tools/write-file.ts';
import { answerAsText, type Answer } from '../../../workers/contracts/answer.ts';
import { payloadsOf, type Entry, type Payload } from '../../../workers/contracts/events.ts';
import { Fault } from '../../../workers/contracts/failure.ts';
import type { Subtask } from '../../../workers/contracts/plan.ts';
import { answerOf, workOf, type Work } from '../../../workers/contracts/work.ts';
import { endingOf } from './ending.ts';

/** What no model could type. */
const DRAWN = { files: /\.(svg|png|zip)$/i, tools: ['chart', 'dashboard'] };

function retyping(request: string, results: Answer[], file: string): Decision {
  return {
    name: 'retype',
    prompt: {
      evidence: results.map((result) => `Result: ${answerAsText(result)}`),
      task: `Request: ${request}\nContent of ${file}:`,
    },
    grammar: null,
    coaching: {
      instructions:
        'Reply with the content of the file and nothing else. Copy the results exactly.',
      examples: [
        {
          prompt: {
            evidence: ['Result: Pet | Age\nRex | 4\nMia | 11'],
            task: 'Request: Save it as pets.csv\nContent of pets.csv:',
          },
          reply: 'Pet,Age\nRex,4\nMia,11',
        },
      ],
    },
    maxTokens: 700,
    parse(reply) {
      const text = withoutThoughts(reply).replace(/^```\w*\n([^]*?)\n?```$/, '$1');
      return text
        ? calling(writeFile.name, { file, text })
        : mistaken('unreadable', 'Reply with the text of the file.');
    },
  };
}

/** Where a task would write its own result by handle, the model is asked for the text. */
function retypes(task: Task): Task {
  const move = (planned: Move, { finding }: Progress): Move => {
    if (planned.kind !== 'call' || planned.tool !== writeFile.name || !finding) return planned;
    const { file, text } = planned.input as { file: string; text?: string };
    if (text !== undefined || DRAWN.files.test(file)) return planned;
    if (DRAWN.tools.includes(finding.call?.tool ?? '')) return planned;
    return { kind: 'ask', decision: retyping(task.text, [finding.answer], file) };
  };
  return { ...task, variation: { move } };
}

/** A task with a log of its own, which the whole one shows as a step. */
async function within(whole: Task, text: string): Promise<Task> {
  const { passes } = progressOf(whole.events);
  const events: Entry[] = [];
  const task: Task = {
    ...whole,
    text,
    events,
    limits: { ...whole.limits, steps: 1 },
    async record(payload) {
      events.push({ payload });
      if (payload.type.startsWith('task.')) return;
      await whole.record('pass' in payload ? { ...payload, pass: payload.pass + passes } : payload);
    },
  };
  await task.record(await startOf(task));
  return task;
}

async function save(task: Task, results: Answer[], file: string): Promise<Answer> {
  return pursue(task, {
    tools: [writeFile],
    situations: situationsOf(task, await filesFor(task, task.text)),
    next({ stage, pending }) {
      if (stage.kind === 'answered') return { kind: 'finish', answer: stage.answer };
      if (pending) return { kind: 'call', ...pending };
      return { kind: 'ask', decision: retyping(task.text, results, file) };
    },
  });
}

async function step(whole: Task, { steps }: Work, subtask: Subtask) {
  const results = steps.flatMap((it) =>
    subtask.needs.includes(it.subtask.id) ? (answerOf(it) ?? []) : [],
  );
  const file = savedBy(subtask);
  if (file !== null && !DRAWN.files.test(file)) {
    const task = await within(whole, subtask.text);
    return endingOf(task, () => save(task, results, file));
  }
  const told = results.map((it) => (it.body ? answerAsText(it) : it.text)).join('; ');
  const task = await within(whole, told ? `${subtask.text}: ${told}` : subtask.text);
  await runTask(retypes(task));
  const [end] = payloadsOf(task.events, 'task.ended');
  if (!end) throw new Fault('internal', 'The step did not end.');
  return { outcome: end.outcome, artifacts: end.artifacts };
}

async function execute(task: Task): Promise<Answer> {
  for (;;) {
    task.signal.throwIfAborted();
    const work = workOf(task.events);
    if (!work) throw new Fault('internal', 'The task has no plan.');
    const subtask = work.steps.find(({ status }) => status === 'waiting')?.subtask;
    if (!subtask) return outcomeOf(work, [], task.language);
    await task.record({ type: 'step.started', step: subtask.id, role: 'guardian', reason: null });
    const ending = await step(task, work, subtask);
    await task.record({ type: 'step.ended', step: subtask.id, ...ending, checked: '' });
    await releasePlanner(task);
  }
}

const isWaiting = (payload: Payload) =>
  payload.type === 'task.ended' &&
  payload.outcome.status === 'stopped' &&
  payload.outcome.failure.code === 'waiting';

export async function withoutHandles(task: Task): Promise<void> {
  await runTask({
    ...retypes(task),
    review: true,
    record: (payload) => (isWaiting(payload) ? Promise.resolve() : task.record(payload)),
  });
  if (payloadsOf(task.events, 'task.ended').length > 0) return;
  await task.record({ type: 'task.ended', ...(await endingOf(task, () => execute(task))) });
}

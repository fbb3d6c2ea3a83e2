import { delay } from '../../contracts/abort.ts';
import type { Completion } from '../../contracts/completion.ts';
import { attempt } from '../../contracts/failure.ts';
import { fitPrompt } from '../context/prompt.ts';
import { mistaken, type Decision, type Reading } from '../decisions/decision.ts';
import type { Progress } from './progress.ts';
import type { Task } from './task.ts';

const BACK_OFF_MS = 300;

function readingOf(decision: Decision, { text, finish }: Completion): Reading {
  if (finish === 'stop') return decision.parse(text);
  return (
    decision.parseCutOff?.(text) ?? mistaken('cut-off', 'That reply was too long. Reply briefly.')
  );
}

/** One pass: puts a decision to the model, and records what went out, came back and was meant. */
export async function consult(task: Task, decision: Decision, progress: Progress): Promise<void> {
  const { model, seed, signal } = task;
  const { name, grammar, maxTokens } = decision;
  if (progress.outages.length > 0) await delay(BACK_OFF_MS * progress.outages.length, signal);
  const pass = progress.passes + 1;
  const fitted = await fitPrompt(decision, progress.setbacks, model);
  await task.record({
    type: 'model.asked',
    pass,
    decision: name,
    constrained: !!grammar,
    ...fitted,
  });

  const request = { messages: fitted.messages, grammar, maxTokens, seed };
  const reply = await attempt(() => model.complete(request, task.showDraft, signal));
  if (!reply.ok) return task.record({ type: 'model.failed', pass, failure: reply.error });
  await task.record({ type: 'model.replied', pass, completion: reply.value });

  const reading = readingOf(decision, reply.value);
  await task.record(
    reading.kind === 'choice'
      ? { type: 'decision.made', pass, choice: reading.choice }
      : { type: 'reply.rejected', pass, mistake: reading.mistake },
  );
}

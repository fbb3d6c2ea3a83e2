import type { Mistake, ToolResult } from '../../contracts/events.ts';
import { Fault, type FailureCode } from '../../contracts/failure.ts';
import { canonicalOf } from '../aams/canonical.ts';
import { materialOf, type Material } from '../artifacts/material.ts';
import { admit } from '../tools/admission.ts';
import type { Tool, ToolContext } from '../tools/tool.ts';
import { approve, awaitsApproval, keepFile } from './effects.ts';
import type { Call, Progress } from './progress.ts';
import type { Task } from './task.ts';

const REPEAT: Mistake = {
  kind: 'repeat',
  feedback: 'You already tried exactly that, and nothing has changed. Try something else.',
};

const BEYOND_MODEL: FailureCode[] = ['no-pack', 'declined'];

/** What a call takes by handle. Without a `finding`, it gets the task's result so far. */
export type Handles = Pick<ToolContext, 'lastResult'> & Partial<Pick<ToolContext, 'finding'>>;

/** A result is worked out again in full, so that no file is written from an excerpt. */
export async function inFull(
  { finding }: Progress,
  tools: Tool[],
  context: ToolContext,
): Promise<Material | null> {
  if (!finding) return null;
  const tool = tools.find(({ name }) => name === finding.call?.tool);
  return (await tool?.material?.(finding.call?.input, context)) ?? materialOf(finding.answer);
}

/** Runs a call, if it names a registered tool, has valid input and is no repeat. */
export async function act(
  task: Task,
  call: Call,
  tools: Tool[],
  progress: Progress,
  handles: Handles,
): Promise<void> {
  const { passes: pass, calls } = progress;
  const admission = admit(call.tool, call.input, tools);
  if ('mistake' in admission) return task.record({ type: 'reply.rejected', pass, ...admission });
  const { tool, input } = admission;
  const isAgain = progress.running !== null;
  if (isAgain && tool.actor === 'bridge' && !awaitsApproval(task.events)) {
    throw new Fault(
      'bridge-failed',
      'The task was cut off in a call to the bridge. That may have had its effect, so it is not sent again.',
    );
  }
  if (!isAgain) {
    if (calls.some((earlier) => canonicalOf(earlier) === canonicalOf({ tool: tool.name, input }))) {
      return task.record({ type: 'reply.rejected', pass, mistake: REPEAT });
    }
    await task.beforeStep();
    await task.record({ type: 'tool.called', pass, tool: tool.name, input, actor: tool.actor });
  }

  const { workspace, bridge, language, signal, runProgram, corrections, memory, earlier } = task;
  const start = performance.now();
  let result: ToolResult;
  try {
    const context: ToolContext = {
      workspace,
      bridge,
      language,
      signal,
      runProgram,
      corrections,
      memory,
      earlier,
      isAgain,
      probePage: task.probePage,
      approve: (effect) => approve(task, effect),
      keepFile: (...file) => keepFile(task, ...file),
      finding: () => inFull(progress, tools, context),
      ...handles,
    };
    result = await tool.run(input, context);
  } catch (thrown) {
    // A fault is the model's to mend. Anything else, such as a full disk, is not.
    if (!(thrown instanceof Fault) || BEYOND_MODEL.includes(thrown.code) || signal.aborted)
      throw thrown;
    result = { kind: 'error', message: thrown.message };
  }
  const ms = Math.round(performance.now() - start);
  await task.record({ type: 'tool.returned', pass, tool: tool.name, result, ms });
}

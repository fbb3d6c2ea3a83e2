import canonical from 'canonicalize';
import type { Mistake, ToolResult } from '../../contracts/events.ts';
import { Fault } from '../../contracts/failure.ts';
import { materialOf } from '../artifacts/material.ts';
import { admit } from '../tools/admission.ts';
import type { Tool, ToolContext } from '../tools/tool.ts';
import type { TableFile } from '../workspace/readers/reader.ts';
import type { Progress } from './progress.ts';
import type { Task } from './task.ts';

const REPEAT: Mistake = {
  kind: 'repeat',
  feedback: 'You already tried exactly that, and nothing has changed. Try something else.',
};

/** A result is worked out again in full, so that no file is written from an excerpt. */
async function inFull({ finding }: Progress, tools: Tool[], context: ToolContext) {
  if (!finding) return null;
  const tool = tools.find(({ name }) => name === finding.call?.tool);
  return (await tool?.material?.(finding.call?.input, context)) ?? materialOf(finding.answer);
}

/** Runs a call, if it names a registered tool, has valid input and is no repeat. */
export async function act(
  task: Task,
  call: { tool: string; input: unknown },
  tools: Tool[],
  progress: Progress,
  lastResult: TableFile | null,
): Promise<void> {
  const { passes: pass, calls } = progress;
  const admission = admit(call.tool, call.input, tools);
  if ('mistake' in admission) return task.record({ type: 'reply.rejected', pass, ...admission });
  const { tool, input } = admission;
  if (calls.some((earlier) => canonical(earlier) === canonical({ tool: tool.name, input }))) {
    return task.record({ type: 'reply.rejected', pass, mistake: REPEAT });
  }

  await task.beforeStep();
  await task.record({ type: 'tool.called', pass, tool: tool.name, input, actor: tool.actor });
  const { workspace, bridge, language, signal, runProgram, corrections, memory } = task;
  const start = performance.now();
  let result: ToolResult;
  try {
    const context: ToolContext = {
      ...{ workspace, bridge, language, signal, runProgram, corrections, memory, lastResult },
      ...{ earlier: task.earlier, isAgain: false },
      async approve(effect) {
        await task.record({ type: 'approval.asked', effect });
        const granted = await task.consent(effect);
        await task.record({ type: 'approval.answered', granted });
        return granted;
      },
      finding: () => inFull(progress, tools, context),
    };
    result = await tool.run(input, context);
  } catch (thrown) {
    // A fault is the model's to mend. Anything else, such as a full disk, is not.
    if (!(thrown instanceof Fault) || thrown.code === 'no-pack' || signal.aborted) throw thrown;
    result = { kind: 'error', message: thrown.message };
  }
  const ms = Math.round(performance.now() - start);
  await task.record({ type: 'tool.returned', pass, tool: tool.name, result, ms });
}

import canonical from 'canonicalize';
import type { Mistake, ToolResult } from '../../contracts/events.ts';
import { Fault } from '../../contracts/failure.ts';
import { admit } from '../tools/admission.ts';
import type { Tool, ToolContext } from '../tools/tool.ts';
import type { Progress } from './progress.ts';
import type { Task } from './task.ts';

const REPEAT: Mistake = {
  kind: 'repeat',
  feedback: 'You already tried exactly that, and nothing has changed. Try something else.',
};

/** An abridged result is computed again in full, so that no file is written from an excerpt. */
async function inFull({ finding, calls }: Progress, tools: Tool[], context: ToolContext) {
  const source = finding?.abridged ? calls.at(-1) : undefined;
  const tool = tools.find(({ name }) => name === source?.tool);
  const result = await tool?.run(source?.input, { ...context, unabridged: true });
  return result?.kind === 'answer' ? result.answer : finding;
}

/** Runs a call, if it names a registered tool, has valid input and is no repeat. */
export async function act(
  task: Task,
  call: { tool: string; input: unknown },
  tools: Tool[],
  progress: Progress,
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
  const { workspace, bridge, language, signal } = task;
  const start = performance.now();
  let result: ToolResult;
  try {
    const context = { workspace, bridge, language, signal, finding: null, unabridged: false };
    result = await tool.run(input, { ...context, finding: await inFull(progress, tools, context) });
  } catch (thrown) {
    // A fault is the model's to mend. Anything else, such as a full disk, is not.
    if (!(thrown instanceof Fault) || signal.aborted) throw thrown;
    result = { kind: 'error', message: thrown.message };
  }
  const ms = Math.round(performance.now() - start);
  await task.record({ type: 'tool.returned', pass, tool: tool.name, result, ms });
}

import type { Entry } from '../../contracts/events.ts';
import type { Proposal, ToolCall, ToolSpec } from '../../contracts/tool-spec.ts';
import { toolChoice, toolInput } from '../decisions/tool-call.ts';
import { consult, type Consultation } from './consult.ts';
import { exhaustion, LIMITS } from './limits.ts';
import { progressOf } from './progress.ts';

/** Has the guardian pick one of the tools, or none, and fill its input. The tool is not run. */
export async function proposeCall(
  request: string,
  tools: ToolSpec[],
  modelFor: Consultation['modelFor'],
  signal: AbortSignal,
): Promise<Proposal> {
  const events: Entry[] = [];
  const asking: Consultation = {
    modelFor,
    signal,
    seed: 1,
    hasPlanner: false,
    limits: LIMITS,
    record: (payload) => Promise.resolve(void events.push({ payload })),
    showDraft: () => undefined,
  };
  for (;;) {
    const progress = progressOf(events);
    const { stage, pending } = progress;
    if (pending) {
      const call = { name: pending.tool, arguments: pending.input as ToolCall['arguments'] };
      return { events, outcome: { kind: 'call', call } };
    }
    if (stage.kind === 'converse') return { events, outcome: { kind: 'none' } };
    const failure = exhaustion(progress, LIMITS);
    if (failure) return { events, outcome: { kind: 'failed', failure } };
    const tool = tools.find(({ name }) => stage.kind === 'prepare' && name === stage.tool);
    await consult(asking, tool ? toolInput(request, tool) : toolChoice(request, tools), progress);
  }
}

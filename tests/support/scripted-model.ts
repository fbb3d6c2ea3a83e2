import type { CompletionRequest, Model } from '../../workers/contracts/completion.ts';
import { estimatePrompt } from '../../workers/inference/engines/engine.ts';

export type Line = string | Error | { cutOff: string };

export interface ScriptedModel extends Model {
  requests: CompletionRequest[];
}

/** Says its lines in order, whatever the grammar, and then the last one for ever. */
export function scripted(lines: Line[], contextWindow = 4096): ScriptedModel {
  const requests: CompletionRequest[] = [];
  return {
    requests,
    info: {
      engine: 'local',
      library: 'runtime',
      name: 'scripted',
      contextWindow: { tokens: contextWindow, estimated: false },
    },
    countTokens: async (messages) => estimatePrompt(messages),
    async complete(request) {
      const line = lines[Math.min(requests.push(request), lines.length) - 1] ?? '';
      if (line instanceof Error) throw line;
      return {
        ...(typeof line === 'string'
          ? { text: line, finish: 'stop' }
          : { text: line.cutOff, finish: 'length' }),
        usage: { promptTokens: 100, cachedTokens: 40, completionTokens: 5, estimated: false },
        timing: { promptMs: 1, outputMs: 1 },
      };
    },
  };
}

export const jsonCall = (tool: string, input: unknown) => JSON.stringify({ tool, input });

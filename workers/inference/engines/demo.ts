import { delay } from '../../contracts/abort.ts';
import { replyByRules, replyByScript } from './demo-rules.ts';
import { CONTEXT_WINDOW, estimatePrompt, Transcript, type Engine } from './engine.ts';

/** An instant reply would be over before anyone saw who was acting. */
const PAUSE_MS = { beforeReply: 450, betweenTokens: 25 };

const RESPONDERS = {
  rules: { name: 'Demo responder', reply: replyByRules },
  replay: { name: 'Replay', reply: replyByScript },
};

/** No model at all. Its token counts are estimates, and it never counts in a benchmark. */
export function demoEngine(library: keyof typeof RESPONDERS): Engine {
  const { name, reply } = RESPONDERS[library];
  return {
    info: {
      engine: 'demo',
      library,
      name,
      contextWindow: { tokens: CONTEXT_WINDOW, estimated: true },
    },
    countTokens: (messages) => Promise.resolve(estimatePrompt(messages)),
    async complete(request, onDraft, signal) {
      const transcript = new Transcript(onDraft);
      const tokens = reply(request).match(/[^]{1,3}/gu) ?? [];
      const sent = tokens.slice(0, request.maxTokens);
      await delay(PAUSE_MS.beforeReply, signal);
      for (const token of sent) {
        transcript.add(token);
        await delay(PAUSE_MS.betweenTokens, signal);
      }
      return {
        text: transcript.text,
        finish: sent.length < tokens.length ? 'length' : 'stop',
        usage: {
          promptTokens: estimatePrompt(request.messages).tokens,
          cachedTokens: 0,
          completionTokens: sent.length,
          estimated: true,
        },
        timing: transcript.timing(),
      };
    },
    unload: () => Promise.resolve(),
  };
}

import { Remainder } from '../grammar/remainder.ts';
import type { Engine } from './engine.ts';

/** Asks nothing of the engine where the grammar allows one reply only. */
export function sparingTheForegone(engine: Engine): Engine {
  return {
    info: engine.info,
    broken: engine.broken,
    hoardedBytes: engine.hoardedBytes,
    countTokens: (messages) => engine.countTokens(messages),
    unload: () => engine.unload(),
    async complete(request, onDraft, signal) {
      const fixed = request.grammar && Remainder.of(request.grammar).fixed();
      if (!fixed?.then.isSpent) return engine.complete(request, onDraft, signal);
      onDraft({ kind: 'writing', text: fixed.text });
      return {
        text: fixed.text,
        finish: 'stop',
        usage: { promptTokens: 0, cachedTokens: 0, completionTokens: 0, estimated: false },
        timing: { promptMs: 0, outputMs: 0 },
      };
    },
  };
}

import { abortable, delay, watchdog } from '../../contracts/abort.ts';
import type { OnDraft } from '../../contracts/completion.ts';
import { Fault } from '../../contracts/failure.ts';
import type { Engine } from './engine.ts';

/** Longer than a slow CPU needs for one batch of a prompt. */
const SILENCE_MS = 180_000;
const LOSS_NEWS_MS = 200;

/**
 * What every engine owes its callers: one request at a time, no prompt beyond the window, a stop
 * that returns at once while the engine winds down behind it, and no call that hangs.
 */
export function guarded(engine: Engine): Engine {
  const { info, broken = new AbortController().signal } = engine;
  const unloaded = new AbortController();
  let busy: Promise<unknown> = Promise.resolve();
  return {
    info,
    broken,
    hoardedBytes: engine.hoardedBytes,
    countTokens: (messages) => engine.countTokens(messages),
    async complete(request, onDraft, stop) {
      const stalled = new Fault(
        'timeout',
        `${info.name} gave no sign of life for ${SILENCE_MS / 1000} s.`,
      );
      const silence = watchdog(SILENCE_MS, stalled);
      const signal = AbortSignal.any([stop, silence.signal, unloaded.signal, broken]);
      const turn = busy.then(async () => {
        signal.throwIfAborted();
        const { tokens } = await engine.countTokens(request.messages);
        if (tokens >= info.contextWindow.tokens) {
          throw new Fault(
            'context-overflow',
            `The prompt has ${tokens} tokens; the window holds ${info.contextWindow.tokens}.`,
          );
        }
        const relay: OnDraft = (draft) => {
          silence.feed();
          if (!signal.aborted) onDraft(draft);
        };
        return engine.complete(request, relay, signal);
      });
      busy = abortable(turn, broken).catch(() => undefined);
      // What a library throws when its device is lost may arrive just before the news of it.
      const explained = turn.catch(async (thrown: unknown) => {
        if (engine.broken && !(thrown instanceof Fault)) await delay(LOSS_NEWS_MS, signal);
        throw thrown;
      });
      return abortable(explained, signal).finally(() => silence.dismiss());
    },
    async unload() {
      unloaded.abort(new Fault('no-model', `${info.name} was unloaded.`));
      // WebLLM must not lose its device in the middle of a step; a stuck engine is not waited for.
      await Promise.race([busy, new Promise((resolve) => setTimeout(resolve, 3000))]);
      await engine.unload();
    },
  };
}

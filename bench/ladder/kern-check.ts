/** KERN integrity: nothing was over the window, and nothing that left it is out of reach. */
import { recallStored } from '../../workers/agent/kern/stored.ts';
import { isCommon, wordsOf } from '../../workers/agent/text/words.ts';
import { passagesOf } from '../../workers/agent/workspace/passages.ts';
import type { Language } from '../../workers/contracts/answer.ts';
import { payloadsOf, type Entry } from '../../workers/contracts/events.ts';
import { PLAIN_LOOP } from './ways/plain-loop.ts';

/** By the engine's own count, and not by the one that the prompt was fitted with. */
function keptToWindow(events: readonly Entry[]): boolean {
  let window = 0;
  return events.every(({ payload }) => {
    if ('model' in payload) window = payload.model.contextWindow.tokens;
    if (payload.type === 'model.failed') return payload.failure.code !== 'context-overflow';
    // That loop drops its oldest turns, and stores them nowhere.
    if (payload.type === 'model.asked') return payload.decision !== PLAIN_LOOP || !payload.trimmed;
    if (payload.type !== 'model.replied') return true;
    const { promptTokens, completionTokens } = payload.completion.usage;
    return promptTokens + completionTokens <= window;
  });
}

/** Filler words and short numbers alone are nothing that a search could ask for. */
const canBeSought = (text: string) =>
  wordsOf(text).some((word) => !isCommon(word) && !/^\d{1,3}$/.test(word));

/** Each passage is sought by its own words, among all that the same speaker's flushes hold. */
function isRecallable(events: readonly Entry[], language: Language): boolean {
  const flushes = payloadsOf(events, 'context.flushed');
  return [...new Set(flushes.flatMap(({ stored }) => stored))].every((text) => {
    const [speaker = ''] = /^\w+: /.exec(text) ?? [];
    const among = flushes.map((flush) => ({
      payload: { ...flush, stored: flush.stored.filter((it) => it.startsWith(speaker)) },
    }));
    return passagesOf('', text.slice(speaker.length))
      .filter((passage) => canBeSought(passage.text))
      .every((sought) =>
        recallStored(among, sought.text, 0, language).some(
          ({ passage }) => passage.text === sought.text,
        ),
      );
  });
}

export const isKernIntact = (events: readonly Entry[], language: Language) =>
  keptToWindow(events) && isRecallable(events, language);

import { expect, test } from 'vitest';
import { cacheShare, mediansOf, outsideEngine, type Log } from '../../bench/speed/log-figures.ts';
import type { Message } from '../../workers/contracts/completion.ts';
import type { Payload } from '../../workers/contracts/events.ts';

const wordsIn = (messages: Message[]) =>
  messages.flatMap(({ content }) => content.match(/\S+/g) ?? []).length;

/** A task of a second, in which each call takes the engine 400 ms. A word is a token. */
function logOf(...calls: [decision: string, prompt: string, cachedTokens: number][]): Log {
  const payloads = calls.flatMap(([decision, content, cachedTokens], pass): Payload[] => {
    const messages: Message[] = [{ role: 'user', content }];
    const tokens = wordsIn(messages);
    const usage = { promptTokens: tokens, cachedTokens, completionTokens: 3, estimated: false };
    const timing = { promptMs: 300, outputMs: 100 };
    const prompt = { tokens, estimated: false };
    return [
      { type: 'model.asked', pass, decision, messages, constrained: true, prompt, trimmed: 0 },
      { type: 'model.replied', pass, completion: { text: '', finish: 'stop', usage, timing } },
    ];
  });
  return payloads.map((payload, at) => ({
    payload,
    time: new Date(at === 0 ? 0 : 1000).toISOString(),
  }));
}

const CHAT = [
  logOf(['route', 'a b\none', 0], ['query', 'a b\none\nc d e f', 0]),
  logOf(['route', 'a b\ntwo', 2], ['query', 'a b\ntwo\nc d e f', 2]),
  logOf(['route', 'a b\nthree', 2]),
];

test('the time outside the engine is what the calls leave of the tasks', () => {
  expect(outsideEngine(CHAT)).toBeCloseTo(100 / 3);
});

test('the median question counts no cached token as new', () => {
  expect(mediansOf(CHAT)).toEqual({
    modelCalls: 2,
    newPromptTokens: 6,
    outputTokens: 6,
    seconds: 1,
  });
});

test('a repeated line that stands after a new one counts against the cache', async () => {
  expect(await cacheShare(CHAT, async (messages) => wordsIn(messages))).toBe(60);
});

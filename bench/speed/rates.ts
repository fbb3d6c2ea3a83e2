/** Tokens a second of the seated engine, with no agent before it. */
import type { DrivenApp } from '../../cli/driver.ts';
import type { Completion, CompletionRequest } from '../../workers/contracts/completion.ts';
import { run, sequence } from '../../workers/contracts/grammar.ts';
import { median } from '../statistics.ts';

export interface Size {
  /** Of about 18 tokens each. */
  sentences: number;
  outputTokens: number;
}

export const LONG: Size = { sentences: 15, outputTokens: 48 };
export const SHORT: Size = { sentences: 5, outputTokens: 16 };

const RUNS = [1, 2, 3];
const SENTENCE = 'The river rose in the night, and by morning the lower field was under water. ';

/** It fixes no text, so every token is sampled, and no model finds its end before the limit. */
const ENDLESS = sequence(run('text'), '\u0001');

const perSecond = (tokens: number, ms: number) =>
  tokens > 0 && ms > 0 ? (tokens * 1000) / ms : NaN;

const promptRate = ({ usage, timing }: Completion) =>
  perSecond(usage.promptTokens - usage.cachedTokens, timing.promptMs);

/** The first token comes with the prompt. */
export const outputRate = (...completions: Completion[]) =>
  perSecond(
    completions.reduce((sum, { usage }) => sum + Math.max(usage.completionTokens - 1, 0), 0),
    completions.reduce((sum, { timing }) => sum + timing.outputMs, 0),
  );

const typical = (rates: number[]) => median(rates.filter(Number.isFinite));

function ask(app: DrivenApp, system: string, user: string, more: Partial<CompletionRequest>) {
  const messages: CompletionRequest['messages'] = [
    { role: 'system', content: system },
    { role: 'user', content: user },
  ];
  const request = { messages, grammar: ENDLESS, maxTokens: 4, seed: 1, ...more };
  return app.call('complete', request, 'guardian');
}

/** As a decision runs: with a grammar, and any adapter. Each prompt begins anew, so none is cached. */
export async function decisionRates(app: DrivenApp, { sentences, outputTokens }: Size) {
  const tuned = !!(await app.call('describe', 'guardian')).adapter;
  const completions: Completion[] = [];
  await ask(app, 'Warm up.', SENTENCE, { tuned });
  for (const at of RUNS) {
    const more = { tuned, maxTokens: outputTokens };
    completions.push(await ask(app, `Report ${at}.`, SENTENCE.repeat(sentences), more));
  }
  return {
    promptTokensPerSecond: typical(completions.map(promptRate)),
    outputTokensPerSecond: typical(completions.map((it) => outputRate(it))),
  };
}

/** One story from the same weights, in turns without a grammar and with one. */
export async function storyRates(app: DrivenApp, { outputTokens: maxTokens }: Size) {
  const rateWith = async (grammar: CompletionRequest['grammar']) =>
    outputRate(
      await ask(app, 'Write.', 'Tell a long story about a river.', { grammar, maxTokens }),
    );
  const [free, constrained]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < RUNS.length; turn++) {
    free.push(await rateWith(null));
    constrained.push(await rateWith(ENDLESS));
  }
  return { free: typical(free), constrained: typical(constrained) };
}

import type { DrivenApp } from '../cli/driver.ts';
import type { Completion } from '../workers/contracts/completion.ts';
import { Fault } from '../workers/contracts/failure.ts';
import { literal } from '../workers/contracts/grammar.ts';
import type { EngineChoice } from '../workers/contracts/pool.ts';

const RUNS = 3;

export async function runContract(app: DrivenApp, choice: EngineChoice): Promise<string> {
  const checks = await app.call('checkContract', choice);
  const lines = checks.map(
    ({ name, problem }) => `\n  ${problem ? `FAIL  ${name}: ${problem}` : `pass  ${name}`}`,
  );
  if (checks.some(({ problem }) => problem)) throw new Fault('check-failed', lines.join(''));
  return `${checks.length} of ${checks.length} passed${lines.join('')}`;
}

/** The median of three requests after a warm-up. Each begins differently, so none is cached. */
export async function runSpeed(app: DrivenApp): Promise<string> {
  const filler = 'The river rose in the night, and by morning the lower field was under water. ';
  const completions: Completion[] = [];
  for (let run = 0; run <= RUNS; run++) {
    const messages = [
      { role: 'system', content: `Report ${run}.` },
      { role: 'user', content: filler.repeat(15) },
    ] as const;
    // The grammar makes every model, even one of random weights, go on to the limit.
    const request = {
      messages: [...messages],
      grammar: literal(filler.repeat(8)),
      maxTokens: 48,
      seed: 1,
    };
    completions.push(await app.call('complete', request, 'guardian'));
  }
  const median = (rate: (completion: Completion) => number) =>
    (
      completions
        .slice(1)
        .map(rate)
        .sort((a, b) => a - b)[RUNS >> 1] ?? 0
    ).toFixed(1);
  const prompt = median(
    ({ usage, timing }) => ((usage.promptTokens - usage.cachedTokens) * 1000) / timing.promptMs,
  );
  const output = median(
    ({ usage, timing }) => ((usage.completionTokens - 1) * 1000) / timing.outputMs,
  );
  return `${prompt} prompt tokens/s, ${output} output tokens/s`;
}

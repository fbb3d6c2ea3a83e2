import { describe, expect, test, vi } from 'vitest';
import type { CompletionRequest } from '../../workers/contracts/completion.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import { judgeAdapter } from '../../workers/inference/capabilities.ts';
import { CATALOGUE, MLC_LIBRARY_HOST } from '../../workers/inference/catalogue.ts';
import { checkContract } from '../../workers/inference/engines/contract.ts';
import type { Engine } from '../../workers/inference/engines/engine.ts';
import { guarded } from '../../workers/inference/engines/guard.ts';
import { Pool } from '../../workers/inference/pool.ts';
import { scripted, type Line } from '../support/scripted-model.ts';

const REQUEST: CompletionRequest = { messages: [], grammar: null, maxTokens: 5, seed: 1 };
const ignore = () => undefined;
const ask = (engine: Engine) => engine.complete(REQUEST, ignore, new AbortController().signal);
const engineSaying = (line: Line): Engine => ({
  ...scripted([line]),
  unload: async () => undefined,
});

test('every check of the contract fails for an engine that keeps none of it', async () => {
  const careless = {
    ...engineSaying('whatever'),
    countTokens: async () => ({ tokens: 1, estimated: false }),
  };
  const checks = await checkContract(async () => careless);
  expect(checks.length).toBeGreaterThan(5);
  expect(checks.filter(({ problem }) => problem === null)).toEqual([]);
});

test('an engine that falls silent ends in a timeout', async ({ onTestFinished }) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const reply = ask(guarded({ ...engineSaying(''), complete: () => new Promise(ignore) }));
  await Promise.all([
    expect(reply).rejects.toMatchObject({ code: 'timeout' }),
    vi.runAllTimersAsync(),
  ]);
});

describe('the pool', () => {
  test('unloads the old guardian before it loads the next', async () => {
    const steps: string[] = [];
    const pool = new Pool(async () => {
      steps.push('load');
      return { ...engineSaying(''), unload: async () => void steps.push('unload') };
    });
    await Promise.all([
      pool.load({ engine: 'demo' }, ignore),
      pool.load({ engine: 'demo' }, ignore),
    ]);
    expect(steps).toEqual(['load', 'unload', 'load']);
  });

  test('loads a crashed engine afresh', async () => {
    const lines: Line[] = [new Fault('engine-failed', 'crash'), 'well again'];
    const pool = new Pool(async () => engineSaying(lines.shift() ?? ''));
    await pool.load({ engine: 'demo' }, ignore);
    await expect(pool.use('guardian', ask)).rejects.toThrow('crash');
    expect((await pool.use('guardian', ask)).text).toBe('well again');
  });
});

test('an adapter counts only if it is real hardware with high enough limits', () => {
  const info = { vendor: 'v', architecture: 'a', isFallbackAdapter: false };
  const limits = { maxStorageBuffersPerShaderStage: 10, maxComputeWorkgroupStorageSize: 32_768 };
  expect(judgeAdapter({ info, limits })).toBe('usable');
  expect(judgeAdapter({ info: { ...info, isFallbackAdapter: true }, limits })).toBe('software');
  expect(judgeAdapter({ info, limits: { ...limits, maxStorageBuffersPerShaderStage: 8 } })).toBe(
    'limits',
  );
  expect(
    judgeAdapter({ info, limits: { ...limits, maxComputeWorkgroupStorageSize: 16_384 } }),
  ).toBe('limits');
  expect(judgeAdapter(null)).toBe('no-adapter');
});

test('the MLC models are those that the installed WebLLM was built for', async () => {
  const { prebuiltAppConfig } = await import('@mlc-ai/web-llm');
  const theirs = prebuiltAppConfig.model_list.map(({ model, model_lib }) => [model, model_lib]);
  const ours = CATALOGUE.flatMap(({ repository, source }) =>
    source.kind === 'mlc'
      ? [[`https://huggingface.co/${repository}`, MLC_LIBRARY_HOST + source.library]]
      : [],
  );
  expect(ours).not.toEqual([]);
  expect(theirs).toEqual(expect.arrayContaining(ours));
});

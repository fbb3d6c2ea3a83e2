import { expect, test, vi } from 'vitest';
import type { CompletionRequest, Draft } from '../../workers/contracts/completion.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import { judgeAdapter } from '../../workers/inference/capabilities.ts';
import { checkContract } from '../../workers/inference/engines/contract.ts';
import type { Engine } from '../../workers/inference/engines/engine.ts';
import { guarded } from '../../workers/inference/engines/guard.ts';
import { checkKnownAnswer } from '../../workers/inference/engines/known-answer.ts';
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

test('the guard passes on how far a prompt has been read', async () => {
  const drafts: Draft[] = [];
  const reading: Draft = { kind: 'reading', share: 0.5 };
  const engine = engineSaying('');
  const reader = guarded({
    ...engine,
    complete: (request, onDraft, signal) => (
      onDraft(reading),
      engine.complete(request, ignore, signal)
    ),
  });
  await reader.complete(REQUEST, (draft) => drafts.push(draft), AbortSignal.any([]));
  expect(drafts).toEqual([reading]);
});

test('a request that hangs on a lost device ends with that cause', async () => {
  const broken = new AbortController();
  const reply = ask(
    guarded({ ...engineSaying(''), broken: broken.signal, complete: () => new Promise(ignore) }),
  );
  broken.abort(new Fault('device-lost', ''));
  await expect(reply).rejects.toMatchObject({ code: 'device-lost' });
});

test('the known-answer check refuses a model that gets it wrong', async () => {
  await expect(
    checkKnownAnswer(engineSaying('The capital of France is Paris')),
  ).resolves.toBeUndefined();
  await expect(
    checkKnownAnswer(engineSaying('The capital of France is Oslo')),
  ).rejects.toMatchObject({
    code: 'bad-answer',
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

import { prebuiltAppConfig } from '@mlc-ai/web-llm';
import { describe, expect, test } from 'vitest';
import type { Capabilities } from '../../workers/contracts/inference-api.ts';
import { namedSet, recommendedSet } from '../../workers/inference/advice.ts';
import { CATALOGUE, MLC_LIBRARIES } from '../../workers/inference/catalogue.ts';
import { CPU, GPU, outlookOf } from '../support/devices.ts';

const ON_WEBLLM = CATALOGUE.flatMap(({ source, ...entry }) =>
  source.kind === 'mlc' ? { ...entry, ...source } : [],
);

test.for(ON_WEBLLM)('$id is as WebLLM’s own list has it', (entry) => {
  const { repository, branch, folder } = MLC_LIBRARIES;
  const theirs = prebuiltAppConfig.model_list.find(({ model_id: id }) =>
    entry.repository.endsWith(`/${id}`),
  );
  expect(theirs).toMatchObject({
    model: `https://huggingface.co/${entry.repository}`,
    model_lib: `https://raw.githubusercontent.com/${repository}/${branch}/${folder}/${entry.library}`,
  });
  expect(entry.vramBytes / 1e6).toBe(Math.round(theirs?.vram_required_MB ?? 0));
  // WebLLM does not declare the feature for every build that needs it.
  expect(entry.needsF16).toBe(theirs?.model_id.includes('f16'));
});

test('every model has a build on WebLLM and one as GGUF, each under an id of its own', () => {
  const names = ['Qwen2.5 0.5B', 'Qwen2.5 1.5B', 'Qwen3 1.7B', 'Llama 3.2 3B', 'SmolLM2 360M'];
  const { models } = outlookOf(GPU);
  for (const name of names) {
    const layouts = models.filter((model) => model.name === name).map(({ layout }) => layout);
    expect(layouts.sort()).toEqual(['gguf', 'mlc', 'mlc']);
  }
  expect(models).toHaveLength(CATALOGUE.length);
});

describe('the recommended set', () => {
  const advice = (device: Capabilities, budget = 4e9, installed: string[] = []) =>
    recommendedSet(outlookOf(device, installed).models, device, budget);

  test.for<[string, Capabilities, number, string | null, string]>([
    ['a 4 GB card', GPU, 4e9, 'llama-3.2-3b-mlc-f16', 'both-fit'],
    ['a card without f16', { ...GPU, f16: false }, 4e9, 'llama-3.2-3b-mlc', 'both-fit'],
    ['a 3 GB budget', GPU, 3e9, 'qwen3-1.7b-mlc-f16', 'both-fit'],
    ['a 2 GB budget', GPU, 2e9, null, 'budget'],
    ['eight cores', CPU, 4e9, 'qwen2.5-1.5b', 'both-fit'],
    ['two cores', { ...CPU, threads: 2 }, 4e9, null, 'slow-cpu'],
    ['little memory', { ...GPU, memoryBytes: 4e9 }, 4e9, null, 'little-memory'],
    ['a phone', { ...GPU, isHandheld: true }, 4e9, null, 'handheld'],
  ])('for %s', ([, device, budget, planner, reason]) => {
    expect(advice(device, budget)).toEqual({ guardian: 'smollm2-360m', planner, reason });
  });

  test('prefers what is already installed', () => {
    expect(advice(GPU, 4e9, ['smollm2-135m', 'qwen3-1.7b'])).toMatchObject({
      guardian: 'smollm2-135m',
      planner: 'qwen3-1.7b',
    });
  });
});

test('the named pair comes in the builds that the GPU can run', () => {
  expect(namedSet(outlookOf(GPU).models)).toEqual({
    guardian: 'qwen2.5-0.5b-mlc-f16',
    planner: 'llama-3.2-3b-mlc-f16',
  });
  expect(namedSet(outlookOf({ ...GPU, f16: false }).models)).toEqual({
    guardian: 'qwen2.5-0.5b-mlc',
    planner: 'llama-3.2-3b-mlc',
  });
});

import { getFloat16 } from '@petamoriken/float16';
import { expect, test } from 'vitest';
import { safetensorsOf } from '../../bench/made-up-models.ts';
import { readGgufChat } from '../../workers/inference/tokens/gguf-chat.ts';
import { readGgufHeader } from '../../workers/inference/tokens/gguf-file.ts';
import { ggufOf } from '../support/pulling.ts';
import { tensor, TINY_CHECKPOINT, WIDTH } from '../support/tiny-checkpoint.ts';

async function converted() {
  const bytes = await ggufOf(TINY_CHECKPOINT);
  const { tensorInfos, tensorDataOffset } = await readGgufHeader(new Blob([bytes]), 'tiny');
  const dataOf = (name: string) => {
    const offset = tensorInfos.find((info) => info.name === name)?.offset ?? 0n;
    return new DataView(bytes.buffer, bytes.byteOffset + Number(tensorDataOffset + offset));
  };
  const q8At = (name: string, index: number) => {
    const block = Math.floor(index / 32) * 34;
    return getFloat16(dataOf(name), block, true) * dataOf(name).getInt8(block + 2 + (index % 32));
  };
  return { tensorInfos, dataOf, q8At };
}

test('matrices are kept to 8 bits, and vectors exactly', async () => {
  const { tensorInfos, dataOf, q8At } = await converted();
  expect(tensorInfos.map(({ name, shape }) => [name, shape.map(Number)])).toEqual([
    ['token_embd.weight', [WIDTH, 3]],
    ['blk.0.attn_q.weight', [WIDTH, WIDTH]],
    ['output_norm.weight', [WIDTH]],
  ]);
  for (const index of [0, 5, 40, 95])
    expect(q8At('token_embd.weight', index)).toBeCloseTo(index / 8 - 4, 1);
  expect(dataOf('output_norm.weight').getFloat32(31 * 4, true)).toBe(7.75);
});

test('the rows of each attention head are paired as llama.cpp expects', async () => {
  const { q8At } = await converted();
  const rows = Array.from({ length: 10 }, (_, row) =>
    Math.round(q8At('blk.0.attn_q.weight', row * WIDTH)),
  );
  expect(rows).toEqual([0, 4, 1, 5, 2, 6, 3, 7, 8, 12]);
});

test('the tokenizer and the chat template are carried over', async () => {
  const chat = await readGgufChat(new Blob([await ggufOf(TINY_CHECKPOINT)]), 'tiny');
  const prompt = chat.render([{ role: 'user', content: 'aba' }]);
  expect(prompt).toBe('aba<|end|>');
  expect(chat.count(prompt)).toEqual({ tokens: 3, estimated: false });
});

test('another architecture is refused', async () => {
  const foreign = safetensorsOf({ 'encoder.weight': tensor([WIDTH], () => 0) });
  await expect(ggufOf({ ...TINY_CHECKPOINT, 'model.safetensors': foreign })).rejects.toThrow(
    'encoder.weight is not one of a Llama model',
  );
});

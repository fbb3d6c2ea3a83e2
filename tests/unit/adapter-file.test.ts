import { mkdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportAdapter, SHIPPED, shippedAdapters } from '../../bench/tuning/adapter-file.ts';
import { readGgufHeader } from '../../workers/inference/tokens/gguf-file.ts';
import { scratchFolder } from '../support/scratch.ts';

const [ROWS, RANK] = [64, 2];
const NAME = 'base_model.model.model.layers.0.self_attn.q_proj';

/** In the second half, each row holds its own number. */
async function trained(): Promise<string> {
  const folder = join(await scratchFolder(), 'trained');
  const size = ROWS * RANK * 2;
  const header = Buffer.from(
    JSON.stringify({
      [`${NAME}.lora_A.weight`]: { dtype: 'F16', shape: [RANK, ROWS], data_offsets: [0, size] },
      [`${NAME}.lora_B.weight`]: {
        dtype: 'F16',
        shape: [ROWS, RANK],
        data_offsets: [size, 2 * size],
      },
    }),
  );
  const numbered = Uint16Array.from({ length: ROWS * RANK }, (_, at) => Math.floor(at / RANK));
  const length = BigUint64Array.of(BigInt(header.length));
  const parts = [
    Buffer.from(length.buffer),
    header,
    Buffer.alloc(size),
    Buffer.from(numbered.buffer),
  ];
  await mkdir(folder);
  await writeFile(join(folder, 'adapter_model.safetensors'), Buffer.concat(parts));
  await writeFile(join(folder, 'training.json'), '{"alpha": 4}');
  return folder;
}

test('an exported adapter carries its fingerprints, and its rows in the order of llama.cpp', async () => {
  const folder = await trained();
  const { file, bytes } = await exportAdapter(folder, 'tiny', { route: 'abc' });
  await writeFile(join(folder, file), bytes);
  expect(await shippedAdapters(folder)).toEqual([
    { file, model: 'tiny', layers: 1, width: ROWS, decisions: { route: 'abc' } },
  ]);
  const { tensorInfos, tensorDataOffset } = await readGgufHeader(new Blob([bytes]), file);
  const second = tensorInfos.find(({ name }) => name === 'blk.0.attn_q.weight.lora_b');
  const start = Number(tensorDataOffset + (second?.offset ?? -1n));
  expect([0, 1, 2, 3].map((row) => bytes.readUInt16LE(start + row * RANK * 2))).toEqual([
    0, 32, 1, 33,
  ]);
});

test('both sizes ship an adapter of under 16 MB', async () => {
  const adapters = await shippedAdapters();
  expect(adapters.map(({ model }) => model)).toEqual(['smollm2-135m', 'smollm2-360m']);
  for (const { file } of adapters)
    expect((await stat(join(SHIPPED, file))).size).toBeLessThan(16e6);
});

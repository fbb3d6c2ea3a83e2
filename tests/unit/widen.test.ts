import { GGMLQuantizationType, GGUFValueType, type GGUFTypedMetadata } from '@huggingface/gguf';
import { Float16Array } from '@petamoriken/float16';
import { describe, expect, test } from 'vitest';
import { ggufHeader, paddingAfter } from '../../workers/inference/convert/gguf-header.ts';
import { quantiseQ8 } from '../../workers/inference/convert/quantise.ts';
import { widened, wideBytesOf, type GgufFile } from '../../workers/inference/convert/widen.ts';
import { adapterSwitch } from '../../workers/inference/engines/engine.ts';
import { setupsFor } from '../../workers/inference/engines/wllama-setup.ts';
import { readGgufHeader } from '../../workers/inference/tokens/gguf-file.ts';

const { F32, F16, Q4_0, Q8_0 } = GGMLQuantizationType;
const [ROWS, WIDTH, RANK, ALPHA] = [3, 64, 6, 12];

const numbers = (length: number, at: (index: number) => number) =>
  Float32Array.from({ length }, (_, index) => at(index));

type Tensor = [name: string, shape: number[], type: GGMLQuantizationType, data: ArrayBufferLike];

async function fileOf(...tensors: Tensor[]): Promise<GgufFile> {
  const metadata = {
    version: { value: 3, type: GGUFValueType.UINT32 },
    tensor_count: { value: BigInt(tensors.length), type: GGUFValueType.UINT64 },
    kv_count: { value: 1n, type: GGUFValueType.UINT64 },
    'adapter.lora.alpha': { value: ALPHA, type: GGUFValueType.FLOAT32 },
  } as GGUFTypedMetadata;
  const stored = tensors.map(([name, shape, type, data]) => ({
    name,
    shape,
    type,
    size: data.byteLength,
  }));
  const blob = new Blob([
    await ggufHeader(stored, metadata),
    ...tensors.flatMap(([, , , data]) => [
      new Uint8Array(data).slice(),
      new Uint8Array(paddingAfter(data.byteLength)),
    ]),
  ]);
  return { blob, header: await readGgufHeader(blob, 'test') };
}

/** Each block holds 127 times its scale, so 8 bits lose nothing. */
const MATRIX = numbers(
  ROWS * WIDTH,
  (at) => (at % 32 === 0 ? 127 : (at % 23) - 11) / 2 ** (at >> 5),
);
const NORM = numbers(5, (at) => at / 3);
const A = numbers(RANK * WIDTH, (at) => ((at % 7) - 3) / 4);
const B = numbers(ROWS * RANK, (at) => ((at % 5) - 2) / 8);

const model = () =>
  fileOf(['norm', [5], F32, NORM.buffer], ['up', [ROWS, WIDTH], Q8_0, quantiseQ8(MATRIX).buffer]);
const adapter = () =>
  fileOf(
    ['up.lora_a', [RANK, WIDTH], F16, new Float16Array(A).buffer],
    ['up.lora_b', [ROWS, RANK], F16, new Float16Array(B).buffer],
  );

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());
const wideFile = async (matrix: Float32Array) =>
  bytesOf(
    (await fileOf(['norm', [5], F32, NORM.buffer], ['up', [ROWS, WIDTH], F32, matrix.buffer])).blob,
  );

describe('a widened file', () => {
  test('is the file that 32-bit floats would have made', async () => {
    expect(await bytesOf(widened(await model()))).toEqual(await wideFile(MATRIX));
  });

  test('holds the adapter, whatever part of it is read', async () => {
    const tuned = MATRIX.map((weight, at) => {
      const [row, column] = [Math.floor(at / WIDTH), at % WIDTH];
      const terms = numbers(
        RANK,
        (k) => (B[row * RANK + k] ?? NaN) * (A[k * WIDTH + column] ?? NaN),
      );
      return weight + (ALPHA / RANK) * terms.reduce((sum, term) => sum + term);
    });
    const [wide, wanted] = [widened(await model(), await adapter()), await wideFile(tuned)];
    expect(wide.size).toBe(wanted.length);
    for (let at = 0; at < wide.size; at += 97)
      expect(await bytesOf(wide.slice(at, at + 301))).toEqual(wanted.slice(at, at + 301));
  });

  test('is not made of other types, or of a file that is cut short', async () => {
    const whole = await model();
    expect(wideBytesOf(whole)).toBe((MATRIX.length + NORM.length) * 4);
    expect(wideBytesOf({ ...whole, blob: whole.blob.slice(0, -40) })).toBe(Infinity);
    expect(wideBytesOf(await fileOf(['up', [1, 32], Q4_0, new ArrayBuffer(18)]))).toBe(Infinity);
  });
});

describe('wide weights', () => {
  const merges = async (
    engine: 'cpu' | 'gpu',
    device: { memoryBytes?: number; isHandheld?: boolean },
  ) =>
    setupsFor(await model(), await adapter(), engine, {
      threads: 2,
      memoryBytes: 8e9,
      isHandheld: false,
      ...device,
    }).map(({ isMerged }) => isMerged);

  test('are tried first on a CPU with room, and nowhere else', async () => {
    expect(await merges('cpu', {})).toEqual([true, false]);
    expect(await merges('cpu', { memoryBytes: 3000 })).toEqual([false]);
    expect(await merges('cpu', { isHandheld: true })).toEqual([false]);
    expect(await merges('gpu', {})).toEqual([false]);
  });

  test('have the adapter taken off for an untuned request', () => {
    const scales = [true, false].map((tuned) => adapterSwitch(0, tuned, true).lora[0]?.scale);
    expect(scales).toEqual([0, -1]);
  });
});

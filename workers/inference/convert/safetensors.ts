import { getFloat16 } from '@petamoriken/float16';
import { Fault } from '../../contracts/failure.ts';
import type { ByteReader } from './byte-reader.ts';

const BYTES_A_VALUE = { BF16: 2, F16: 2, F32: 4 };
const LARGEST_HEADER = 16_000_000;

export interface SourceTensor {
  name: string;
  dtype: keyof typeof BYTES_A_VALUE;
  shape: number[];
}

interface HeaderEntry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

export const valueCount = (shape: number[]) => shape.reduce((count, size) => count * size, 1);

/** The tensors in the order in which their data follows. */
export async function readTensorList(reader: ByteReader): Promise<SourceTensor[]> {
  const length = Number(new DataView((await reader.read(8)).buffer).getBigUint64(0, true));
  if (length > LARGEST_HEADER)
    throw new Fault('bad-model', 'The checkpoint is no safetensors file.');
  const header = JSON.parse(new TextDecoder().decode(await reader.read(length))) as Record<
    string,
    HeaderEntry
  >;
  let position = 0;
  return Object.entries(header)
    .filter(([name]) => name !== '__metadata__')
    .sort(([, a], [, b]) => a.data_offsets[0] - b.data_offsets[0])
    .map(([name, { dtype, shape, data_offsets: offsets }]) => {
      if (dtype !== 'BF16' && dtype !== 'F16' && dtype !== 'F32') {
        throw new Fault('bad-model', `The tensor ${name} is ${dtype}, which cannot be converted.`);
      }
      const end = position + valueCount(shape) * BYTES_A_VALUE[dtype];
      if (offsets[0] !== position || offsets[1] !== end) {
        throw new Fault('bad-model', `The tensor ${name} does not lie where its shape says.`);
      }
      position = end;
      return { name, dtype, shape };
    });
}

export async function readValues(
  reader: ByteReader,
  { dtype }: SourceTensor,
  count: number,
): Promise<Float32Array> {
  const { buffer } = await reader.read(count * BYTES_A_VALUE[dtype]);
  if (dtype === 'F32') return new Float32Array(buffer);
  if (dtype === 'F16') {
    const view = new DataView(buffer);
    return Float32Array.from({ length: count }, (_, index) => getFloat16(view, index * 2, true));
  }
  // A bfloat16 is the upper half of a float32.
  const widened = new Uint32Array(new Uint16Array(buffer));
  for (let index = 0; index < count; index++) widened[index] = (widened[index] ?? 0) << 16;
  return new Float32Array(widened.buffer);
}

import { getFloat16 } from '@petamoriken/float16';
import { Fault } from '../../contracts/failure.ts';
import { readRange, type Readable } from '../install/source.ts';

export const BYTES_A_VALUE = { BF16: 2, F16: 2, F32: 4, I64: 8 };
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

const notSafetensors = () => new Fault('bad-model', 'The checkpoint is no safetensors file.');

/** All that comes before the first tensor's data: a length, and that much JSON. */
export async function readHeader(file: Readable): Promise<Uint8Array> {
  if (file.size < 8) throw notSafetensors();
  const length = Number(new DataView((await readRange(file, 0, 8)).buffer).getBigUint64(0, true));
  if (length > Math.min(LARGEST_HEADER, file.size - 8)) throw notSafetensors();
  return readRange(file, 0, 8 + length);
}

function entriesOf(header: Uint8Array): [string, HeaderEntry][] {
  try {
    const text = new TextDecoder().decode(header.subarray(8));
    return Object.entries(JSON.parse(text) as Record<string, HeaderEntry>);
  } catch {
    throw notSafetensors();
  }
}

/** The tensors in the order in which their data follows. */
export function tensorsOf(header: Uint8Array): SourceTensor[] {
  let position = 0;
  return entriesOf(header)
    .filter(([name]) => name !== '__metadata__')
    .sort(([, a], [, b]) => a.data_offsets[0] - b.data_offsets[0])
    .map(([name, { dtype, shape, data_offsets: offsets }]) => {
      // BERT lists its positions, which are no weights.
      const isIndex = dtype === 'I64' && name.endsWith('.position_ids');
      if (dtype !== 'BF16' && dtype !== 'F16' && dtype !== 'F32' && !isIndex) {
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

/** `bytes` must have its buffer to itself. */
export function valuesOf({ buffer, length }: Uint8Array, { dtype }: SourceTensor): Float32Array {
  const count = length / BYTES_A_VALUE[dtype];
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

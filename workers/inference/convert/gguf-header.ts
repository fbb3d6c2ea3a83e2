import { buildGgufHeader } from '@huggingface/gguf';
import type { GGMLQuantizationType, GGUFTypedMetadata } from '@huggingface/gguf';
import { byteLength } from '../../contracts/bytes.ts';

export const ALIGNMENT = 32;

export interface StoredTensor {
  name: string;
  shape: number[];
  type: GGMLQuantizationType;
  /** In bytes, without padding. */
  size: number;
}

export const paddingAfter = (size: number) => (ALIGNMENT - (size % ALIGNMENT)) % ALIGNMENT;

/** Each tensor's name, dimensions (innermost first), type and offset, in little-endian order. */
export function tensorDirectory(tensors: StoredTensor[]): Blob {
  const u32 = (value: number) => Uint32Array.of(value);
  const u64 = (value: number) => BigUint64Array.of(BigInt(value));
  let offset = 0;
  return new Blob(
    tensors.flatMap(({ name, shape, type, size }) => {
      const dimensions = shape.toReversed().map(u64);
      const entry = [
        u64(byteLength(name)),
        name,
        u32(shape.length),
        ...dimensions,
        u32(type),
        u64(offset),
      ];
      offset += size + paddingAfter(size);
      return entry;
    }),
  );
}

/** All that comes before the first tensor's data. */
export async function ggufHeader(tensors: StoredTensor[], metadata: GGUFTypedMetadata) {
  const directory = tensorDirectory(tensors);
  const built = await buildGgufHeader(directory, metadata, {
    littleEndian: true,
    tensorInfoByteRange: [0, directory.size],
    alignment: ALIGNMENT,
  });
  return new Uint8Array(await built.arrayBuffer());
}

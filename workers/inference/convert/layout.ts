import { GGUFValueType, type GGUFTypedMetadata } from '@huggingface/gguf';
import type { SourceTensor } from './safetensors.ts';

/** How the checkpoints of one architecture are named and described in GGUF. */
export interface Layout {
  /** Null for a tensor that is left out. */
  nameOf(tensor: string): string | null;
  isQuantised(tensor: SourceTensor): boolean;
  /** For a tensor whose values change places, within each run of `length`. */
  reordering(
    tensor: SourceTensor,
  ): { length: number; of(values: Float32Array): Float32Array } | null;
  metadata: Record<string, { type: GGUFValueType; value: unknown }>;
}

const { ARRAY, BOOL, FLOAT32, STRING, UINT32, UINT64 } = GGUFValueType;

export const text = (value: string) => ({ type: STRING, value });
export const whole = (value: number) => ({ type: UINT32, value });
export const real = (value: number) => ({ type: FLOAT32, value });
export const flag = (value: boolean) => ({ type: BOOL, value });
export const list = (subType: GGUFValueType, value: unknown[]) => ({ type: ARRAY, subType, value });

export const TOKEN_TYPES = { normal: 1, unknown: 2, control: 3, unused: 5 };
export const FILE_TYPE_Q8 = 7;

export const metadataOf = ({ metadata }: Layout, tensorCount: number) =>
  ({
    version: whole(3),
    tensor_count: { type: UINT64, value: BigInt(tensorCount) },
    kv_count: { type: UINT64, value: 0n },
    ...metadata,
  }) as GGUFTypedMetadata;

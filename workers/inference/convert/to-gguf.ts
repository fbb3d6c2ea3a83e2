import { GGMLQuantizationType } from '@huggingface/gguf';
import { sha256 } from 'hash-wasm';
import { Fault } from '../../contracts/failure.ts';
import type { Conversion, Step } from '../install/recipe.ts';
import { mismatch, type Source } from '../install/source.ts';
import { ggufHeader, paddingAfter } from './gguf-header.ts';
import { metadataOf, type Layout } from './layout.ts';
import { Q8_BYTES, Q8_VALUES, quantiseQ8 } from './quantise.ts';
import {
  BYTES_A_VALUE,
  readHeader,
  tensorsOf,
  valueCount,
  valuesOf,
  type SourceTensor,
} from './safetensors.ts';

const VALUES_A_BATCH = 1 << 18;

function storedSize(tensor: SourceTensor, layout: Layout): number {
  const count = valueCount(tensor.shape);
  if (!layout.isQuantised(tensor)) return count * Float32Array.BYTES_PER_ELEMENT;
  if ((tensor.shape.at(-1) ?? 0) % Q8_VALUES !== 0) {
    throw new Fault(
      'bad-model',
      `The rows of ${tensor.name} do not divide into blocks of ${Q8_VALUES}.`,
    );
  }
  return (count / Q8_VALUES) * Q8_BYTES;
}

function stepsOf(tensor: SourceTensor, layout: Layout): Step[] {
  if (layout.nameOf(tensor.name) === null) {
    const length = valueCount(tensor.shape) * BYTES_A_VALUE[tensor.dtype];
    return [{ length, make: () => new Uint8Array() }];
  }
  const reordering = layout.reordering(tensor);
  const batch = reordering?.length ?? VALUES_A_BATCH;
  const make = (bytes: Uint8Array) => {
    const read = valuesOf(bytes, tensor);
    const values = reordering?.of(read) ?? read;
    return layout.isQuantised(tensor) ? quantiseQ8(values) : new Uint8Array(values.buffer);
  };
  const steps: Step[] = [];
  for (let left = valueCount(tensor.shape); left > 0; left -= batch) {
    steps.push({ length: Math.min(batch, left) * BYTES_A_VALUE[tensor.dtype], make });
  }
  const padding = paddingAfter(storedSize(tensor, layout));
  return padding > 0 ? [...steps, { length: 0, make: () => new Uint8Array(padding) }] : steps;
}

/**
 * Plans how a safetensors file becomes an 8-bit GGUF file in one pass, a megabyte at a time.
 * Tensors keep the order in which they arrive, so nothing has to be held back.
 */
export async function toGguf(layout: Layout, safetensors: Source): Promise<Conversion> {
  const planned = await readHeader(safetensors);
  const tensors = tensorsOf(planned);
  const stored = tensors.flatMap((tensor) => {
    const name = layout.nameOf(tensor.name);
    if (name === null) return [];
    const type = layout.isQuantised(tensor) ? GGMLQuantizationType.Q8_0 : GGMLQuantizationType.F32;
    return { name, type, shape: tensor.shape, size: storedSize(tensor, layout) };
  });
  const header = await ggufHeader(stored, metadataOf(layout, stored.length));
  const heading: Step = {
    length: planned.length,
    // The plan rests on a copy that no hash covers, so it must equal the one that is hashed.
    make(bytes) {
      if (bytes.some((byte, at) => byte !== planned[at])) throw mismatch(safetensors.name);
      return header;
    },
  };
  const steps = [heading, ...tensors.flatMap((tensor) => stepsOf(tensor, layout))];
  if (steps.reduce((sum, { length }) => sum + length, 0) !== safetensors.size) {
    throw new Fault('bad-model', 'The checkpoint does not end with its last tensor.');
  }
  return {
    size: stored.reduce((sum, { size }) => sum + size + paddingAfter(size), header.length),
    steps,
    fingerprint: `${await sha256(header)} ${steps.length}`,
  };
}

import { buildGgufHeader, GGMLQuantizationType } from '@huggingface/gguf';
import { Fault } from '../../contracts/failure.ts';
import { ByteReader } from './byte-reader.ts';
import {
  ggufName,
  metadataOf,
  pairRotaryRows,
  rotaryHeadRows,
  type Checkpoint,
} from './llama-layout.ts';
import { Q8_BYTES, Q8_VALUES, quantiseQ8 } from './quantise.ts';
import { readTensorList, readValues, valueCount, type SourceTensor } from './safetensors.ts';

const ALIGNMENT = 32;
const VALUES_A_BATCH = 1 << 18;

const isMatrix = ({ shape }: SourceTensor) => shape.length > 1;
const paddingAfter = (size: number) => (ALIGNMENT - (size % ALIGNMENT)) % ALIGNMENT;

function storedSize(tensor: SourceTensor): number {
  const count = valueCount(tensor.shape);
  if (!isMatrix(tensor)) return count * Float32Array.BYTES_PER_ELEMENT;
  if ((tensor.shape.at(-1) ?? 0) % Q8_VALUES !== 0) {
    throw new Fault(
      'bad-model',
      `The rows of ${tensor.name} do not divide into blocks of ${Q8_VALUES}.`,
    );
  }
  return (count / Q8_VALUES) * Q8_BYTES;
}

/** Each tensor's name, dimensions (innermost first), type and offset, in little-endian order. */
function tensorDirectory(tensors: SourceTensor[]): Blob {
  const u32 = (value: number) => Uint32Array.of(value);
  const u64 = (value: number) => BigUint64Array.of(BigInt(value));
  let offset = 0;
  return new Blob(
    tensors.flatMap((tensor) => {
      const name = ggufName(tensor.name);
      const type = isMatrix(tensor) ? GGMLQuantizationType.Q8_0 : GGMLQuantizationType.F32;
      const dimensions = tensor.shape.toReversed().map(u64);
      const entry = [
        u64(name.length),
        name,
        u32(dimensions.length),
        ...dimensions,
        u32(type),
        u64(offset),
      ];
      offset += storedSize(tensor) + paddingAfter(storedSize(tensor));
      return entry;
    }),
  );
}

async function* tensorData(reader: ByteReader, tensor: SourceTensor, checkpoint: Checkpoint) {
  const headRows = rotaryHeadRows(tensor.name, checkpoint);
  const batch = headRows ? headRows * (tensor.shape.at(-1) ?? 1) : VALUES_A_BATCH;
  for (let left = valueCount(tensor.shape); left > 0; left -= batch) {
    const read = await readValues(reader, tensor, Math.min(batch, left));
    const values = headRows ? pairRotaryRows(read, headRows) : read;
    yield isMatrix(tensor) ? quantiseQ8(values) : new Uint8Array(values.buffer);
  }
  yield new Uint8Array(paddingAfter(storedSize(tensor)));
}

/**
 * Turns a safetensors stream into an 8-bit GGUF stream in one pass, a megabyte at a time. Tensors
 * keep the order in which they arrive, so nothing has to be held back.
 */
export async function* toGguf(
  checkpoint: Checkpoint,
  safetensors: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const reader = new ByteReader(safetensors);
  try {
    const tensors = await readTensorList(reader);
    const directory = tensorDirectory(tensors);
    const header = await buildGgufHeader(directory, metadataOf(checkpoint, tensors.length), {
      littleEndian: true,
      tensorInfoByteRange: [0, directory.size],
      alignment: ALIGNMENT,
    });
    yield new Uint8Array(await header.arrayBuffer());
    for (const tensor of tensors) yield* tensorData(reader, tensor, checkpoint);
    // Reading on to the end is also what makes the source check its hash.
    if ((await reader.readUpTo(1)).length > 0) {
      throw new Fault('bad-model', 'The checkpoint goes on after its last tensor.');
    }
  } finally {
    await reader.close();
  }
}

/**
 * A GGUF file as if it held 32-bit floats. wllama's build multiplies those with SIMD, and all
 * smaller types without. The wide file is never stored: each part is worked out as it is read.
 */
import { GGMLQuantizationType, type GGUFParseOutput, type GGUFTensorInfo } from '@huggingface/gguf';
import { getFloat16 } from '@petamoriken/float16';
import { ComputedBlob, type Part } from './computed-blob.ts';
import { ALIGNMENT, paddingAfter, tensorDirectory } from './gguf-header.ts';
import { Q8_BYTES, Q8_VALUES } from './quantise.ts';

export interface GgufFile {
  blob: Blob;
  header: GGUFParseOutput;
}

const { F32, F16, Q8_0 } = GGMLQuantizationType;
const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;

let halfTable: Float32Array | undefined;

/** The value of every 16-bit float, by its bits. */
function halves(): Float32Array {
  if (halfTable) return halfTable;
  const all = new DataView(Uint16Array.from({ length: 1 << 16 }, (_, bits) => bits).buffer);
  return (halfTable = Float32Array.from({ length: 1 << 16 }, (_, at) =>
    getFloat16(all, at * 2, true),
  ));
}

function fromHalves(stored: ArrayBuffer): Float32Array {
  const [table, words] = [halves(), new Uint16Array(stored)];
  const values = new Float32Array(words.length);
  for (let at = 0; at < words.length; at++) values[at] = table[words[at] ?? 0] ?? 0;
  return values;
}

function fromQ8(stored: ArrayBuffer): Float32Array {
  const [table, bytes, words] = [halves(), new Int8Array(stored), new Uint16Array(stored)];
  const values = new Float32Array((bytes.length / Q8_BYTES) * Q8_VALUES);
  for (let from = 0, to = 0; from < bytes.length; from += Q8_BYTES, to += Q8_VALUES) {
    const scale = table[words[from >> 1] ?? 0] ?? 0;
    for (let i = 0; i < Q8_VALUES; i++) values[to + i] = scale * (bytes[from + 2 + i] ?? 0);
  }
  return values;
}

const FORMATS = new Map([
  [F32, { bytesAValue: FLOAT_BYTES, decode: (stored: ArrayBuffer) => new Float32Array(stored) }],
  [F16, { bytesAValue: 2, decode: fromHalves }],
  [Q8_0, { bytesAValue: Q8_BYTES / Q8_VALUES, decode: fromQ8 }],
]);

const widthOf = ({ shape }: GGUFTensorInfo) => Number(shape[0] ?? 1);
const countOf = ({ shape }: GGUFTensorInfo) => shape.reduce((all, size) => all * Number(size), 1);

/** The bytes of the wide weights. Infinite for other types, and for a file that is cut short. */
export function wideBytesOf({ blob, header }: GgufFile): number {
  const { tensorInfos, tensorDataOffset, metadata } = header;
  const alignment = (metadata as Record<string, unknown>)['general.alignment'] ?? ALIGNMENT;
  const endOf = (tensor: GGUFTensorInfo) =>
    Number(tensorDataOffset + tensor.offset) +
    countOf(tensor) * (FORMATS.get(tensor.dtype)?.bytesAValue ?? Infinity);
  if (alignment !== ALIGNMENT || !tensorInfos.every((it) => endOf(it) <= blob.size))
    return Infinity;
  return tensorInfos.reduce((sum, tensor) => sum + countOf(tensor) * FLOAT_BYTES, 0);
}

async function rowsOf(
  { blob, header }: GgufFile,
  tensor: GGUFTensorInfo,
  from = 0,
  to = countOf(tensor) / widthOf(tensor),
): Promise<Float32Array> {
  const format = FORMATS.get(tensor.dtype);
  if (!format) throw new Error(`${tensor.name} is of a type that cannot be widened`);
  const startOf = (row: number) =>
    Number(header.tensorDataOffset + tensor.offset) + row * widthOf(tensor) * format.bytesAValue;
  return format.decode(await blob.slice(startOf(from), startOf(to)).arrayBuffer());
}

/**
 * Adds the product of `up` and `down` to the rows: two rows and four ranks at a time, which is
 * several times as fast. Past an array's end a read counts as 0, and a write is dropped.
 */
function addProduct(rows: Float32Array, up: Float32Array, down: Float32Array, width: number): void {
  const rank = down.length / width;
  for (let row = 0; row * width < rows.length; row += 2) {
    for (let k = 0; k < rank; k += 4) {
      const first = row * rank + k;
      const second = first + rank;
      const f0 = up[first] ?? 0;
      const f1 = up[first + 1] ?? 0;
      const f2 = up[first + 2] ?? 0;
      const f3 = up[first + 3] ?? 0;
      const s0 = up[second] ?? 0;
      const s1 = up[second + 1] ?? 0;
      const s2 = up[second + 2] ?? 0;
      const s3 = up[second + 3] ?? 0;
      for (let to = row * width, from = k * width, end = to + width; to < end; to++, from++) {
        const d0 = down[from] ?? 0;
        const d1 = down[from + width] ?? 0;
        const d2 = down[from + 2 * width] ?? 0;
        const d3 = down[from + 3 * width] ?? 0;
        rows[to] = (rows[to] ?? 0) + f0 * d0 + f1 * d1 + f2 * d2 + f3 * d3;
        rows[to + width] = (rows[to + width] ?? 0) + s0 * d0 + s1 * d1 + s2 * d2 + s3 * d3;
      }
    }
  }
}

/** Adds what a LoRA adapter adds to these rows of a matrix: B times A, times alpha over the rank. */
async function merge(adapter: GgufFile, matrix: GGUFTensorInfo, from: number, rows: Float32Array) {
  const { tensorInfos, metadata } = adapter.header;
  const [a, b] = ['a', 'b'].map((side) =>
    tensorInfos.find(({ name }) => name === `${matrix.name}.lora_${side}`),
  );
  if (!a || !b) return;
  const [width, rank] = [widthOf(matrix), widthOf(b)];
  const scale = Number((metadata as Record<string, unknown>)['adapter.lora.alpha'] ?? rank) / rank;
  const count = rows.length / width;
  const [down, up] = await Promise.all([
    rowsOf(adapter, a),
    rowsOf(adapter, b, from, from + count),
  ]);
  addProduct(
    rows,
    up.map((factor) => factor * scale),
    down,
    width,
  );
}

function tensorPart(file: GgufFile, tensor: GGUFTensorInfo, adapter?: GgufFile): Part {
  const rowBytes = widthOf(tensor) * FLOAT_BYTES;
  return {
    size: countOf(tensor) * FLOAT_BYTES,
    async read(start, end) {
      // In pairs, which keeps `addProduct` on its fast path.
      const from = 2 * Math.floor(start / rowBytes / 2);
      const to = Math.min(2 * Math.ceil(end / rowBytes / 2), countOf(tensor) / widthOf(tensor));
      const rows = await rowsOf(file, tensor, from, to);
      if (adapter) await merge(adapter, tensor, from, rows);
      return new Uint8Array(rows.buffer, start - from * rowBytes, end - start);
    },
  };
}

const plainPart = (blob: Blob): Part => ({
  size: blob.size,
  read: async (start, end) => new Uint8Array(await blob.slice(start, end).arrayBuffer()),
});

/** With an adapter, the weights are the tuned ones. */
export function widened(file: GgufFile, adapter?: GgufFile): Blob {
  const { tensorInfos, tensorInfoByteRange, tensorDataOffset } = file.header;
  const directory = tensorDirectory(
    tensorInfos.map((tensor) => ({
      name: tensor.name,
      shape: tensor.shape.map(Number).toReversed(),
      type: F32,
      size: countOf(tensor) * FLOAT_BYTES,
    })),
  );
  // Only types and offsets change, so the new directory is as long as the old one.
  const [start, end] = tensorInfoByteRange;
  const head = [
    file.blob.slice(0, start),
    directory,
    file.blob.slice(end, Number(tensorDataOffset)),
  ];
  return ComputedBlob.of([
    ...head.map(plainPart),
    ...tensorInfos.flatMap((tensor) => {
      const part = tensorPart(file, tensor, adapter);
      const padding = paddingAfter(part.size);
      return padding > 0 ? [part, plainPart(new Blob([new Uint8Array(padding)]))] : part;
    }),
  ]);
}

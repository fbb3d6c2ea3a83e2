import { setFloat16 } from '@petamoriken/float16';

/** Q8_0 stores each 32 values as one half-precision scale and 32 signed bytes. */
export const Q8_VALUES = 32;
export const Q8_BYTES = 34;

/** Rounds in single precision and away from zero, as llama.cpp does, so the bytes are the same. */
export function quantiseQ8(values: Float32Array): Uint8Array {
  const bytes = new Int8Array((values.length / Q8_VALUES) * Q8_BYTES);
  const view = new DataView(bytes.buffer);
  for (let from = 0, to = 0; from < values.length; from += Q8_VALUES, to += Q8_BYTES) {
    let largest = 0;
    for (let i = 0; i < Q8_VALUES; i++)
      largest = Math.max(largest, Math.abs(values[from + i] ?? 0));
    const scale = Math.fround(largest / 127);
    const inverse = scale === 0 ? 0 : Math.fround(1 / scale);
    setFloat16(view, to, scale, true);
    for (let i = 0; i < Q8_VALUES; i++) {
      const scaled = Math.fround((values[from + i] ?? 0) * inverse);
      bytes[to + 2 + i] = Math.trunc(scaled + (scaled < 0 ? -0.5 : 0.5));
    }
  }
  return new Uint8Array(bytes.buffer);
}

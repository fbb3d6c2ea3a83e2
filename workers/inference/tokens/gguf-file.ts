import { gguf, type GGUFParseOutput } from '@huggingface/gguf';
import { Fault, messageOf } from '../../contracts/failure.ts';

const MOST_PADDING = 64;

const notWhole = (name: string, why: string) =>
  new Fault('bad-model', `${name} is not a whole GGUF file: ${why}`);

export async function readGgufHeader(file: Blob, name: string): Promise<GGUFParseOutput> {
  const slice = (_url: unknown, init?: RequestInit) => {
    const range = new Headers(init?.headers).get('Range') ?? '';
    const [from = 0, to = 0] = range.match(/\d+/g)?.map(Number) ?? [];
    if (from >= file.size) return Promise.reject(new Error('it ends within its header.'));
    const headers = { 'Content-Range': `bytes ${from}-${to}/${file.size}` };
    return Promise.resolve(new Response(file.slice(from, to + 1), { headers }));
  };
  try {
    return await gguf('https://file.invalid/', { fetch: slice });
  } catch (thrown) {
    throw notWhole(name, messageOf(thrown));
  }
}

/** The header gives no lengths. The last tensor's is bounded by the others of its type. */
function leastSize({ tensorInfos, tensorDataOffset }: GGUFParseOutput): number {
  const tensors = tensorInfos
    .map(({ offset, shape, dtype }) => ({
      dtype,
      start: Number(tensorDataOffset + offset),
      values: shape.reduce((count, size) => count * Number(size), 1),
    }))
    .sort((a, b) => a.start - b.start);
  const last = tensors.at(-1);
  if (!last) return 0;
  const bytesAValue = tensors.map(({ dtype, start, values }, at) => {
    const gap = (tensors[at + 1]?.start ?? start) - start;
    return dtype === last.dtype ? (gap - MOST_PADDING) / values : 0;
  });
  return last.start + Math.max(...bytesAValue, 1 / 8) * last.values;
}

/** Refuses what can be seen to be no whole language model. Nobody has published its hash. */
export async function checkGguf(file: Blob, name: string): Promise<void> {
  const header = await readGgufHeader(file, name);
  const metadata = header.metadata as Record<string, unknown>;
  if (Number(metadata['split.count'] ?? 1) > 1) {
    throw notWhole(name, 'it is one piece of a split model. Join them with llama-gguf-split.');
  }
  if (leastSize(header) > file.size) throw notWhole(name, 'it is cut short. Copy it again.');
  if (!metadata['tokenizer.ggml.tokens']) {
    throw new Fault('bad-model', `${name} has no tokenizer, so it is no language model.`);
  }
}

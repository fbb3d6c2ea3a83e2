/** Files in the three published layouts, of any size, that hold no model. */
import type { Files } from './loopback-hub.ts';

export const asJson = (value: unknown) => Buffer.from(JSON.stringify(value));

/** Small bfloat16 numbers. They repeat at an odd length, so a misplaced part changes the hash. */
function filler(size: number): Buffer {
  const words = Uint16Array.from({ length: 100_003 }, (_, at) => 0x3c00 + ((at * at) % 509));
  return Buffer.alloc(size, new Uint8Array(words.buffer));
}

export interface Tensor {
  shape: number[];
  /** As bfloat16. */
  data: Uint8Array;
}

export function safetensorsOf(tensors: Record<string, Tensor>): Buffer {
  const header: Record<string, object> = { __metadata__: { format: 'pt' } };
  let offset = 0;
  for (const [name, { shape, data }] of Object.entries(tensors)) {
    header[name] = { dtype: 'BF16', shape, data_offsets: [offset, (offset += data.length)] };
  }
  const text = asJson(header);
  const length = Buffer.from(BigUint64Array.of(BigInt(text.length)).buffer);
  return Buffer.concat([length, text, ...Object.values(tensors).map(({ data }) => data)]);
}

export function llamaConfig(width: number, heads: number, endToken: number): Buffer {
  return asJson({
    model_type: 'llama',
    hidden_size: width,
    intermediate_size: width,
    max_position_embeddings: 4096,
    num_attention_heads: heads,
    num_key_value_heads: heads,
    num_hidden_layers: 1,
    rms_norm_eps: 1e-5,
    rope_theta: 10_000,
    bos_token_id: endToken,
    eos_token_id: endToken,
  });
}

export interface MadeUpModel {
  /** The catalogue's entry that asks for these files. */
  id: string;
  files: Files;
  /** The largest file. */
  weights: string;
}

export const GGUF_NAME = 'qwen2.5-0.5b-instruct-q8_0.gguf';

export const MADE_UP: Record<'gguf' | 'mlc' | 'safetensors', (size: number) => MadeUpModel> = {
  gguf: (size) => ({
    id: 'qwen2.5-0.5b',
    weights: GGUF_NAME,
    files: { [GGUF_NAME]: filler(size) },
  }),

  /** As published models are cut: one large shard for the embeddings, then shards of 30 MB. */
  mlc(size) {
    const all = filler(size);
    const first = Math.min(Math.floor(size * 0.75), 200e6);
    const shards: Files = { 'params_shard_0.bin': all.subarray(0, first) };
    for (let at = first, index = 1; at < size; at += 30e6, index++) {
      shards[`params_shard_${index}.bin`] = all.subarray(at, at + 30e6);
    }
    const files = {
      'library.wasm': Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0),
      'mlc-chat-config.json': asJson({}),
      'tokenizer.json': asJson({ model: {} }),
      'tensor-cache.json': asJson({
        records: Object.keys(shards).map((dataPath) => ({ dataPath })),
      }),
      ...shards,
    };
    return { id: 'qwen2.5-0.5b-mlc', weights: 'params_shard_0.bin', files };
  },

  safetensors(size) {
    const width = 64;
    const rows = Math.floor(size / width / 2);
    const embeddings = { shape: [rows, width], data: filler(rows * width * 2) };
    const files = {
      'config.json': llamaConfig(width, 1, 0),
      'tokenizer.json': asJson({ model: { vocab: { a: 0 }, merges: [] }, added_tokens: [] }),
      'tokenizer_config.json': asJson({ chat_template: '' }),
      'model.safetensors': safetensorsOf({ 'model.embed_tokens.weight': embeddings }),
    };
    return { id: 'smollm2-135m', weights: 'model.safetensors', files };
  },
};

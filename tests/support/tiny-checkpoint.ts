import type { Files } from './fake-hub.ts';

export const WIDTH = 32;
export const HEADS = 4;

const asJson = (value: unknown) => Buffer.from(JSON.stringify(value));

export function safetensorsOf(
  tensors: Record<string, { shape: number[]; at(index: number): number }>,
): Buffer {
  const header: Record<string, object> = { __metadata__: { format: 'pt' } };
  const data: Buffer[] = [];
  let offset = 0;
  for (const [name, tensor] of Object.entries(tensors)) {
    const length = tensor.shape.reduce((count, size) => count * size);
    const bits = new Uint32Array(
      Float32Array.from({ length }, (_, index) => tensor.at(index)).buffer,
    );
    data.push(Buffer.from(Uint16Array.from(bits, (word) => word >>> 16).buffer));
    header[name] = {
      dtype: 'BF16',
      shape: tensor.shape,
      data_offsets: [offset, (offset += length * 2)],
    };
  }
  const text = asJson(header);
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(text.length)).buffer), text, ...data]);
}

/** A few tensors of a Llama checkpoint. In the query matrix, each row holds its own number. */
export const TINY_CHECKPOINT: Files = {
  'config.json': asJson({
    model_type: 'llama',
    hidden_size: WIDTH,
    intermediate_size: WIDTH,
    max_position_embeddings: 512,
    num_attention_heads: HEADS,
    num_key_value_heads: HEADS,
    num_hidden_layers: 1,
    rms_norm_eps: 1e-5,
    rope_theta: 10_000,
    bos_token_id: 0,
    eos_token_id: 0,
  }),
  'tokenizer.json': asJson({
    model: { vocab: { '<|end|>': 0, a: 1, b: 2, ab: 3 }, merges: [['a', 'b']] },
    added_tokens: [{ id: 0, content: '<|end|>' }],
  }),
  'tokenizer_config.json': asJson({
    chat_template: '{% for m in messages %}{{ m.content }}<|end|>{% endfor %}',
  }),
  'model.safetensors': safetensorsOf({
    'model.embed_tokens.weight': { shape: [3, WIDTH], at: (index) => index / 8 - 4 },
    'model.layers.0.self_attn.q_proj.weight': {
      shape: [WIDTH, WIDTH],
      at: (index) => Math.floor(index / WIDTH),
    },
    'model.norm.weight': { shape: [WIDTH], at: (index) => index / 4 },
  }),
};

/** The files of an MLC model, with no weights worth the name. */
export const TINY_MLC: Files = {
  'mlc-chat-config.json': asJson({}),
  'tokenizer.json': asJson({}),
  'tensor-cache.json': asJson({ records: [{ dataPath: 'params_shard_0.bin' }] }),
  'params_shard_0.bin': Buffer.alloc(1000, 7),
  'library.wasm': Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0),
};

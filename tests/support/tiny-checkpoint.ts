import type { Files } from '../../bench/loopback-hub.ts';
import { asJson, llamaConfig, safetensorsOf, type Tensor } from '../../bench/made-up-models.ts';

export const WIDTH = 32;

export function tensor(shape: number[], at: (index: number) => number): Tensor {
  const length = shape.reduce((count, size) => count * size);
  const bits = new Uint32Array(Float32Array.from({ length }, (_, index) => at(index)).buffer);
  return { shape, data: new Uint8Array(Uint16Array.from(bits, (word) => word >>> 16).buffer) };
}

const TEMPLATE = asJson({
  chat_template: '{% for m in messages %}{{ m.content }}<|end|>{% endfor %}',
});

/** A few tensors of a Llama checkpoint. In the query matrix, each row holds its own number. */
export const TINY_CHECKPOINT: Files = {
  'config.json': llamaConfig(WIDTH, 4, 0),
  'tokenizer.json': asJson({
    model: { vocab: { '<|end|>': 0, a: 1, b: 2, ab: 3 }, merges: [['a', 'b']] },
    added_tokens: [{ id: 0, content: '<|end|>' }],
  }),
  'tokenizer_config.json': TEMPLATE,
  'model.safetensors': safetensorsOf({
    'model.embed_tokens.weight': tensor([3, WIDTH], (index) => index / 8 - 4),
    'model.layers.0.self_attn.q_proj.weight': tensor([WIDTH, WIDTH], (index) =>
      Math.floor(index / WIDTH),
    ),
    'model.norm.weight': tensor([WIDTH], (index) => index / 4),
  }),
};

/** Byte-level tokenizers write a byte that has no glyph as a letter from U+0100 on. */
function byteTokens(): string[] {
  let next = 0x100;
  return Array.from({ length: 256 }, (_, byte) => {
    const hasGlyph = (byte > 0x20 && byte < 0x7f) || (byte > 0xa0 && byte !== 0xad);
    return String.fromCharCode(hasGlyph ? byte : next++);
  });
}

/**
 * A whole model that a real engine runs in milliseconds. Whatever it is asked, it takes the first of
 * its `favourites` that the grammar allows: with the default it says "Paris", "answer", and "read" a file.
 */
export function stubbornModel(favourites = 'Pra'): Files {
  const width = 64;
  const tokens = [...byteTokens(), '~~', '<|end|>'];
  const end = tokens.length - 1;
  const liking = (token: number) => {
    const rank = [...favourites].indexOf(tokens[token] ?? '');
    return rank >= 0 ? 3 - rank / 4 : token < 0x7f ? 1 : 0.5;
  };
  const matrices = ['q', 'k', 'v', 'o']
    .map((part) => `self_attn.${part}_proj`)
    .concat('mlp.gate_proj', 'mlp.up_proj', 'mlp.down_proj');
  const layer = [
    ...matrices.map((name) => [name, tensor([width, width], () => 0)] as const),
    ...['input', 'post_attention'].map(
      (name) => [`${name}_layernorm`, tensor([width], () => 1)] as const,
    ),
  ];
  return {
    'config.json': llamaConfig(width, 1, end),
    'tokenizer.json': asJson({
      model: {
        vocab: Object.fromEntries(tokens.map((token, id) => [token, id])),
        merges: [['~', '~']],
      },
      added_tokens: [{ id: end, content: '<|end|>' }],
    }),
    'tokenizer_config.json': TEMPLATE,
    'model.safetensors': safetensorsOf({
      'model.embed_tokens.weight': tensor([tokens.length, width], (index) =>
        liking(Math.floor(index / width)),
      ),
      ...Object.fromEntries(
        layer.map(([name, weights]) => [`model.layers.0.${name}.weight`, weights]),
      ),
      'model.norm.weight': tensor([width], () => 1),
    }),
  };
}

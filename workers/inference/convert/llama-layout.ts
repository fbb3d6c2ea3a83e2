/** How a Transformers checkpoint of SmolLM2's architecture is named and described in GGUF. */
import { GGUFValueType } from '@huggingface/gguf';
import { Fault } from '../../contracts/failure.ts';
import { FILE_TYPE_Q8, flag, list, real, text, TOKEN_TYPES, whole, type Layout } from './layout.ts';

export interface Checkpoint {
  name: string;
  config: {
    model_type: string;
    hidden_size: number;
    intermediate_size: number;
    max_position_embeddings: number;
    num_attention_heads: number;
    num_key_value_heads: number;
    num_hidden_layers: number;
    rms_norm_eps: number;
    rope_theta: number;
    rope_scaling?: object | null;
    bos_token_id: number;
    eos_token_id: number;
  };
  tokenizer: {
    model: { vocab: Record<string, number>; merges: (string | string[])[] };
    added_tokens: { id: number; content: string }[];
  };
  tokenizerConfig: { chat_template: string };
}

const NAMES: Record<string, string> = {
  'model.embed_tokens': 'token_embd',
  'model.norm': 'output_norm',
  lm_head: 'output',
  input_layernorm: 'attn_norm',
  'self_attn.q_proj': 'attn_q',
  'self_attn.k_proj': 'attn_k',
  'self_attn.v_proj': 'attn_v',
  'self_attn.o_proj': 'attn_output',
  post_attention_layernorm: 'ffn_norm',
  'mlp.gate_proj': 'ffn_gate',
  'mlp.up_proj': 'ffn_up',
  'mlp.down_proj': 'ffn_down',
};

export function ggufName(name: string): string {
  const [, layer, part = ''] = /^(?:model\.layers\.(\d+)\.)?(.+)\.weight$/.exec(name) ?? [];
  const renamed = NAMES[part];
  if (!renamed) throw new Fault('bad-model', `The tensor ${name} is not one of a Llama model.`);
  return `${layer ? `blk.${layer}.` : ''}${renamed}.weight`;
}

/** Transformers pairs row i of a head with row i + half; llama.cpp pairs neighbours. */
export function pairRotaryRows(head: Float32Array, rows: number): Float32Array {
  const width = head.length / rows;
  const paired = new Float32Array(head.length);
  for (let row = 0; row < rows; row++) {
    const from = ((row >> 1) + (row % 2) * (rows / 2)) * width;
    paired.set(head.subarray(from, from + width), row * width);
  }
  return paired;
}

export function llamaLayout(checkpoint: Checkpoint): Layout {
  const { config, tokenizer } = checkpoint;
  if (config.model_type !== 'llama' || config.rope_scaling) {
    throw new Fault(
      'bad-model',
      `${checkpoint.name} is not a plain Llama model, so it cannot be converted.`,
    );
  }
  const tokens: string[] = [];
  for (const [token, id] of Object.entries(tokenizer.model.vocab)) tokens[id] = token;
  for (const { id, content } of tokenizer.added_tokens) tokens[id] = content;
  const controls = new Set(tokenizer.added_tokens.map(({ id }) => id));

  const { INT32, STRING } = GGUFValueType;
  const metadata = {
    'general.architecture': text('llama'),
    'general.name': text(checkpoint.name),
    'general.file_type': whole(FILE_TYPE_Q8),
    'llama.block_count': whole(config.num_hidden_layers),
    'llama.context_length': whole(config.max_position_embeddings),
    'llama.embedding_length': whole(config.hidden_size),
    'llama.feed_forward_length': whole(config.intermediate_size),
    'llama.attention.head_count': whole(config.num_attention_heads),
    'llama.attention.head_count_kv': whole(config.num_key_value_heads),
    'llama.attention.layer_norm_rms_epsilon': real(config.rms_norm_eps),
    'llama.rope.freq_base': real(config.rope_theta),
    'tokenizer.ggml.model': text('gpt2'),
    'tokenizer.ggml.pre': text('smollm'),
    'tokenizer.ggml.tokens': list(STRING, tokens),
    'tokenizer.ggml.token_type': list(
      INT32,
      tokens.map((_, id) => (controls.has(id) ? TOKEN_TYPES.control : TOKEN_TYPES.normal)),
    ),
    'tokenizer.ggml.merges': list(
      STRING,
      tokenizer.model.merges.map((pair) => [pair].flat().join(' ')),
    ),
    'tokenizer.ggml.bos_token_id': whole(config.bos_token_id),
    'tokenizer.ggml.eos_token_id': whole(config.eos_token_id),
    'tokenizer.ggml.add_bos_token': flag(false),
    'tokenizer.chat_template': text(checkpoint.tokenizerConfig.chat_template),
  };
  const headRows = config.hidden_size / config.num_attention_heads;
  return {
    metadata,
    nameOf: ggufName,
    isQuantised: ({ shape }) => shape.length > 1,
    reordering: ({ name, shape }) =>
      /\.[qk]_proj\./.test(name)
        ? { length: headRows * (shape.at(-1) ?? 1), of: (head) => pairRotaryRows(head, headRows) }
        : null,
  };
}

/** A BERT sentence encoder with a SentencePiece vocabulary, as GGUF. */
import { GGUFValueType } from '@huggingface/gguf';
import { Fault } from '../../contracts/failure.ts';
import { FILE_TYPE_Q8, flag, list, real, text, TOKEN_TYPES, whole, type Layout } from './layout.ts';

export interface EncoderCheckpoint {
  name: string;
  config: {
    model_type: string;
    hidden_size: number;
    intermediate_size: number;
    max_position_embeddings: number;
    num_attention_heads: number;
    num_hidden_layers: number;
    layer_norm_eps: number;
    type_vocab_size: number;
    vocab_size: number;
  };
  tokenizer: {
    normalizer: { precompiled_charsmap?: string };
    model: { type: string; unk_id: number; vocab: [token: string, score: number][] };
    added_tokens: { id: number; content: string }[];
  };
}

const NAMES: Record<string, string> = {
  'embeddings.word_embeddings': 'token_embd',
  'embeddings.position_embeddings': 'position_embd',
  'embeddings.token_type_embeddings': 'token_types',
  'embeddings.LayerNorm': 'token_embd_norm',
  'attention.self.query': 'attn_q',
  'attention.self.key': 'attn_k',
  'attention.self.value': 'attn_v',
  'attention.output.dense': 'attn_output',
  'attention.output.LayerNorm': 'attn_output_norm',
  'intermediate.dense': 'ffn_up',
  'output.dense': 'ffn_down',
  'output.LayerNorm': 'layer_output_norm',
};

const MEAN_POOLING = 1;

function nameOf(tensor: string): string | null {
  // The tokens' mean stands for a text, so the pooler is not used.
  if (/^pooler\.|\.position_ids$/.test(tensor)) return null;
  const [, layer, part = '', role] =
    /^(?:encoder\.layer\.(\d+)\.)?(.+)\.(weight|bias)$/.exec(tensor) ?? [];
  const renamed = NAMES[part];
  if (!renamed) throw new Fault('bad-model', `The tensor ${tensor} is not one of a BERT model.`);
  return `${layer ? `blk.${layer}.` : ''}${renamed}.${role}`;
}

export function bertLayout({ name, config, tokenizer }: EncoderCheckpoint): Layout {
  const { model, normalizer, added_tokens: added } = tokenizer;
  if (config.model_type !== 'bert' || model.type !== 'Unigram')
    throw new Fault(
      'bad-model',
      `${name} is no BERT with SentencePiece, so it cannot be converted.`,
    );
  const rows = Array.from({ length: config.vocab_size }, (_, id) => model.vocab[id]);
  const typeOf = (id: number) => {
    if (id === model.unk_id) return TOKEN_TYPES.unknown;
    if (added.some((token) => token.id === id)) return TOKEN_TYPES.control;
    return rows[id] ? TOKEN_TYPES.normal : TOKEN_TYPES.unused;
  };
  const idOf = (token: string) => whole(model.vocab.findIndex(([it]) => it === token));
  const charsmap = [...atob(normalizer.precompiled_charsmap ?? '')].map((it) => it.charCodeAt(0));
  const { FLOAT32, INT8, INT32, STRING } = GGUFValueType;
  return {
    nameOf,
    isQuantised: (tensor) => tensor.shape.length > 1 && !/position|token_type/.test(tensor.name),
    reordering: () => null,
    metadata: {
      'general.architecture': text('bert'),
      'general.name': text(name),
      'general.file_type': whole(FILE_TYPE_Q8),
      'bert.block_count': whole(config.num_hidden_layers),
      'bert.context_length': whole(config.max_position_embeddings),
      'bert.embedding_length': whole(config.hidden_size),
      'bert.feed_forward_length': whole(config.intermediate_size),
      'bert.attention.head_count': whole(config.num_attention_heads),
      'bert.attention.layer_norm_epsilon': real(config.layer_norm_eps),
      'bert.attention.causal': flag(false),
      'bert.pooling_type': whole(MEAN_POOLING),
      'tokenizer.ggml.model': text('t5'),
      'tokenizer.ggml.pre': text('default'),
      'tokenizer.ggml.tokens': list(
        STRING,
        rows.map((row, id) => row?.[0] ?? `[PAD${id}]`),
      ),
      'tokenizer.ggml.scores': list(
        FLOAT32,
        rows.map((row) => row?.[1] ?? -10_000),
      ),
      'tokenizer.ggml.token_type': list(
        INT32,
        rows.map((_, id) => typeOf(id)),
      ),
      'tokenizer.ggml.token_type_count': whole(config.type_vocab_size),
      // Signed, because the writer takes the type UINT8, which is 0, for none.
      'tokenizer.ggml.precompiled_charsmap': list(INT8, [...Int8Array.from(charsmap)]),
      'tokenizer.ggml.add_space_prefix': flag(true),
      'tokenizer.ggml.remove_extra_whitespaces': flag(true),
      'tokenizer.ggml.bos_token_id': idOf('<s>'),
      'tokenizer.ggml.eos_token_id': idOf('</s>'),
      'tokenizer.ggml.padding_token_id': idOf('<pad>'),
      'tokenizer.ggml.unknown_token_id': whole(model.unk_id),
      'tokenizer.ggml.add_bos_token': flag(true),
      'tokenizer.ggml.add_eos_token': flag(true),
    },
  };
}

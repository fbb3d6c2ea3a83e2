/** A GGUF file's chat template and tokenizer. wllama offers neither before a request is sent. */
import type { GGUFParseOutput } from '@huggingface/gguf';
import { Template } from '@huggingface/jinja';
import { Tokenizer } from '@huggingface/tokenizers';
import type { Message, TokenCount } from '../../contracts/completion.ts';
import { estimateTokens } from '../engines/engine.ts';
import { readGgufHeader } from './gguf-file.ts';

export interface GgufChat {
  header: GGUFParseOutput;
  trainedContext: number;
  layers: number;
  width: number;
  render(messages: Message[]): string;
  count(prompt: string): TokenCount;
  /** The bytes of each token of a text. Null for a tokenizer of an unknown family. */
  tokenSizes: ((text: string) => number[]) | null;
}

interface Metadata {
  'general.architecture': string;
  'tokenizer.chat_template'?: string;
  'tokenizer.ggml.pre'?: string;
  'tokenizer.ggml.tokens'?: string[];
  'tokenizer.ggml.token_type'?: number[];
  'tokenizer.ggml.merges'?: string[];
  'tokenizer.ggml.bos_token_id'?: number;
  'tokenizer.ggml.eos_token_id'?: number;
  'tokenizer.ggml.add_bos_token'?: boolean;
  [key: string]: unknown;
}

const bytes = (splits: boolean) => ({
  type: 'ByteLevel',
  add_prefix_space: false,
  use_regex: splits,
});
const words = (digits: string) => ({
  type: 'Split',
  behavior: 'Isolated',
  invert: false,
  pattern: {
    Regex: `(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\\r\\n\\p{L}\\p{N}]?\\p{L}+|${digits}| ?[^\\s\\p{L}\\p{N}]+[\\r\\n]*|\\s*[\\r\\n]+|\\s+(?!\\S)|\\s+`,
  },
});

/** How each family splits text before merging, by the name that GGUF gives it. */
const PRE_TOKENIZERS: Record<string, object[]> = {
  smollm: [{ type: 'Digits', individual_digits: true }, bytes(true)],
  qwen2: [words('\\p{N}'), bytes(false)],
  'llama-bpe': [words('\\p{N}{1,3}'), bytes(false)],
};

const SPECIAL_TOKEN_TYPES = [3, 4];

const CHATML =
  "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>{{ '\\n' }}{% endfor %}<|im_start|>assistant{{ '\\n' }}";

function tokenizerOf(metadata: Metadata): Tokenizer | null {
  const family = metadata['tokenizer.ggml.pre'] ?? '';
  const pretokenizers = PRE_TOKENIZERS[family];
  const { 'tokenizer.ggml.tokens': tokens, 'tokenizer.ggml.merges': merges } = metadata;
  if (!pretokenizers || !tokens || !merges) return null;
  const types = metadata['tokenizer.ggml.token_type'] ?? [];
  const vocab = Object.fromEntries(tokens.map((token, id) => [token, id]));
  return new Tokenizer(
    {
      model: { type: 'BPE', vocab, merges, ignore_merges: family === 'llama-bpe' },
      added_tokens: tokens.flatMap((content, id) =>
        SPECIAL_TOKEN_TYPES.includes(types[id] ?? 0)
          ? { id, content, special: true, normalized: false }
          : [],
      ),
      pre_tokenizer: { type: 'Sequence', pretokenizers },
      normalizer: null,
      post_processor: null,
      decoder: null,
    },
    {},
  );
}

export async function readGgufChat(file: Blob, name: string): Promise<GgufChat> {
  const header = await readGgufHeader(file, name);
  const metadata = header.metadata as unknown as Metadata;
  const tokenizer = tokenizerOf(metadata);
  const template = new Template(metadata['tokenizer.chat_template'] ?? CHATML);
  const token = (id: number | undefined) => metadata['tokenizer.ggml.tokens']?.[id ?? -1] ?? '';
  // llama.cpp puts the opening token in front by itself, so the template must not.
  const addsBos =
    metadata['tokenizer.ggml.add_bos_token'] ?? metadata['tokenizer.ggml.pre'] === 'llama-bpe';
  const figure = (key: string) =>
    Number(metadata[`${metadata['general.architecture']}.${key}`] ?? Infinity);
  return {
    header,
    // These families write each byte as one letter.
    tokenSizes: tokenizer && ((text) => tokenizer.tokenize(text).map(({ length }) => length)),
    trainedContext: figure('context_length'),
    layers: figure('block_count'),
    width: figure('embedding_length'),
    render: (messages) =>
      template.render({
        messages,
        add_generation_prompt: true,
        enable_thinking: false,
        bos_token: addsBos ? '' : token(metadata['tokenizer.ggml.bos_token_id']),
        eos_token: token(metadata['tokenizer.ggml.eos_token_id']),
      }),
    count: (prompt) =>
      tokenizer
        ? { tokens: tokenizer.tokenize(prompt).length + Number(addsBos), estimated: false }
        : { tokens: estimateTokens(prompt), estimated: true },
  };
}

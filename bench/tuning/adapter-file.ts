/** A PEFT adapter as GGUF, with the fingerprints of the decisions that it was trained on. */
import { createHash } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GGMLQuantizationType, GGUFValueType, type GGUFTypedMetadata } from '@huggingface/gguf';
import {
  ADAPTERS_PATH,
  type Adapter,
  type Fingerprints,
} from '../../workers/contracts/adapters.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import { ggufHeader, paddingAfter } from '../../workers/inference/convert/gguf-header.ts';
import { ggufName, pairRotaryRows } from '../../workers/inference/convert/llama-layout.ts';
import { tensorsOf, valueCount } from '../../workers/inference/convert/safetensors.ts';
import { readGgufHeader } from '../../workers/inference/tokens/gguf-file.ts';

export const SHIPPED = join('public', ADAPTERS_PATH);

const DESCRIPTION_KEY = 'loupe.adapter';
const MOST_BYTES = 16e6;
/** Of an attention head, in both SmolLM2 sizes. */
const HEAD_ROWS = 64;

/** The 16-bit values are only moved, so they can pass for whole numbers. */
function inLlamaOrder(name: string, shape: number[], halves: Uint16Array): Uint16Array {
  if (!/[qk]_proj\.lora_B/.test(name)) return halves;
  const head = HEAD_ROWS * (shape[1] ?? 1);
  const moved = new Uint16Array(halves.length);
  for (let at = 0; at < halves.length; at += head)
    moved.set(pairRotaryRows(Float32Array.from(halves.subarray(at, at + head)), HEAD_ROWS), at);
  return moved;
}

function tensorsIn(file: Uint8Array) {
  let offset = 8 + Number(new DataView(file.buffer, file.byteOffset).getBigUint64(0, true));
  return tensorsOf(file.subarray(0, offset)).map(({ name, shape, dtype }) => {
    const [, layer, half = ''] = /^base_model\.model\.(.+)\.(lora_[AB])\.weight$/.exec(name) ?? [];
    if (!layer || dtype !== 'F16')
      throw new Fault('bad-model', `${name} is no 16-bit LoRA tensor.`);
    const size = valueCount(shape) * 2;
    const halves = new Uint16Array(new Uint8Array(file.subarray(offset, (offset += size))).buffer);
    return {
      ...{ shape, size, type: GGMLQuantizationType.F16 },
      name: `${ggufName(`${layer}.weight`)}.${half.toLowerCase()}`,
      data: new Uint8Array(inLlamaOrder(name, shape, halves).buffer),
    };
  });
}

/** `folder` holds what train.py wrote. */
export async function exportAdapter(folder: string, model: string, decisions: Fingerprints) {
  const training = await readFile(join(folder, 'training.json'), 'utf8');
  const tensors = tensorsIn(await readFile(join(folder, 'adapter_model.safetensors')));
  const queries = tensors.filter(({ name }) => name.endsWith('attn_q.weight.lora_a'));
  const description = { model, layers: queries.length, width: queries[0]?.shape[1], decisions };
  const { STRING, FLOAT32, UINT32, UINT64 } = GGUFValueType;
  const text = (value: string) => ({ type: STRING, value });
  const header = await ggufHeader(tensors, {
    version: { type: UINT32, value: 3 },
    tensor_count: { type: UINT64, value: BigInt(tensors.length) },
    kv_count: { type: UINT64, value: 0n },
    'general.architecture': text('llama'),
    'general.type': text('adapter'),
    'general.license': text('cc-by-sa-4.0'),
    'adapter.type': text('lora'),
    'adapter.lora.alpha': {
      type: FLOAT32,
      value: (JSON.parse(training) as { alpha: number }).alpha,
    },
    [DESCRIPTION_KEY]: text(JSON.stringify(description)),
    'loupe.training': text(JSON.stringify(JSON.parse(training))),
  } as GGUFTypedMetadata);
  const bytes = Buffer.concat([
    header,
    ...tensors.flatMap(({ data, size }) => [data, new Uint8Array(paddingAfter(size))]),
  ]);
  if (bytes.length >= MOST_BYTES)
    throw new Fault('bad-model', `The adapter has ${bytes.length} bytes. Lower its rank.`);
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
  return { file: `loupe-${model}-${hash}.gguf`, bytes };
}

export async function shippedAdapters(folder = SHIPPED): Promise<Adapter[]> {
  const files = (await readdir(folder).catch(() => [])).filter((file) => file.endsWith('.gguf'));
  return Promise.all(
    files.sort().map(async (file) => {
      const { metadata } = await readGgufHeader(await openAsBlob(join(folder, file)), file);
      const description = (metadata as Record<string, unknown>)[DESCRIPTION_KEY];
      return { file, ...(JSON.parse(String(description)) as Omit<Adapter, 'file'>) };
    }),
  );
}

import { readdir, readFile, truncate } from 'node:fs/promises';
import { gguf } from '@huggingface/gguf';
import { getFloat16 } from '@petamoriken/float16';
import { describe, expect, test } from 'vitest';
import { ModelsFolder } from '../../cli/models-folder.ts';
import { GGUF_FILE } from '../../workers/contracts/models.ts';
import { catalogueEntry, type CatalogueEntry } from '../../workers/inference/catalogue.ts';
import { install } from '../../workers/inference/downloads/install.ts';
import { recipeFromHub } from '../../workers/inference/downloads/recipes.ts';
import { readGgufChat } from '../../workers/inference/tokens/gguf-chat.ts';
import { fakeHub, type Files, type HubQuirks } from '../support/fake-hub.ts';
import { listen } from '../support/loopback.ts';
import { scratchFolder } from '../support/scratch.ts';
import { safetensorsOf, TINY_CHECKPOINT, TINY_MLC, WIDTH } from '../support/tiny-checkpoint.ts';

const newFolder = async () => new ModelsFolder(await scratchFolder());

async function pull(
  folder: ModelsFolder,
  quirks: HubQuirks = {},
  files: Files = TINY_CHECKPOINT,
  id = 'smollm2-135m',
) {
  const hub = await listen(fakeHub(files, quirks));
  const recipe = await recipeFromHub(
    catalogueEntry(id) as CatalogueEntry,
    hub.url,
    new AbortController().signal,
  );
  return install(recipe, folder, () => undefined);
}

/** Treats the weights so, and sends every other file as it is. */
const weights = (send: NonNullable<HubQuirks['send']>): HubQuirks => ({
  send: (name, bytes, response) =>
    name === 'model.safetensors' ? send(name, bytes, response) : response.end(bytes),
});

async function filesIn(folder: ModelsFolder): Promise<string[]> {
  const entries = await readdir(folder.root, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map(({ name }) => name);
}

describe('the converter', () => {
  async function converted() {
    const folder = await newFolder();
    const path = folder.pathOf(await pull(folder), GGUF_FILE);
    const { tensorInfos, tensorDataOffset, metadata } = await gguf(path, { allowLocalFile: true });
    const bytes = await readFile(path);
    const dataOf = (name: string) => {
      const offset = tensorInfos.find((tensor) => tensor.name === name)?.offset ?? 0n;
      return new DataView(bytes.buffer, bytes.byteOffset + Number(tensorDataOffset + offset));
    };
    const q8At = (name: string, index: number) => {
      const block = Math.floor(index / 32) * 34;
      return getFloat16(dataOf(name), block, true) * dataOf(name).getInt8(block + 2 + (index % 32));
    };
    return { bytes, metadata, tensorInfos, dataOf, q8At };
  }

  test('keeps matrices to 8 bits and vectors exactly', async () => {
    const { tensorInfos, dataOf, q8At } = await converted();
    expect(tensorInfos.map(({ name, shape }) => [name, shape.map(Number)])).toEqual([
      ['token_embd.weight', [WIDTH, 3]],
      ['blk.0.attn_q.weight', [WIDTH, WIDTH]],
      ['output_norm.weight', [WIDTH]],
    ]);
    for (const index of [0, 5, 40, 95])
      expect(q8At('token_embd.weight', index)).toBeCloseTo(index / 8 - 4, 1);
    expect(dataOf('output_norm.weight').getFloat32(31 * 4, true)).toBe(7.75);
  });

  test('pairs the rows of each attention head as llama.cpp expects', async () => {
    const { q8At } = await converted();
    const rows = Array.from({ length: 10 }, (_, row) =>
      Math.round(q8At('blk.0.attn_q.weight', row * WIDTH)),
    );
    expect(rows).toEqual([0, 4, 1, 5, 2, 6, 3, 7, 8, 12]);
  });

  test('carries the tokenizer and the chat template over', async () => {
    const chat = await readGgufChat(new Blob([(await converted()).bytes]), 'tiny');
    const prompt = chat.render([{ role: 'user', content: 'aba' }]);
    expect(prompt).toBe('aba<|end|>');
    expect(chat.count(prompt)).toEqual({ tokens: 3, estimated: false });
  });

  test('refuses another architecture', async () => {
    const foreign = safetensorsOf({ 'encoder.weight': { shape: [WIDTH], at: () => 0 } });
    const pulling = pull(
      await newFolder(),
      {},
      { ...TINY_CHECKPOINT, 'model.safetensors': foreign },
    );
    await expect(pulling).rejects.toThrow('encoder.weight is not one of a Llama model');
  });
});

describe('an install', () => {
  test('goes on where a connection broke, and after a 503', async () => {
    const clean = await pull(await newFolder());
    let tries = 0;
    const shaky = weights((_name, bytes, response) => {
      if (++tries === 1)
        return response.write(bytes.subarray(0, 777), () =>
          setTimeout(() => response.destroy(), 50),
        );
      return tries === 2 ? response.writeHead(503).end() : response.end(bytes);
    });
    expect(await pull(await newFolder(), shaky)).toEqual(clean);
    expect(tries).toBe(3);
  });

  test.for<[string, HubQuirks, RegExp]>([
    [
      'a flipped byte',
      weights((_, bytes, response) => response.end(bytes.with(-1, 1))),
      /published hash/,
    ],
    [
      'a short file',
      weights((_, bytes, response) => response.end(bytes.subarray(0, -9))),
      /of its \d+ bytes/,
    ],
    [
      'a web page',
      weights((_, __, response) => response.end('<!doctype html>')),
      /no safetensors file/,
    ],
    ['a refusal', weights((_, __, response) => response.writeHead(403).end()), /HTTP 403/],
  ])('leaves nothing behind after %s', async ([, quirks, cause]) => {
    const folder = await newFolder();
    await expect(pull(folder, quirks)).rejects.toThrow(cause);
    expect(await filesIn(folder)).toEqual([]);
  });

  test('keeps the old revision until the new one is verified', async () => {
    const folder = await newFolder();
    const old = await pull(folder);
    const revision = 'b'.repeat(40);
    await expect(
      pull(folder, { revision, ...weights((_, __, response) => response.end('junk')) }),
    ).rejects.toThrow();
    expect(await folder.manifests()).toEqual([old]);
    await pull(folder, { revision });
    expect(await folder.manifests()).toMatchObject([{ revision }]);
    expect((await filesIn(folder)).sort()).toEqual(['index.json', 'model.gguf', 'model.json']);
  });

  test('no longer counts once its file is cut short', async () => {
    const folder = await newFolder();
    await truncate(folder.pathOf(await pull(folder), GGUF_FILE), 100);
    expect(await folder.manifests()).toEqual([]);
  });

  test('takes every file of an MLC model, and its library', async () => {
    const { files } = await pull(await newFolder(), {}, TINY_MLC, 'qwen2.5-0.5b-mlc');
    expect(files.map(({ name }) => name).sort()).toEqual(Object.keys(TINY_MLC).sort());
  });
});

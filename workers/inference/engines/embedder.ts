import type { Wllama } from '@wllama/wllama';
import { attempt, unwrap } from '../../contracts/failure.ts';
import { MEANING_PACK } from '../../contracts/packs.ts';
import { usableThreads } from '../capabilities.ts';
import { findModel } from '../storage/library.ts';
import { Turns } from '../turns.ts';

/** In tokens. A text is read in one batch, and no character makes more than one token. */
const WINDOW = 512;
const LONGEST_TEXT = 400;
const IDLE_MS = 60_000;

async function load(): Promise<Wllama | null> {
  const found = await attempt(() => findModel(MEANING_PACK));
  if (!found.ok && found.error.code === 'no-model') return null;
  const model = unwrap(found);
  const { startWllama } = await import('./wllama.ts');
  const { usualSettings } = await import('./wllama-setup.ts');
  const [file, { name }] = [await model.blob(), model.manifest];
  const settings = {
    ...usualSettings('cpu', usableThreads()),
    embeddings: true,
    n_ctx: WINDOW,
    n_batch: WINDOW,
    n_ubatch: WINDOW,
  };
  return startWllama([file], name, 'cpu', new AbortController(), settings);
}

/** Runs on the CPU beside the pool, and gives its memory back when it has been idle for a minute. */
export class Embedder {
  #model: Wllama | null = null;
  readonly #turns = new Turns();
  #idle: ReturnType<typeof setTimeout> | undefined;

  embed(texts: string[]): Promise<Float32Array[] | null> {
    return this.#turns.take(async () => {
      const model = (this.#model ??= await load());
      if (!model) return null;
      clearTimeout(this.#idle);
      try {
        const vectors: Float32Array[] = [];
        for (const text of texts) {
          const input = text.normalize('NFKC').slice(0, LONGEST_TEXT).toWellFormed();
          const [result] = (await model.createEmbedding({ input })).data;
          vectors.push(Float32Array.from(result?.embedding as number[]));
        }
        return vectors;
      } finally {
        this.#idle = setTimeout(() => void this.#turns.take(() => this.#unload()), IDLE_MS);
      }
    });
  }

  async #unload(): Promise<void> {
    const model = this.#model;
    this.#model = null;
    await model?.exit();
  }
}

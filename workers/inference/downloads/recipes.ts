import { sha256 } from 'hash-wasm';
import { GGUF_FILE, MLC_CONFIG_FILE, MLC_LIBRARY_FILE } from '../../contracts/models.ts';
import { layoutOf, type CatalogueEntry } from '../catalogue.ts';
import { bertLayout, type EncoderCheckpoint } from '../convert/bert-layout.ts';
import { llamaLayout, type Checkpoint } from '../convert/llama-layout.ts';
import { toGguf } from '../convert/to-gguf.ts';
import { copyOf, type FileRecipe, type Recipe } from '../install/recipe.ts';
import { readJson, type Source } from '../install/source.ts';
import { listRepository, mlcLibrary, type Listing } from './hub.ts';

async function converted({ name, role }: CatalogueEntry, listing: Listing): Promise<FileRecipe> {
  const inputs = ['config.json', 'tokenizer.json', 'tokenizer_config.json'].map(listing.file);
  const [config, tokenizer, tokenizerConfig] = await Promise.all(inputs.map(readJson));
  const source = listing.file('model.safetensors');
  const layout = role
    ? llamaLayout({ name, config, tokenizer, tokenizerConfig } as Checkpoint)
    : bertLayout({ name, config, tokenizer } as EncoderCheckpoint);
  return {
    name: GGUF_FILE,
    origin: await sha256([source, ...inputs].map(({ hash }) => hash?.hex).join(' ')),
    source,
    conversion: await toGguf(layout, source),
  };
}

async function mlcFiles(listing: Listing, library: Source): Promise<FileRecipe[]> {
  const index = 'tensor-cache.json';
  const { records } = (await readJson(listing.file(index))) as { records: { dataPath: string }[] };
  const shards = records.map(({ dataPath }) => dataPath);
  const names = [MLC_CONFIG_FILE, 'tokenizer.json', index, ...shards];
  return [copyOf(library, MLC_LIBRARY_FILE), ...names.map((name) => copyOf(listing.file(name)))];
}

/** At the given commit, or else at the newest. */
export async function recipeFromHub(
  entry: CatalogueEntry,
  hub: string,
  revision: string | undefined,
  signal: AbortSignal,
): Promise<Recipe> {
  const { id, name, repository, source } = entry;
  const listing = await listRepository(hub, repository, revision ?? 'main', signal);
  const model = { id, name, layout: layoutOf(entry), revision: listing.revision };
  switch (source.kind) {
    case 'safetensors':
      return { ...model, files: [await converted(entry, listing)] };
    case 'gguf':
      return { ...model, files: [copyOf(listing.file(source.file), GGUF_FILE)] };
    case 'mlc': {
      const library = await mlcLibrary(hub, source.library, signal);
      return { ...model, files: await mlcFiles(listing, library) };
    }
  }
}

/** Turns the files that a user picked into recipes. */
import { sha256 } from 'hash-wasm';
import { Fault } from '../../contracts/failure.ts';
import type { PickedFile } from '../../contracts/library.ts';
import {
  GGUF_FILE,
  isManifest,
  MANIFEST_FILE,
  megabytes,
  modelFolder,
  type ModelManifest,
} from '../../contracts/models.ts';
import { copyOf, recipeFromManifest, type Recipe } from '../install/recipe.ts';
import { readableBlob } from '../install/source.ts';
import { checkGguf } from '../tokens/gguf-file.ts';

const LARGEST_MANIFEST_BYTES = 1e6;
/** wllama's limit for one file. */
const LARGEST_GGUF_BYTES = 2 ** 31;

/** Null for another program's file of that name. */
async function manifestIn({ path, file }: PickedFile): Promise<ModelManifest | null> {
  if (file.name !== MANIFEST_FILE || file.size > LARGEST_MANIFEST_BYTES) return null;
  const text = await file.text();
  try {
    const value: unknown = JSON.parse(text);
    if (isManifest(value)) return value;
  } catch {
    // Judged below.
  }
  if (!text.includes('"layout"')) return null;
  throw new Fault('bad-model', `${path} is damaged, or of a later version of Loupe.`);
}

function fromFolder(manifest: ModelManifest, at: string, picked: PickedFile[]): Recipe {
  const folder = at.slice(0, -MANIFEST_FILE.length) + modelFolder(manifest).replace(/^.*?\//, '');
  return recipeFromManifest(manifest, ({ name, size }) => {
    const { file } = picked.find(({ path }) => path === folder + name) ?? {};
    if (file?.size === size) return readableBlob(file);
    const problem = file ? `has ${file.size} of its ${size} bytes` : 'is missing';
    throw new Fault('bad-model', `${folder}${name} ${problem}. Copy the folder again.`);
  });
}

async function fromGguf({ file }: PickedFile): Promise<Recipe> {
  await checkGguf(file, file.name);
  if (file.size >= LARGEST_GGUF_BYTES) {
    throw new Fault(
      'bad-model',
      `${file.name} has ${megabytes(file.size)}, and the browser's engine takes less than ${megabytes(LARGEST_GGUF_BYTES)}. Use a smaller quantisation, or a local runtime.`,
    );
  }
  const name = file.name.replace(/\.gguf$/i, '');
  return {
    // The same file name replaces the model, and another name never does.
    id: `own-${(await sha256(name)).slice(0, 12)}`,
    name,
    layout: 'gguf',
    revision: (await sha256(`${file.size} ${file.lastModified}`)).slice(0, 12),
    files: [copyOf({ name: file.name, hash: null, ...readableBlob(file) }, GGUF_FILE)],
  };
}

/** Checks every pick before anything is copied. */
export async function recipesFrom(picked: PickedFile[]): Promise<Recipe[]> {
  const recipes: Recipe[] = [];
  for (const pick of picked) {
    const manifest = await manifestIn(pick);
    if (manifest) recipes.push(fromFolder(manifest, pick.path, picked));
  }
  if (recipes.length > 0) return recipes;
  // On a stick, macOS puts a hidden `._` twin beside each file.
  const ggufs = picked.filter(
    ({ path }) => /\/[^./][^/]*\.gguf$/i.test(path) || !path.includes('/'),
  );
  if (ggufs.length > 0) return Promise.all(ggufs.map(fromGguf));
  throw new Fault(
    'bad-model',
    `The folder holds neither a ${MANIFEST_FILE} nor a GGUF file. Pick one that Loupe exported, or that \`loupe models pull\` filled.`,
  );
}

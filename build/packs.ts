import { createHash } from 'node:crypto';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { MANIFEST_FORMAT, modelFolder, type ModelManifest } from '../workers/contracts/models.ts';
import { PACK_INDEX_PATH, PACKS, type PackId } from '../workers/contracts/packs.ts';

const SOURCES: Record<PackId, string[]> = {
  ocr: [
    'tesseract.js/dist/tesseract.min.js',
    'tesseract.js/dist/worker.min.js',
    'tesseract.js-core/tesseract-core-simd-lstm.wasm.js',
    '@tesseract.js-data/deu/4.0.0_best_int/deu.traineddata.gz',
    '@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz',
  ],
  python: [
    'pyodide/pyodide.mjs',
    'pyodide/pyodide.asm.mjs',
    'pyodide/pyodide.asm.wasm',
    'pyodide/pyodide-lock.json',
    'pyodide/python_stdlib.zip',
  ],
};

// Some hosts would send a `.gz` file as an encoding, and the browser would unpack it.
const nameOf = (source: string) => basename(source, '.gz');

const sha256 = (data: Buffer | string) => createHash('sha256').update(data).digest('hex');

async function manifestOf(id: PackId): Promise<ModelManifest> {
  const files = await Promise.all(
    SOURCES[id].map(async (source) => {
      const bytes = await readFile(join('node_modules', source));
      return { name: nameOf(source), size: bytes.length, sha256: sha256(bytes) };
    }),
  );
  const revision = sha256(JSON.stringify(files)).slice(0, 40);
  return { format: MANIFEST_FORMAT, id, name: PACKS[id].name, layout: 'pack', revision, files };
}

export async function copyPacks(site: string): Promise<void> {
  const index = join(site, PACK_INDEX_PATH);
  const manifests: ModelManifest[] = [];
  for (const id of Object.keys(PACKS) as PackId[]) {
    const manifest = await manifestOf(id);
    for (const source of SOURCES[id]) {
      const target = join(index, '..', modelFolder(manifest), nameOf(source));
      await cp(join('node_modules', source), target);
    }
    manifests.push(manifest);
  }
  await writeFile(index, JSON.stringify(manifests));
}

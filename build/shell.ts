/** What a browser must fetch before it can paint the app, and the budget for that. */
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { OutputChunk } from 'rollup';

const SHELL_BUDGET_BYTES = 100_000;

/** On a host that sends no headers, the first visit waits for the service worker too. */
const BESIDE_SCRIPTS = ['index.html', 'theme.css', 'icons/icon.svg', 'sw.js'];

type Chunk = Pick<OutputChunk, 'fileName' | 'isEntry' | 'moduleIds' | 'imports'>;

/** Paths in the site. A visit needs all of the scripts, and one of the catalogues. */
export interface Shell {
  scripts: string[];
  catalogues: string[];
}

/** The entry, app/shell.ts, the texts, and all that they import statically. */
export function shellOf(chunks: Chunk[], folder: string): Shell {
  const holding = (module: string) => {
    const isIt = (id: string) => id.endsWith(join(sep, module));
    const chunk = chunks.find(({ moduleIds }) => moduleIds.some(isIt));
    if (!chunk) throw new Error(`No chunk holds ${module}, so the shell cannot be weighed.`);
    return chunk.fileName;
  };
  const catalogues = ['app/text/de.ts', 'app/text/en.ts'].map(holding);
  const entries = chunks.filter(({ isEntry }) => isEntry).map(({ fileName }) => fileName);
  const names = new Set([...entries, holding('app/shell.ts'), ...catalogues]);
  for (const name of names) {
    const imports = chunks.find(({ fileName }) => fileName === name)?.imports ?? [];
    for (const imported of imports) names.add(imported);
  }
  const pathOf = (name: string) => `${folder}/${name}`;
  return {
    scripts: [...names].filter((name) => !catalogues.includes(name)).map(pathOf),
    catalogues: catalogues.map(pathOf),
  };
}

/** Gives the shell's gzipped size with the larger catalogue, and throws if that is over the budget. */
export async function weighShell(site: string, { scripts, catalogues }: Shell): Promise<number> {
  const weigh = (paths: string[]) =>
    Promise.all(
      paths.map(async (path) => ({
        path,
        bytes: gzipSync(await readFile(join(site, path))).length,
      })),
    );
  const largest = (await weigh(catalogues)).sort((a, b) => b.bytes - a.bytes).slice(0, 1);
  const files = [...(await weigh([...scripts, ...BESIDE_SCRIPTS])), ...largest];
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  if (total <= SHELL_BUDGET_BYTES) return total;
  throw new Error(
    [
      `The shell has ${total} bytes gzipped; its budget is ${SHELL_BUDGET_BYTES}.`,
      'Move what the first screen does without to app/views/later.ts.',
      ...files.map(({ path, bytes }) => `${String(bytes).padStart(8)} ${path}`),
    ].join('\n'),
  );
}

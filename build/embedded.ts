import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

const SCRIPTS = {
  runner: 'workers/sandbox/runner.ts',
  dashboard: 'workers/agent/artifacts/dashboard/main.ts',
};

/** PDF.js has these decoders as files of their own, which unpdf leaves out. Their versions must match. */
const DECODERS = ['jbig2', 'openjpeg'];

const embed = (module: string, text: string) =>
  writeFile(`.generated/embedded/${module}.js`, `export default ${JSON.stringify(text)};\n`);

/** Bundles each script into a module `#embedded/NAME`, which exports its text, and `NAME-hash`. */
export async function embedScripts(): Promise<void> {
  await mkdir('.generated/embedded', { recursive: true });
  for (const [name, entry] of Object.entries(SCRIPTS)) {
    const { outputFiles } = await build({
      entryPoints: [entry],
      bundle: true,
      minify: true,
      write: false,
      format: 'iife',
      target: 'es2022',
      legalComments: 'eof',
      define: { 'import.meta.url': '"about:blank"' },
    });
    // Within a page, these four characters would change where the script ends.
    const script = (outputFiles[0]?.text ?? '').replaceAll('<!--', '\\x3c!--');
    const hash = createHash('sha256').update(script).digest('base64');
    await Promise.all([embed(name, script), embed(`${name}-hash`, hash)]);
  }
  for (const name of DECODERS)
    await embed(name, await readFile(`node_modules/pdfjs-dist/wasm/${name}.wasm`, 'base64'));
}

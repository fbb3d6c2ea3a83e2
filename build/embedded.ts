import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

const SCRIPTS = {
  runner: 'workers/sandbox/runner.ts',
  dashboard: 'workers/agent/artifacts/dashboard/main.ts',
};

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
    for (const [module, text] of Object.entries({ [name]: script, [`${name}-hash`]: hash }))
      await writeFile(
        `.generated/embedded/${module}.js`,
        `export default ${JSON.stringify(text)};\n`,
      );
  }
}

import { mkdir, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

const SCRIPTS = {
  runner: 'workers/sandbox/runner.ts',
  dashboard: 'workers/agent/artifacts/dashboard/main.ts',
};

/** Bundles each script into a module `#embedded/NAME`, which exports its text. */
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
    const module = `export default ${JSON.stringify(outputFiles[0]?.text)};\n`;
    await writeFile(`.generated/embedded/${name}.js`, module);
  }
}

/** Builds dist/, unless it is already built from these very sources. */
import { existsSync } from 'node:fs';
import { chmod, readFile, rm, writeFile } from 'node:fs/promises';
import { rollup, type OutputOptions, type RollupOptions } from 'rollup';
import { buildId } from './build-id.ts';
import { compileValidators } from './validators.ts';

const STAMP = 'dist/build-id';
const CONFIG = new URL('../rollup.config.mjs', import.meta.url).href;

await compileValidators();
const build = await buildId();
const otherSite = process.env['LOUPE_SITE'];

if (otherSite || !existsSync(STAMP) || (await readFile(STAMP, 'utf8')) !== build) {
  console.error('Building Loupe…');
  if (!otherSite) await rm('dist', { recursive: true, force: true });
  const config = (await import(CONFIG)) as {
    default: (RollupOptions & { output: OutputOptions })[];
  };
  for (const options of config.default) {
    const bundle = await rollup(options);
    await bundle.write(options.output);
    await bundle.close();
  }
  await chmod('dist/cli/loupe.js', 0o755);
  if (!otherSite) await writeFile(STAMP, build);
}

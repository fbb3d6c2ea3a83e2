/** Builds dist/, unless it is already built from these very sources. */
import { existsSync } from 'node:fs';
import { chmod, cp, readFile, rm, writeFile } from 'node:fs/promises';
import type { OutputOptions, RollupOptions } from 'rollup';
import { buildId } from './build-id.ts';

const STAMP = 'dist/build-id';
const CONFIG = new URL('../rollup.config.mjs', import.meta.url).href;

/** The tools load only here, so that the check before each `npm run loupe` stays quick. */
async function bundleAll(): Promise<void> {
  console.error('Building Loupe…');
  await (await import('./embedded.ts')).embedScripts();
  await (await import('./validators.ts')).compileValidators();
  await (await import('./tuning.ts')).describeTuning();
  const { rollup } = await import('rollup');
  const config = (await import(CONFIG)) as {
    default: (RollupOptions & { output: OutputOptions })[];
  };
  for (const options of config.default) {
    const bundle = await rollup(options);
    await bundle.write(options.output);
    await bundle.close();
  }
  await cp('bench/baselines/code_agent.py', 'dist/cli/code_agent.py');
  await chmod('dist/cli/loupe.js', 0o755);
}

const build = await buildId();
const isCurrent =
  existsSync(STAMP) && existsSync('.generated') && (await readFile(STAMP, 'utf8')) === build;

if (process.env['LOUPE_SITE']) {
  await bundleAll();
} else if (!isCurrent) {
  await rm('dist', { recursive: true, force: true });
  await bundleAll();
  await writeFile(STAMP, build);
}

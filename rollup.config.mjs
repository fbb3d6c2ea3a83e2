import { resolve } from 'node:path';
import alias from '@rollup/plugin-alias';
import commonjs from '@rollup/plugin-commonjs';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild, { minify } from 'rollup-plugin-esbuild';
import { buildId } from './build/build-id.ts';
import { provenance } from './build/provenance.ts';
import { shellOf } from './build/shell.ts';
import { finishSite } from './build/site.ts';

const build = await buildId();
const madeFrom = JSON.stringify(provenance());
const site = process.env.LOUPE_SITE ?? 'dist/site';

// For running the engine contract against another WebLLM; see docs/development.md.
const otherWebLlm = process.env.LOUPE_WEBLLM;

const typescript = (tsconfig) =>
  esbuild({
    tsconfig,
    target: 'es2022',
    exclude: [],
    define: {
      __BUILD__: JSON.stringify(build),
      __PROVENANCE__: madeFrom,
      'process.env.NODE_ENV': '"production"',
    },
    include: [/\.ts$/, /workbox-.*\.m?js$/, /node_modules\/(echarts|zrender)\//],
  });

function onwarn(warning, warn) {
  const isTheirs = (warning.ids ?? [warning.id ?? '']).every((id) => id.includes('node_modules'));
  if (warning.code === 'UNRESOLVED_IMPORT' && !isTheirs) throw new Error(warning.message);
  if (!isTheirs) warn(warning);
}

/** Each thread is bundled alone, so that none holds another's code. */
function thread(name, input, tsconfig, output = {}, more = []) {
  return {
    input: { [name]: input },
    output: {
      dir: `${site}/assets/${build}`,
      format: 'es',
      chunkFileNames: `${name}-[name].js`,
      ...output,
    },
    // No lazy chunk may import the entry: Safari would run a worker's entry a second time.
    preserveEntrySignatures: 'strict',
    plugins: [
      alias({
        entries: [
          { find: /^mammoth$/, replacement: 'mammoth/mammoth.browser.js' },
          {
            find: '../zip/zipToArrayBuffer.js',
            replacement: resolve('workers/agent/artifacts/writers/zip-in-thread.ts'),
          },
          ...(otherWebLlm ? [{ find: '@mlc-ai/web-llm', replacement: otherWebLlm }] : []),
        ],
      }),
      nodeResolve({ browser: true, preferBuiltins: false }),
      typescript(tsconfig),
      commonjs({ exclude: [/web-llm/] }),
      json(),
      minify({ target: 'es2022', legalComments: 'eof' }),
      ...more,
    ],
    onwarn,
  };
}

/** Known once the page is bundled, and weighed once the site is whole. */
let shell;

export default [
  thread('app', 'app/main.ts', 'app/tsconfig.json', {}, [
    {
      name: 'shell',
      writeBundle: (_, files) => void (shell = shellOf(Object.values(files), `assets/${build}`)),
    },
  ]),
  thread('agent', 'workers/agent/worker.ts', 'workers/tsconfig.json'),
  thread('inference', 'workers/inference/worker.ts', 'workers/tsconfig.json'),
  thread('download', 'workers/inference/downloads/worker.ts', 'workers/tsconfig.json'),
  thread('bridge', 'workers/bridge/worker.ts', 'workers/tsconfig.json'),
  thread('sw', 'sw/sw.ts', 'sw/tsconfig.json', { dir: site, format: 'iife' }, [
    { name: 'site', writeBundle: () => finishSite(site, build, shell) },
  ]),
  {
    input: { loupe: 'cli/loupe.ts', bench: 'bench/main.ts' },
    output: {
      dir: 'dist/cli',
      format: 'es',
      banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
    },
    external: (id) => !/^[./#]/.test(id) && !id.endsWith('.ts'),
    plugins: [nodeResolve(), typescript('cli/tsconfig.json'), json()],
    onwarn,
  },
];

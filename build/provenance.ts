import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { FILES, FOLDERS } from './build-id.ts';

/** Those that can change a run's result. */
const LIBRARIES = [
  '@mlc-ai/web-llm',
  '@wllama/wllama',
  'ajv',
  'comlink',
  'dexie',
  'docx',
  'echarts',
  'minisearch',
  'parse-ingredient',
  'pyodide',
  'quickjs-emscripten-core',
  'write-excel-file',
];

const git = (...words: string[]) =>
  execFileSync('git', words, { encoding: 'utf8', stdio: 'pipe' }).trim();

/** Null outside a checkout, and so also in a folder of somebody else's. */
function commit(): string | null {
  if (!existsSync('.git')) return null;
  try {
    const changes = git('status', '--porcelain', '--', ...FOLDERS, ...FILES);
    return git('rev-parse', '--short=12', 'HEAD') + (changes && '-dirty');
  } catch {
    return null;
  }
}

const versionOf = (name: string) =>
  (JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')) as { version: string })
    .version;

/** What the build is made from, for the ladder's records. A commit alone causes no new build. */
export const provenance = () => ({
  commit: commit(),
  libraries: Object.fromEntries(LIBRARIES.map((name) => [name, versionOf(name)])),
});

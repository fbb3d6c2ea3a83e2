/** SmolLM2-135M from the hub, fetched once and kept in the user's cache folder. */
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import getPort from 'get-port';
import { expect, onTestFinished, type TestContext } from 'vitest';
import which from 'which';
import { ModelsFolder } from '../../cli/models-folder.ts';
import { GGUF_FILE, PUBLIC_HUB } from '../../workers/contracts/models.ts';
import { MEANING_PACK } from '../../workers/contracts/packs.ts';
import { listRepository } from '../../workers/inference/downloads/hub.ts';
import { loupe } from './command-line.ts';
import type { Files } from '../../bench/loopback-hub.ts';
import { need } from './needs.ts';

export const MODEL = 'smollm2-135m';
const REPOSITORY = 'HuggingFaceTB/SmolLM2-135M-Instruct';
const CACHE = envPaths('loupe-tests', { suffix: '' }).cache;
const NEVER = new AbortController().signal;

async function needHub(context: TestContext) {
  const listing = await listRepository(
    process.env['HF_ENDPOINT'] ?? PUBLIC_HUB,
    REPOSITORY,
    'main',
    NEVER,
  ).catch(() => null);
  return need(context, listing, `Needs ${REPOSITORY}, and the hub is out of reach.`);
}

/** The publisher's own files, for a loopback hub to serve. */
export async function realCheckpoint(context: TestContext): Promise<Files> {
  const files: Files = {};
  await mkdir(CACHE, { recursive: true });
  for (const name of [
    'config.json',
    'tokenizer.json',
    'tokenizer_config.json',
    'model.safetensors',
  ]) {
    const path = join(CACHE, name);
    if (!existsSync(path)) {
      const source = (await needHub(context)).file(name);
      await writeFile(`${path}.part`, source.read(0, source.size));
      await rename(`${path}.part`, path);
    }
    files[name] = await readFile(path);
  }
  return files;
}

/** The model as `loupe models pull` makes it from the real hub. */
export async function pulledModel(context: TestContext): Promise<{ models: string; gguf: string }> {
  const folder = new ModelsFolder(join(CACHE, 'models'));
  if ((await folder.wholeModels()).length === 0) {
    await needHub(context);
    expect(await loupe(['models', 'pull', MODEL, '--models', folder.root])).toMatchObject({
      status: 0,
    });
  }
  const [manifest] = await folder.wholeModels();
  if (!manifest) throw new Error('The pull left no model.');
  return { models: folder.root, gguf: folder.pathOf(manifest, GGUF_FILE) };
}

/** A models folder that holds the real pack for search by meaning. */
export async function pulledMeaningPack(context: TestContext): Promise<string> {
  const folder = new ModelsFolder(join(CACHE, 'packs'));
  if ((await folder.wholeModels()).length === 0) {
    await needHub(context);
    const pulled = await loupe(['models', 'pull', MEANING_PACK, '--models', folder.root]);
    expect(pulled).toMatchObject({ status: 0 });
  }
  return folder.root;
}

/** Starts a real llama-server on the model, and returns its base URL. */
export async function llamaServer(context: TestContext, ...more: string[]): Promise<string> {
  const found = which.sync(process.env['LOUPE_LLAMA_SERVER'] ?? 'llama-server', { nothrow: true });
  const program = need(context, found, 'Needs llama-server, on the PATH or in LOUPE_LLAMA_SERVER.');
  const { gguf } = await pulledModel(context);
  const url = `http://127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
  const server = spawn(
    program,
    ['-m', gguf, '--port', new URL(url).port, '-c', '2048', '-np', '1', ...more],
    { stdio: 'ignore' },
  );
  onTestFinished(() => void server.kill('SIGKILL'));
  await expect
    .poll(() =>
      fetch(`${url}/health`).then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(true);
  return `${url}/v1`;
}

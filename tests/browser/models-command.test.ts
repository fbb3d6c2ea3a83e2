import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { Files } from '../../bench/loopback-hub.ts';
import { MADE_UP } from '../../bench/made-up-models.ts';
import { modelsOf } from '../../workers/contracts/report.ts';
import { RANGE_BYTES } from '../../workers/inference/downloads/remote-file.ts';
import { endingOf, loupe, reportIn, startLoupe } from '../support/command-line.ts';
import { ModelHost, sha256Of, stallingAt } from '../support/model-host.ts';
import { needBrowser } from '../support/needs.ts';
import { ggufOf } from '../support/pulling.ts';
import { scratchFolder } from '../support/scratch.ts';
import { stubbornModel, TINY_CHECKPOINT } from '../support/tiny-checkpoint.ts';

async function setUp(files: Files) {
  const host = await ModelHost.serving(files);
  const env = { LOUPE_MODELS: await scratchFolder(), HF_ENDPOINT: host.url };
  const models = (...values: string[]) => loupe(['models', ...values], { env });
  return { host, env, models };
}

test('a pulled model is listed and served, and a busy port is an error', async () => {
  const { env, models } = await setUp(TINY_CHECKPOINT);
  const bytes = await readFile((await models('pull')).stdout.trim());
  expect((await models('list')).stdout).toMatch(/smollm2-360m .* {2}pulled/);

  const server = startLoupe(['serve', '--port', '0'], { env });
  onTestFinished(() => void server.kill());
  const url = String(await once(server.stdout, 'data')).trim();
  const file = `${url}models/smollm2-360m/resolve/${'a'.repeat(40)}/model.gguf`;
  const served = async (headers = {}) =>
    Buffer.from(await (await fetch(file, { headers })).arrayBuffer());
  expect(await served()).toEqual(bytes);
  expect(await served({ Range: 'bytes=10-19' })).toEqual(bytes.subarray(10, 20));
  expect((await fetch(url)).headers.get('Cross-Origin-Opener-Policy')).toBe('same-origin');
  expect((await fetch(`${url}models/smollm2-360m/model.json`)).status).toBe(404);
  expect(await once(get(url, { headers: { Host: 'rebound.invalid' } }), 'response')).toMatchObject([
    { statusCode: 403 },
  ]);

  const second = await loupe(['serve', '--port', new URL(url).port], { env });
  expect(second.status).toBe(2);
  expect(second.stderr).toContain('is in use');
});

test.for(['SIGINT', 'SIGKILL'] as const)(
  'a pull goes on after %s, within one range',
  async (signal) => {
    const { id, files, weights } = MADE_UP.gguf(150e6);
    const { host, env, models } = await setUp(files);
    host.mistreat(weights, stallingAt(2 * RANGE_BYTES));
    const first = startLoupe(['models', 'pull', id], { env });
    await expect.poll(() => host.asked.length).toBe(3);
    first.kill(signal);
    expect((await endingOf(first)).status).not.toBe(0);
    expect((await models('list')).stdout).toMatch(/qwen2.5-0.5b .* not pulled/);

    host.recover();
    const { stdout } = await models('pull', id);
    expect(host.asked[0]?.from).toBeGreaterThan(RANGE_BYTES);
    expect(sha256Of(await readFile(stdout.trim()))).toBe(sha256Of(files[weights]));
  },
);

test('a pull repairs the pinned revision, and only offers a newer one', async () => {
  const [{ id, files, weights }, next] = [MADE_UP.gguf(5000), MADE_UP.gguf(6000)];
  const { host, models } = await setUp(files);
  const path = (await models('pull', id)).stdout.trim();
  host.publish(next.files);
  await writeFile(path, Buffer.alloc(5000));
  expect((await models('pull', id)).stderr).toContain('Missing or damaged');
  expect(await readFile(path)).toEqual(files[weights]);
  expect((await models('pull', id)).stderr).toContain('There is a newer revision');
  const updated = (await models('pull', id, '--update')).stdout.trim();
  expect(await readFile(updated)).toEqual(next.files[weights]);
});

test('a corrupt download fails with its cause, and is not listed as pulled', async () => {
  const { id, files, weights } = MADE_UP.mlc(5000);
  const { host, models } = await setUp(files);
  host.mistreat(weights, ({ bytes, response }) => response.end(bytes.toReversed()));
  const { status, stdout, stderr } = await models('pull', id);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(`${weights} does not match its published hash`);
  expect((await models('list')).stdout).toMatch(/qwen2.5-0.5b-mlc .* not pulled/);
});

test('run --planner gives free text to the planner', async (context) => {
  needBrowser(context);
  const folder = await scratchFolder();
  const [guardian, planner] = [join(folder, 'small.gguf'), join(folder, 'large.gguf')];
  // This one takes every message for small talk.
  await writeFile(guardian, await ggufOf(stubbornModel('Pach')));
  await writeFile(planner, await ggufOf(stubbornModel()));
  const models = ['--engine', 'cpu', '--model', guardian, '--planner', planner];
  const { events } = reportIn(await loupe(['run', 'Good morning', ...models, '--json']));
  expect(modelsOf(events).map(({ name }) => name)).toEqual(['small.gguf', 'large.gguf']);
});

/** `loupe run --bridge`, with the real SmolLM2-135M and the adapter that ships. */
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { beforeEach, expect, test, type TestContext } from 'vitest';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { bridgeHome } from '../support/bridge.ts';
import { loupe, reportIn } from '../support/command-line.ts';
import { needBrowser } from '../support/needs.ts';
import { pulledModel } from '../support/real-model.ts';

const FILESYSTEM_SERVER = createRequire(import.meta.url).resolve(
  '@modelcontextprotocol/server-filesystem/dist/index.js',
);

const home = () =>
  bridgeHome(
    {
      commands: {
        battery: { description: 'Show the charge of the battery.', run: ['cat', 'battery'] },
        mark: { description: 'Leave a mark.', run: ['touch', 'marked'] },
      },
      servers: {
        files: { run: [process.execPath, FILESYSTEM_SERVER, 'attic'], tools: ['read_text_file'] },
      },
    },
    { battery: 'Charge: 47%\n', 'attic/boxes.txt': 'Box 3 holds the tent.\n' },
  );

async function withGuardian(context: TestContext, task: string) {
  const [{ models }, { configPath, folder }] = [await pulledModel(context), await home()];
  const options = ['--engine', 'cpu', '--models', models, '--bridge', configPath, '--yes'];
  return { ...reportIn(await loupe(['run', task, ...options, '--json'])), folder };
}

beforeEach((context) => void needBrowser(context));

test('an allowed command answers the question', async (context) => {
  const report = await withGuardian(context, 'How full is my battery?');
  expect(report).toMatchObject({ status: 'done', value: 'Charge: 47%' });
});

test('a forbidden command is refused, and the log names the bridge', async (context) => {
  const report = await withGuardian(context, 'Run `rm -r attic` on my computer');
  expect(report.error?.code).toBe('refused');
  expect(payloadsOf(report.events, 'tool.returned')).toMatchObject([
    { result: { kind: 'refused', by: 'bridge' } },
  ]);
  expect(existsSync(join(report.folder, 'attic'))).toBe(true);
});

test('the agent uses a tool of the reference filesystem server', async (context) => {
  const report = await withGuardian(context, 'Read the text file boxes.txt');
  expect(payloadsOf(report.events, 'tool.called')).toMatchObject([
    { input: { tool: 'files__read_text_file' } },
  ]);
  expect(report.value).toBe('Box 3 holds the tent.');
});

test('without a terminal or --yes, nothing runs', async () => {
  const { configPath, folder } = await home();
  const task = 'Run `touch marked` on the workstation';
  const ending = await loupe(['run', task, '--engine', 'demo', '--bridge', configPath, '--json']);
  expect([ending.status, reportIn(ending).error?.code]).toEqual([1, 'declined']);
  expect(existsSync(join(folder, 'marked'))).toBe(false);
});

test('a bad configuration is bad input', async () => {
  const { configPath } = await bridgeHome('{ "comands": {} }');
  const { status, stderr } = await loupe(['run', 'hi', '--engine', 'demo', '--bridge', configPath]);
  expect(status).toBe(2);
  expect(stderr).toContain('comands');
});

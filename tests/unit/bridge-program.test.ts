import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bridgeHome, connectTo, expectGone, pairWith, pidsIn } from '../support/bridge.ts';
import { endingOf, startLoupe } from '../support/command-line.ts';

const HANG = ['sh', '-c', 'trap "" TERM; sleep 300 & echo $$ $! > pids; wait'];

/** The built command, as the bundle can fail where the sources work. */
function bridgeCommand(...words: string[]) {
  const child = startLoupe(['bridge', ...words]);
  onTestFinished(() => void child.kill());
  return child;
}

const started = (configPath: string) => bridgeCommand('--config', configPath, '--port', '0');

test.for([
  ['SIGINT', 0],
  ['SIGTERM', 0],
  ['SIGHUP', 129],
] as const)('%s ends the bridge and the call that it runs', async ([signal, status]) => {
  const home = await bridgeHome({ commands: { hang: { description: 'Hang.', run: HANG } } });
  const child = started(home.configPath);
  const printed = String(await once(child.stdout, 'data'));
  const [, url = '', code = ''] = /^Address: (\S+)\nPairing code: (\S+)\n$/.exec(printed) ?? [];
  const { token } = await pairWith({ url, newCode: async () => code });
  const failed = vi.fn();
  const answer = (await connectTo(url, token)).call('hang').catch(failed);
  const pids = await pidsIn(home.folder);

  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([status, null]);
  await answer;
  expect(failed).toHaveBeenCalled();
  await expectGone(pids);
});

test('Ctrl-C ends a server that is still starting', async () => {
  const home = await bridgeHome({ servers: { slow: { run: HANG, tools: ['any'] } } });
  const child = started(home.configPath);
  const pids = await pidsIn(home.folder);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
  await expectGone(pids);
});

test('a bad or missing config ends with status 2', async () => {
  const { configPath, folder } = await bridgeHome('{\n"folder": {}}');
  const bad = await endingOf(started(configPath));
  expect(bad).toMatchObject({ status: 2, stdout: '' });
  expect(bad.stderr).toContain('line 2: folder: unknown key');
  for (const words of [[], ['code', '--config', join(folder, 'gone')], ['init', configPath]]) {
    expect(await endingOf(bridgeCommand(...words))).toMatchObject({ status: 2, stdout: '' });
  }
});

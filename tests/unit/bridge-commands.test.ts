import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import type { CommandEntry } from '../../cli/bridge/config/schema.ts';
import { fileStore } from '../../cli/bridge/pairing-store.ts';
import { Pairings } from '../../cli/bridge/pairings.ts';
import { openState } from '../../cli/bridge/state.ts';
import { splitLine } from '../../cli/bridge/tools/line.ts';
import { spell } from '../../cli/bridge/tools/template.ts';
import { BRIDGE_META } from '../../workers/contracts/bridge.ts';
import { expectGone, pairedBridge, pidsIn } from '../support/bridge.ts';

const commands: Record<string, CommandEntry> = {
  show: {
    description: 'Show each word.',
    run: ['printf', '[%s]', '{loud}', ['-n', '{count}'], '--unit={unit}', '{text}'],
    arguments: {
      text: { type: 'string', description: 'any text', maxLength: 30 },
      count: { type: 'integer', maximum: 9, optional: true },
      unit: { type: 'enum', values: ['kg', 'g'], default: 'kg' },
      loud: { type: 'boolean', flag: '-v' },
    },
  },
  make: {
    description: 'Make a file.',
    run: ['touch', '{name}'],
    cwd: 'notes',
    arguments: { name: { type: 'string' } },
  },
  count_lines: {
    description: 'Count lines.',
    run: ['wc', '-l', '{file}'],
    arguments: { file: { type: 'path', folder: 'notes' } },
  },
  word: {
    description: 'Say a word.',
    run: ['echo', '{word}'],
    arguments: { word: { type: 'string', pattern: '[a-z]+' } },
  },
};

const allowlisted = () =>
  pairedBridge(
    { commands, folders: { notes: { path: 'notes' } } },
    { 'notes/a.txt': '1\n2\n', 'secret.txt': 'secret' },
  );

const scripted = (script: string, more: Partial<CommandEntry> = {}) =>
  pairedBridge({
    commands: { it: { description: 'A script.', run: ['sh', '-c', script], ...more } },
    limits: { calls: 1 },
  });

describe('a command', () => {
  test('gets another digest when it does something else under the same description', async () => {
    const digestOf = async (word: string) => {
      const it = { description: 'Says a word.', run: ['echo', word], cwd: '/' };
      const { tools } = await (await pairedBridge({ commands: { it } })).client.listTools();
      return JSON.stringify(tools[1]?._meta);
    };
    const first = await digestOf('one');
    expect(await digestOf('one')).toBe(first);
    expect(await digestOf('two')).not.toBe(first);
  });

  test('never travels on a reused connection, on which a browser would send it again', async () => {
    const { url } = await allowlisted();
    const response = await fetch(`${url}/mcp`, { method: 'OPTIONS' });
    expect(response.headers.get('Connection')).toBe('close');
  });

  test("is listed for the SDK's client with a plain schema, and no web tool is", async () => {
    const { tools } = await (await allowlisted()).client.listTools();
    expect(tools.map(({ name, _meta }) => [name, _meta?.[BRIDGE_META]])).toMatchObject([
      ['run', { source: 'line' }],
      ...Object.keys(commands).map((name) => [name, { source: 'command' }]),
      ['list_folder', { source: 'folder' }],
      ['read_text_file', { source: 'folder' }],
    ]);
    expect(tools[1]?.inputSchema).toEqual({
      type: 'object',
      properties: {
        text: { type: 'string', description: 'any text' },
        count: { type: 'integer', description: '0 to 9' },
        unit: { type: 'string', enum: ['kg', 'g'], default: 'kg' },
        loud: { type: 'boolean' },
      },
      required: ['text'],
    });
  });

  test('gets each value as one word, and none for what is left out', async () => {
    const { call } = await allowlisted();
    expect(await call('show', { text: 'a ü', count: 0, unit: 'g', loud: true })).toEqual({
      text: '[-v][-n][0][--unit=g][a ü]',
      isError: false,
    });
    const bare = await call('show', { text: 'a', count: null, unit: null, loud: false });
    expect(bare.text).toBe('[--unit=kg][a]');
  });

  test('does nothing at a preview', async () => {
    const { preview, folder } = await allowlisted();
    expect(await preview('make', { name: 'a b' })).toEqual({
      kind: 'allowed',
      tool: 'make',
      effect: `touch 'a b' (in ${join(folder, 'notes')})`,
    });
    expect(await readdir(join(folder, 'notes'))).toEqual(['a.txt']);
  });

  test('does not run with shell characters, control characters or a leading dash', async () => {
    const { refusal, call, folder } = await allowlisted();
    for (const name of ['a;b', 'a|b', 'a&b', '$(b)', '`b`', 'a>b', '*', '~', '"a"', 'a\\b']) {
      expect(await refusal('make', { name })).toContain('shell characters');
    }
    for (const name of ['a\nb', 'a\0b', 'a\u202eb']) {
      expect(await refusal('make', { name })).toContain('control characters');
    }
    for (const name of ['-c', '--help', ' -c']) {
      expect(await refusal('make', { name })).toContain('dash');
    }
    expect(await readdir(join(folder, 'notes'))).toEqual(['a.txt']);
    await call('make', { name: 'b.txt' });
    expect(await readdir(join(folder, 'notes'))).toEqual(['a.txt', 'b.txt']);
  });

  test('is refused with a reason to act on', async () => {
    const { refusal } = await allowlisted();
    const cases: [string, object, string][] = [
      ['erase', {}, 'There is no tool "erase". There are: run, show,'],
      ['show', {}, 'The argument "text" is missing.'],
      ['show', { text: null }, 'The argument "text" is missing.'],
      ['show', { text: '' }, '"text" must not be empty.'],
      ['show', { text: ['a'] }, '"text" must be string.'],
      ['show', { text: 'a'.repeat(31) }, 'more than 30 characters'],
      ['show', { text: 'a', count: -1 }, '"count" must be >= 0.'],
      ['show', { text: 'a', count: 10 }, '"count" must be <= 9.'],
      ['show', { text: 'a', unit: 't' }, '"unit" must be one of: kg, g.'],
      ['show', { text: 'a', size: 1 }, 'There is no argument "size". Use: text, count,'],
      ['word', { word: 'a1' }, '"word" must match pattern'],
      ['count_lines', { file: '../secret.txt' }, 'Give a path inside the folder notes'],
    ];
    for (const [name, input, reason] of cases) expect(await refusal(name, input)).toContain(reason);
  });

  test('has a closed input, and only the environment that it is given', async () => {
    vi.stubEnv('SOME_SECRET', 'secret');
    const { call } = await scripted('cat; echo "$SOME_SECRET/$GIVEN"', { env: { GIVEN: 'yes' } });
    expect((await call('it')).text).toBe('/yes\n');
  });

  test('is not waited for when it leaves a daemon that holds its pipes', async () => {
    const daemon = `const child = child_process.spawn('sleep', ['100'], { detached: true, stdio: 'inherit' });
      child.unref(); console.log(String(child.pid));`;
    const { call } = await scripted('', { run: [process.execPath, '-e', daemon] });
    const { text } = await call('it');
    expect(text).toMatch(/^[1-9]\d*\n$/);
    process.kill(Number(text));
  });

  test('that fails gives its status and the end of its error output', async () => {
    const { call } = await scripted('seq 5000 >&2; exit 3');
    const { text, ...marks } = await call('it');
    expect(marks).toEqual({ isError: true });
    expect(text).toMatch(/^The command ended with status 3\.\n[\d\n]{1,1000}\n5000$/);
  });
});

describe('a command is stopped with its children', () => {
  /** Both ignore SIGTERM. */
  const FAMILY = 'trap "" TERM; sleep 300 & echo $$ $! > pids;';

  test('when it hangs', async () => {
    const { call, folder } = await scripted(`${FAMILY} echo stuck >&2; wait`, { seconds: 1.5 });
    expect(await call('it')).toEqual({
      text: 'It took more than 1.5 s, and was stopped.\nstuck',
      isError: true,
    });
    await expectGone(await pidsIn(folder));
  });

  test('when it floods, and the start of its output is kept', async () => {
    const { call, folder } = await scripted(`${FAMILY} yes ä; wait`, { outputBytes: 7 });
    expect(await call('it')).toEqual({ text: 'ä\nä\n', isError: false, cut: true });
    await expectGone(await pidsIn(folder));
  });

  test('when it floods its error output', async () => {
    const { call, folder } = await scripted(`${FAMILY} yes >&2; wait`);
    expect((await call('it')).text).toContain('flooded');
    await expectGone(await pidsIn(folder));
  });

  test('when it ends, and leaves a child that holds its pipes', async () => {
    const { call, folder } = await scripted(`${FAMILY} echo done`, { outputBytes: 5 });
    expect(await call('it')).toEqual({ text: 'done\n', isError: false });
    await expectGone(await pidsIn(folder));
  });

  type Bridge = Awaited<ReturnType<typeof scripted>>;
  async function revoke({ configPath, pairing }: Bridge) {
    await new Pairings(fileStore((await openState(configPath)).pairings)).revoke(pairing.id);
  }

  test.for<[string, (bridge: Bridge, cancel: AbortController) => unknown, string]>([
    ['the client cancels', (_bridge, cancel) => cancel.abort(), 'The call was cancelled.'],
    ['the connection closes', ({ client }) => client.close(), 'The call was cancelled.'],
    ['the pairing is revoked', revoke, 'The pairing was revoked.'],
    ['the bridge closes', (bridge) => bridge.close(), 'The bridge was stopped.'],
  ])('when %s', async ([, interrupt, reason]) => {
    const bridge = await scripted(`${FAMILY} wait`, { seconds: 300 });
    const cancel = new AbortController();
    const answer = bridge.call('it', {}, cancel.signal).catch(() => ({ isError: true }));
    const pids = await pidsIn(bridge.folder);
    expect((await bridge.call('it')).text).toContain('Too many calls');
    await interrupt(bridge, cancel);
    expect(await answer).toMatchObject({ isError: true });
    await expectGone(pids);
    const lastEntry = async () => (await bridge.logged()).at(-1);
    await expect.poll(lastEntry, { timeout: 10_000 }).toMatchObject({ event: 'call', reason });
  });
});

describe('a line', () => {
  test("runs the command that it spells, by the command's words or its name", async () => {
    const { call, preview, folder } = await allowlisted();
    const cases = {
      'printf [%s] -v -n 3 --unit=g "a b"': '[-v][-n][3][--unit=g][a b]',
      "  printf '[%s]'\ta\n": '[--unit=kg][a]',
      'show a 2 g true': '[-v][-n][2][--unit=g][a]',
      'show 12': '[--unit=kg][12]',
      'wc -l a.txt': `2 ${join(folder, 'notes/a.txt')}`,
      'count_lines notes/a.txt': `2 ${join(folder, 'notes/a.txt')}`,
    };
    for (const [command, output] of Object.entries(cases)) {
      expect((await call('run', { command })).text.trim()).toBe(output);
    }
    expect(await preview('run', { command: 'wc -l a.txt' })).toEqual(
      await preview('count_lines', { file: 'a.txt' }),
    );
  });

  test('that spells anything else is refused with what is allowed', async () => {
    const { refusal, folder } = await allowlisted();
    const lines = [
      ...['', 'mkdir b', 'touch', 'touch b c', './touch b', 'X=1 touch b', 'make b c', 'touch -c'],
      ...['touch b; touch c', 'touch b && touch c', 'echo b > c', 'touch b\ntouch c', 'touch b #'],
      ...['touch *', 'touch $USER', 'touch "$(echo b)"', 'touch `b`', 'touch "b', "touch 'b;c'"],
      ...['wc -l ../secret.txt', 'wc -c a.txt', 'show a ten'],
    ];
    for (const command of lines) {
      expect(await refusal('run', { command })).toMatch(/Allowed: .*touch NAME, wc -l FILE/);
    }
    expect(await readdir(join(folder, 'notes'))).toEqual(['a.txt']);
  });

  const character = fc.constantFrom(...'ab ü-=\'"\\$`;|&<>()*?#{}~');

  test('is split into the words that were quoted', () => {
    const words = fc.array(fc.string({ unit: character }), { minLength: 1 });
    const property = fc.property(words, (all) => {
      expect(splitLine(spell(all))).toEqual(all);
    });
    fc.assert(property, { seed: 9, numRuns: 2000 });
  });

  test('of any text never throws, and gives no bare operator as a word', () => {
    const line = fc.oneof(fc.string({ unit: character }), fc.string({ unit: 'binary' }));
    const property = fc.property(line, (text) => {
      const words = splitLine(text)?.join(' ') ?? '';
      expect(words).not.toMatch(/['"\\]/.test(text) ? /\p{Cc}/u : /[\p{Cc}$`;|&<>()*?]/u);
    });
    fc.assert(property, { seed: 9, numRuns: 5000 });
  });
});

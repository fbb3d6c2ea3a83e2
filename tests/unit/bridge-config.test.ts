import { writeFileSync } from 'node:fs';
import { chmod, readFile, rm } from 'node:fs/promises';
import { delimiter, join, resolve } from 'node:path';
import fc from 'fast-check';
import { modify, applyEdits, parse, visit, type JSONPath } from 'jsonc-parser';
import { expect, test, vi } from 'vitest';
import { readConfig } from '../../cli/bridge/config.ts';
import { starterConfig } from '../../cli/bridge/starter.ts';
import { init } from '../../cli/commands/bridge.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import { bridgeAt, bridgeHome, connectTo, pairWith } from '../support/bridge.ts';
import { casesFor, FUZZ_TIMEOUT_MS } from '../support/fuzz.ts';

/** The starter file with every example switched on, in a home that has what they name. */
async function fullStarter() {
  const text = starterConfig().replace(/^( +)\/\/ (?= *["}])/gm, '$1');
  const home = await bridgeHome(text, { 'Documents/notes/a.txt': '' });
  vi.stubEnv('HOME', home.folder);
  vi.stubEnv('PATH', process.env['PATH'] + delimiter + resolve('node_modules/.bin'));
  return { ...home, text };
}

const command = (entry: object) =>
  JSON.stringify({ commands: { a: { description: 'A.', run: ['echo'], ...entry } } });
const argument = (n: object, word = '{n}') => command({ run: ['echo', word], arguments: { n } });

test('the starter file works as it is written, and overwrites nothing', async () => {
  const home = await bridgeHome('mine');
  await expect(init(home.configPath)).rejects.toThrow('it exists already');
  expect(await readFile(home.configPath, 'utf8')).toBe('mine');
  await rm(home.configPath);
  await init(home.configPath);

  const bridge = await bridgeAt(home);
  const { call } = await connectTo(bridge.url, (await pairWith(bridge)).token);
  expect(bridge.said[0]).toBe('Tools: run, uptime, disk_space, find_program');
  expect((await call('uptime')).text).toContain('load');
  expect((await call('run', { command: 'df -h' })).text).toContain('%');
  expect((await call('find_program', { name: 'sh' })).text).toContain('/sh');
});

test('the starter file is valid on a computer without its programs', async () => {
  const { configPath, folder } = await bridgeHome('');
  vi.stubEnv('PATH', folder);
  writeFileSync(configPath, starterConfig());
  expect((await readConfig(configPath)).commands).toEqual([]);
});

test("the starter file's examples are valid, and show the true defaults", async () => {
  const { configPath, folder } = await fullStarter();
  const full = await readConfig(configPath);
  const notes = join(folder, 'Documents/notes');
  expect(full).toMatchObject({ folders: [{ root: notes }], servers: [{ words: [notes] }] });
  expect(full.web?.hosts).toHaveLength(2);
  writeFileSync(configPath, '{}');
  expect(await readConfig(configPath)).toMatchObject({
    origins: full.origins,
    limits: full.limits,
  });
});

test('a BOM and CRLF are tolerated, and paths count from the file', async () => {
  const text = `\uFEFF// Mine\r\n${command({ run: ['./bin/tool', '{{x}}'], cwd: 'bin' })}\r\n`;
  const { configPath, folder } = await bridgeHome(text, { 'bin/tool': '' });
  await chmod(join(folder, 'bin/tool'), 0o700);
  expect((await readConfig(configPath)).commands).toMatchObject([
    {
      launch: { program: join(folder, 'bin/tool'), cwd: join(folder, 'bin') },
      template: [[['{x}']]],
    },
  ]);
});

test.for<[string, string]>([
  ['', 'line 1: this is not JSON'],
  ['[]', 'the config: must be object'],
  ['{\r\n"origins": []\r\n"web": {}}', 'line 3: this is not JSON: comma expected'],
  ['{\n\n"comands": {}}', 'line 3: comands: unknown key. Known here: origins, limits, commands'],
  ['{"folders": {"a": {},\n"a": {}}}', 'line 2: folders.a: this name is used twice'],
  ['{"folders": {\n"a": {"path": "gone"}}}', 'line 2: folders.a.path: there is no folder'],
  ['{"folders": {"a__b": {"path": "."}}}', 'folders.a__b: a name is a letter'],
  ['{"folders": {"__proto__": {"path": "."}}}', 'folders.__proto__: a name is a letter'],
  ['{"origins": ["*"]}', 'origins.0: an origin has no path'],
  ['{"origins": ["https://a.test/app"]}', 'origins.0: an origin has no path'],
  ['{"web": {"hosts": ["https://a.test"]}}', 'web.hosts.0: a host looks like'],
  ['{"limits": {"seconds": 0}}', 'limits.seconds: must be > 0'],
  ['{"servers": {"a": {"run": ["sh"]}}}', 'servers.a: "tools" is missing'],
  [command({}).replace('"a"', '"run"'), 'commands.run: the bridge has a tool of this name'],
  [command({ run: 'df -h' }), 'commands.a.run: must be array'],
  [command({ run: ['df -h'] }), 'no program "df -h" on the PATH. Give each word'],
  [command({ run: ['./a.CMD'] }), 'a batch file would need a shell'],
  [command({ run: ['{n}'], arguments: { n: { type: 'string' } } }), 'must be one fixed word'],
  [command({ run: ['echo', '{n}'] }), 'commands.a.run.1: {n} is not in "arguments"'],
  [argument({ type: 'string' }, 'n'), 'arguments.n: "run" has no {n}'],
  [argument({ type: 'text' }), 'n.type: must be one of string, integer'],
  [argument({ type: 'enum' }), 'arguments.n: "values" is missing'],
  [argument({ type: 'string', pattern: 'a)|(b' }), 'Invalid regular expression'],
  [argument({ type: 'string', default: '-x' }), '"default" must not start with a dash'],
  [argument({ type: 'integer', maximum: 3, default: 4 }), '"default" must be <= 3'],
  [argument({ type: 'integer', maximum: -1 }), 'the minimum, 0, is above the maximum'],
  [argument({ type: 'boolean', flag: '-a' }, 'x{n}'), 'a flag is a word of its own'],
  [argument({ type: 'path', folder: 'notes' }), '"folders" has no "notes"'],
])('%j is refused: %s', async ([text, cause]) => {
  const { configPath, folder } = await bridgeHome(text, { 'a.CMD': '' });
  await chmod(join(folder, 'a.CMD'), 0o700);
  await expect(readConfig(configPath)).rejects.toThrow(cause);
  await expect(readConfig(configPath)).rejects.toThrow(
    expect.objectContaining({ code: 'bad-input' }),
  );
});

test('what is no config file is refused', async () => {
  const { configPath, folder } = await bridgeHome('['.repeat(200_000));
  await expect(readConfig(configPath)).rejects.toThrow(Fault);
  await expect(readConfig(folder)).rejects.toThrow('it is no config file');
  await expect(readConfig(join(folder, 'gone'))).rejects.toThrow('loupe bridge init');
});

test(
  'a damaged config is either valid, or refused with its line',
  async () => {
    const { configPath, text } = await fullStarter();
    const keys: JSONPath[] = [];
    visit(text, {
      onObjectProperty: (name, _at, _length, _line, _column, path) =>
        void keys.push([...path(), name]),
      onLiteralValue: (_value, _at, _length, _line, _column, path) => void keys.push(path()),
    });
    const plain = JSON.stringify(parse(text), null, 2);
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.string({ unit: 'binary-ascii' }));
    const changed = fc
      .tuple(fc.constantFrom(...keys), value)
      .map(([key, put]) => applyEdits(plain, modify(plain, key, put, {})));
    const spliced = fc
      .tuple(fc.nat(plain.length), fc.nat(20), fc.string())
      .map(([at, length, put]) => plain.slice(0, at) + put + plain.slice(at + length));

    const property = fc.asyncProperty(fc.oneof(changed, spliced), async (damaged) => {
      writeFileSync(configPath, damaged);
      try {
        await readConfig(configPath);
      } catch (thrown) {
        expect(thrown).toBeInstanceOf(Fault);
        expect(String(thrown)).toMatch(/bridge\.json, line \d+: /);
      }
    });
    await fc.assert(property, casesFor(400));
  },
  FUZZ_TIMEOUT_MS,
);

import { randomBytes } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { startersFor } from '../../app/state/starters.ts';
import { shellOf, weighShell } from '../../build/shell.ts';
import type { Inspection, Value } from '../../workers/contracts/files.ts';
import { scratchFolder } from '../support/scratch.ts';

const chunk = (fileName: string, module: string, imports: string[] = []) => ({
  fileName,
  isEntry: fileName === 'app.js',
  moduleIds: [resolve(module)],
  imports,
});

const CHUNKS = [
  chunk('app.js', 'app/main.ts'),
  chunk('shell.js', 'app/shell.ts', ['state.js']),
  chunk('state.js', 'app/state/loupe.ts', ['lit.js']),
  chunk('lit.js', 'node_modules/lit/index.js'),
  chunk('de.js', 'app/text/de.ts', ['format.js']),
  chunk('en.js', 'app/text/en.ts', ['format.js']),
  chunk('format.js', 'app/text/format.ts'),
  chunk('audit.js', 'app/views/loupe-audit.ts', ['state.js']),
];

/** Random bytes do not shrink when gzipped. */
async function weighed(sizes: Record<string, number>): Promise<number> {
  const site = await scratchFolder();
  await mkdir(join(site, 'icons'));
  const names = CHUNKS.map(({ fileName }) => fileName);
  for (const name of [...names, 'index.html', 'theme.css', 'icons/icon.svg', 'sw.js'])
    await writeFile(join(site, name), randomBytes(sizes[name] ?? 0));
  return weighShell(site, shellOf(CHUNKS, '.'));
}

test('the shell is weighed with one language, and without the views that load later', async () => {
  const sizes = { 'lit.js': 50_000, 'de.js': 40_000, 'en.js': 30_000, 'audit.js': 200_000 };
  expect(await weighed(sizes)).toBeCloseTo(90_000, -3);
});

test.for(['lit.js', 'format.js', 'de.js', 'sw.js'])(
  'the build fails once %s takes the shell over 100 KB',
  async (name) => {
    await expect(weighed({ 'shell.js': 60_000, [name]: 40_000 })).rejects.toThrow(
      new RegExp(`budget is 100000[^]*400\\d\\d .*${name}`),
    );
  },
);

function table(columns: Record<string, 'text' | 'number'>, rows: Value[][]): Inspection {
  const typed = Object.entries(columns).map(([name, type]) => ({ name, type }));
  const whole = { name: 'a.csv', part: '', warnings: [], rowCount: rows.length };
  return { ...whole, kind: 'table', columns: typed, rows };
}

test('first questions take the last figure, and group it by a column whose values repeat', () => {
  const rows = [
    [1, 'Ada', 'Bonn', 5],
    [2, 'Ben', 'Bonn', 6],
    [3, 'Cem', 'Kiel', 7],
  ];
  expect(
    startersFor(table({ Id: 'number', Name: 'text', City: 'text', Sum: 'number' }, rows)),
  ).toEqual([
    { kind: 'read' },
    { kind: 'highest', figure: 'Sum' },
    { kind: 'chart', figure: 'Sum', group: 'City' },
  ]);
  expect(startersFor(table({ Name: 'text' }, [['Ada'], ['Ada'], ['Ben']]))).toEqual([
    { kind: 'read' },
  ]);
});

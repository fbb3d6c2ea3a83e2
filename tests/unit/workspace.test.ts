import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import type { Workspace } from '../../workers/agent/workspace/workspace.ts';
import { MemoryStore } from '../../workers/agent/workspace/memory-store.ts';
import { scripted } from '../support/scripted-model.ts';
import { perform, workspaceWith } from '../support/tasks.ts';
import { zipOf } from '../support/zip.ts';

const textOf = async (workspace: Workspace, name: string) =>
  new TextDecoder().decode(await workspace.bytes(name));
const namesIn = async (workspace: Workspace) => (await workspace.list()).map(({ name }) => name);

async function withFixture(name: string): Promise<Workspace> {
  const workspace = await workspaceWith();
  await workspace.add(name, await readFile(`tests/fixtures/files/${name}`));
  return workspace;
}

test('overwrites can be undone one by one, also after a rename', async () => {
  const workspace = await workspaceWith({ 'a.txt': 'one' });
  for (const text of ['two', 'two', 'three']) await workspace.add('a.txt', Buffer.from(text));
  await workspace.rename('a.txt', 'old/b.txt');
  for (const text of ['two', 'one']) {
    await workspace.undo('old/b.txt');
    expect(await textOf(workspace, 'old/b.txt')).toBe(text);
  }
  await expect(workspace.undo('old/b.txt')).rejects.toThrow('no earlier version');
});

test('a change that would lose or break a file is refused', async () => {
  const workspace = await workspaceWith({ 'a.csv': 'a;b\n1,5;2', 'b.txt': 'b' });
  await expect(workspace.rename('a.csv', 'B.txt')).rejects.toThrow('already is a file');
  await expect(workspace.rename('a.csv', '../a.csv')).rejects.toThrow('is no file name');
  await expect(workspace.rename('a.csv', 'a.pdf')).rejects.toThrow('is no PDF');
  await expect(workspace.correct('a.csv', { '': { headerRow: 9 } })).rejects.toThrow('Row 9');
  await expect(workspace.add('a.csv', Buffer.from('"open'))).rejects.toThrow('not closed');
  expect(await workspace.list()).toMatchObject([
    { name: 'a.csv', earlierVersions: 0, corrections: {} },
    { name: 'b.txt' },
  ]);
});

test('a correction is stored, and the agent computes with it', async () => {
  const store = new MemoryStore();
  await (
    await workspaceWith({ 'a.csv': 'x;n\na;1.500\nb;2.250' }, store)
  ).correct('a.csv', { '': { decimalMark: '.' } });
  const model = scripted(['query a.csv', 'total: SELECT SUM([n]) FROM t']);
  expect(
    (await perform('Sum of n?', model, { workspace: await workspaceWith({}, store) })).value,
  ).toBe(3.75);
});

test('the index follows each change of a document', async () => {
  const workspace = await workspaceWith({ 'a.txt': 'The boat is red.', 'b.txt': 'A boat sank.' });
  const found = async () =>
    (await workspace.snapshot()).index
      .search('boat', 9)
      .map(({ passage }) => `${passage.file}: ${passage.text}`);
  expect(await found()).toHaveLength(2);
  await workspace.remove('b.txt');
  await workspace.add('a.txt', Buffer.from('The boat is blue.'));
  await workspace.rename('a.txt', 'c.txt');
  expect(await found()).toEqual(['c.txt: The boat is blue.']);
});

describe('a ZIP', () => {
  test('becomes a folder, without its litter and its unreadable files', async () => {
    const inner = await zipOf({ 'deep.txt': 'deep' });
    const zip = await zipOf({
      'tax/a.csv': 'a\n1',
      'tax/in.zip': inner,
      'tax/cat.bin': '\0',
      '__MACOSX/._a': 'x',
    });
    expect(await (await workspaceWith()).add('tax.zip', zip)).toMatchObject({
      added: ['tax/a.csv', 'tax/in/deep.txt'],
      refused: [{ message: expect.stringContaining('tax/cat.bin is not a text file') as string }],
    });
  });

  test('is refused if it is locked, or claims more than the limit', async () => {
    const workspace = await workspaceWith({ 'mine.txt': 'mine' });
    const locked = await zipOf({ 'a.txt': 'a' }, { password: 'secret' });
    await expect(workspace.add('a.zip', locked)).rejects.toThrow(
      'a.zip is protected by a password',
    );
    const huge = await zipOf({ 'a.txt': 'a' });
    huge.writeUInt32LE(600e6, huge.indexOf('PK\x01\x02') + 24);
    await expect(workspace.add('a.zip', huge)).rejects.toThrow('the limit of 500 MB');
    expect(await namesIn(workspace)).toEqual(['mine.txt']);
  });

  test('gives no file that is damaged, larger than it claims, or nested too deep', async () => {
    const damaged = await zipOf({ 'a.txt': 'sound' }, { level: 0 });
    damaged.write('round', damaged.indexOf('sound'));
    const lying = await zipOf({ 'a.txt': 'a'.repeat(1e6) });
    lying.writeUInt32LE(10, lying.indexOf('PK\x01\x02') + 24);
    let nested = await zipOf({ 'a.txt': 'a' });
    for (let depth = 0; depth < 3; depth++) nested = await zipOf({ 'in.zip': nested });
    const zip = await zipOf({ 'damaged.zip': damaged, 'lying.zip': lying, 'nested.zip': nested });
    const { added, refused } = await (await workspaceWith()).add('all.zip', zip);
    expect(added).toEqual([]);
    expect(refused.map(({ message }) => message).join()).toMatch(
      /damaged.zip is damaged.*lying.zip is damaged.*within 3 other archives/,
    );
  });
});

describe('a task', () => {
  test('finds a file in a folder by its own name', async () => {
    const workspace = await workspaceWith({ 'tax/a.csv': 'n\n41' });
    expect(
      (await perform('Show a.csv', scripted(['read tax/a.csv']), { workspace })).answer,
    ).toContain('41');
  });

  test('takes the sheet that the request names', async () => {
    const model = scripted(['query garden.xlsx (Ausgaben)', 'total: SELECT SUM([Betrag]) FROM t']);
    const report = await perform('Summe der Ausgaben in garden.xlsx?', model, {
      workspace: await withFixture('garden.xlsx'),
    });
    expect(report.value).toBe(1212.6);
    expect(JSON.stringify(model.requests[0])).not.toContain('Ernte');
  });

  test('has used a workbook once it has used one of its sheets', async () => {
    const workspace = await withFixture('garden.xlsx');
    const report = await perform('Show garden.xlsx', scripted(['read garden.xlsx (Dienst)']), {
      workspace,
    });
    expect(report.notes).toEqual(['Read straight from garden.xlsx (Dienst).']);
  });

  test('quotes a PDF with its page, and shows that page', async () => {
    const workspace = await withFixture('lease.pdf');
    const quote = await perform(
      'Wo liegt der Schlüssel?',
      scripted(['search notes', 'Kassenwart']),
      { workspace },
    );
    expect(quote.notes).toEqual(['Wörtlich zitiert aus lease.pdf, Seite 2.']);
    const page = await perform(
      'Zeige Seite 2 von lease.pdf',
      scripted(['read page 2 of lease.pdf']),
      { workspace },
    );
    expect(page.answer).toContain('Kassenwart');
    expect(page.answer).not.toContain('Parzelle');
  });

  test('saves rows as JSON, and as a page in which a cell is no markup', async () => {
    const workspace = await workspaceWith({ 'a.csv': 'who,n\n<img src=x>,1' });
    for (const file of ['out.json', 'out.html']) {
      await perform(`Save a.csv to ${file}`, scripted([`create ${file}`, 'read a.csv']), {
        workspace,
      });
    }
    expect(JSON.parse(await textOf(workspace, 'out.json'))).toEqual([{ who: '<img src=x>', n: 1 }]);
    expect(await textOf(workspace, 'out.html')).toContain('&#60;img src=x&#62;');
  });
});

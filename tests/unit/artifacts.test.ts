import { expect, test } from 'vitest';
import { MemoryStore } from '../../workers/agent/workspace/memory-store.ts';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { jsonCall, scripted } from '../support/scripted-model.ts';
import { perform, textIn, workspaceWith } from '../support/tasks.ts';
import { tuned } from '../support/tuned-model.ts';

test('quoted text is written as the user gave it', async () => {
  const workspace = await workspaceWith();
  const model = scripted(['create a.txt', 'write a.txt', 'Grüße, 42']);
  const report = await perform('Write "Grüße, 42" to a.txt', model, { workspace });
  expect(report).toMatchObject({ status: 'done', artifacts: ['a.txt'] });
  expect(await textIn(workspace, 'a.txt')).toBe('Grüße, 42\n');
});

test('a result reaches its file by handle, without the model', async () => {
  const workspace = await workspaceWith();
  const model = scripted([
    'create sum.txt',
    'query messung.csv',
    'total: SELECT SUM([Strom (mA)]) FROM t',
  ]);
  const report = await perform('Save the total Strom in sum.txt', model, { workspace });
  expect(report).toMatchObject({ value: 287, artifacts: ['sum.txt'], usage: { modelCalls: 3 } });
  expect(await textIn(workspace, 'sum.txt')).toBe('287\n');
});

test('a copy holds the whole file, not the page that an answer shows', async () => {
  const table = ['n,m', ...Array.from({ length: 120 }, (_, index) => `${index},x`), ''].join('\n');
  const workspace = await workspaceWith({ 'long.csv': table });
  await perform('Copy long.csv to copy.csv', scripted(['create copy.csv', 'read long.csv']), {
    workspace,
  });
  expect(await textIn(workspace, 'copy.csv')).toBe(table);
});

test('the model cannot make up figures about the files', async () => {
  const model = scripted(['create sum.txt', 'write sum.txt', 'Total Strom: 100']);
  const report = await perform('Save the total Strom in sum.txt', model);
  expect(report).toMatchObject({ status: 'failed', artifacts: [] });
});

test('a task that owes a file and has nothing for it fails', async () => {
  const model = scripted(['create out.txt', 'search notes', 'unknown']);
  const report = await perform('Put my shoe size into out.txt', model);
  expect(report).toMatchObject({
    status: 'failed',
    artifacts: [],
    error: { code: 'check-failed' },
  });
  expect(report.answer).toContain('out.txt was not written');
});

test('a file under another name does not settle the one that was asked for', async () => {
  const report = await perform(
    'Write hello to a.txt',
    scripted([jsonCall('write', { file: 'b.txt', text: 'hello' })]),
  );
  expect(report.status).toBe('failed');
});

test('a file that does not read back fails the task', async () => {
  const store = new MemoryStore();
  store.read = async () => new TextEncoder().encode('something else');
  const workspace = await workspaceWith({}, store);
  const report = await perform(
    'Write "x" to a.txt',
    scripted(['create a.txt', 'write a.txt', 'x']),
    { workspace },
  );
  expect(report.error?.code).toBe('check-failed');
});

test('a full disk ends the task with that cause', async () => {
  const store = new MemoryStore();
  store.change = () => Promise.reject(new DOMException('full', 'QuotaExceededError'));
  const workspace = await workspaceWith({}, store);
  const report = await perform(
    'Write "x" to a.txt',
    scripted(['create a.txt', 'write a.txt', 'x']),
    { workspace },
  );
  expect(report).toMatchObject({ artifacts: [], error: { code: 'storage-full' } });
});

test('an existing file is never overwritten', async () => {
  const workspace = await workspaceWith({ 'notes.txt': 'mine' });
  const report = await perform('Write "new" to notes.txt', scripted(['write notes.txt', 'new']), {
    workspace,
  });
  expect(report.artifacts).toEqual(['notes-2.txt']);
  expect(await textIn(workspace, 'notes.txt')).toBe('mine');
});

test('a file that Loupe made can be asked about, or asked for again', async () => {
  const workspace = await workspaceWith({ 't.csv': 'a,n\nx,2\n' });
  const run = (task: string, ...replies: string[]) =>
    perform(task, scripted(replies), { workspace });
  const save = () => run('Save it all as b.csv', 'create b.csv', 'answer', 'read t.csv');
  expect([(await save()).artifacts, (await save()).artifacts]).toEqual([['b.csv'], ['b-2.csv']]);
  const total = 'total: SELECT SUM([n]) FROM t';
  expect(await run('Sum n in b.csv', 'open b.csv', 'answer', 'query b.csv', total)).toMatchObject({
    value: 2,
    artifacts: [],
  });
});

test.for(['../up.txt', 'a/b.txt', 'run.sh'])('the model cannot write %s', async (file) => {
  const report = await perform('Make a note', scripted([jsonCall('write', { file, text: 'x' })]));
  expect(report).toMatchObject({ status: 'failed', artifacts: [] });
});

test('a cell never becomes a formula', async () => {
  const workspace = await workspaceWith({ 'in.csv': 'a,b\n=1+1,-5\n@x,+49 30\n' });
  await perform('Copy in.csv to out.csv', scripted(['create out.csv', 'read in.csv']), {
    workspace,
  });
  expect(await textIn(workspace, 'out.csv')).toBe("a,b\n'=1+1,-5\n'@x,'+49 30\n");
});

test('a file that was expected and is not there is named', async () => {
  const report = await perform('What is in costs.csv?', scripted(['open costs.csv']));
  expect(report.error?.code).toBe('missing-file');
  expect(report.answer).toMatch(/no file named costs.csv.*messung.csv/);
});

test('a type that Loupe cannot write is refused before any work', async () => {
  const report = await perform('Make report.pdf', scripted(['create report.pdf']));
  expect(report).toMatchObject({ error: { code: 'missing-file' }, usage: { modelCalls: 1 } });
});

test('a tuned model picks among several quotations, and each gets a line', async () => {
  const workspace = await workspaceWith();
  const model = tuned(['create a.txt', 'write a.txt', 'plain', 'rye, sliced, tea']);
  const request = 'Into a.txt, my "list": "rye, sliced" + "tea"';
  const report = await perform(request, model, { workspace });
  const asked = payloadsOf(report.events, 'model.asked').at(-1);
  expect(asked).toMatchObject({ decision: 'file-text', training: 'tuned' });
  expect(await textIn(workspace, 'a.txt')).toBe('rye, sliced\ntea\n');
});

import { describe, expect, test } from 'vitest';
import { CorrectionStore } from '../../workers/agent/aams/corrections.ts';
import { EntryStore } from '../../workers/agent/aams/entry-store.ts';
import { EventLog } from '../../workers/agent/aams/event-log.ts';
import { Agent } from '../../workers/agent/agent.ts';
import { listsIn } from '../../workers/agent/decisions/lists.ts';
import { meaningsOf } from '../../workers/contracts/grammar.ts';
import { reportOf } from '../../workers/contracts/report.ts';
import { MemoryStore } from '../../workers/agent/workspace/memory-store.ts';
import { jsonCall, scripted } from '../support/scripted-model.ts';
import { freshDatabase, NO_SANDBOX, perform, textIn, workspaceWith } from '../support/tasks.ts';

test.for<[string, string[]]>([
  ['date, vendor and total of these 20 invoices', ['date', 'vendor', 'total']],
  ['Please, sort them into Rent, Eating out, and Day trips.', ['Rent', 'Eating out', 'Day trips']],
  ['Kategorien: Miete/Essen oder Auto', ['Miete', 'Essen', 'Auto']],
  ['Use "Food, drink" and "Bits and bobs"', ['Food, drink', 'Bits and bobs']],
  ['Pull these:\n- due date\n- IBAN', ['due date', 'IBAN']],
  [
    'Extract the invoice number, the vendor and the date from all',
    ['invoice number', 'vendor', 'date'],
  ],
  ['Sort them into Rent, Food and Fun, please, and be quick', ['Rent', 'Food', 'Fun']],
  ['Get the totals from all invoices', ['totals']],
])('the list in "%s" can be spelled', ([request, items]) => {
  const grammar = listsIn(request, 1);
  expect(grammar && meaningsOf(grammar, items.join(', '))).toEqual(items);
});

describe('sorting into categories', () => {
  const TASK = 'Sort these into Food and Home';
  const JANUARY = 'Who,Ref,Sum\nBaker 12,a1,-3\nLandlord,a2,-700\nBaker 77,a3,-4\n';

  test('asks once for each text, and a correction mends the file and is remembered', async () => {
    const database = freshDatabase();
    const store = new MemoryStore();
    async function run(table: string, ...replies: string[]) {
      const model = scripted(['categories', 'Food, Home', ...replies]);
      const agent = new Agent({
        ...{ store, log: new EventLog(database), corrections: new CorrectionStore(database) },
        entries: new EntryStore(database),
        sandbox: NO_SANDBOX,
        models: {
          modelFor: async () => model,
          hasPlanner: async () => false,
          restPlanner: async () => undefined,
        },
        exclusively: (work) => work().then(() => true),
      });
      await agent.workspace.remove('categories.csv');
      await agent.workspace.add('t.csv', new TextEncoder().encode(table));
      const request = { language: 'en', responder: 'guardian', seed: 1, tour: false } as const;
      const events = await agent.run({ ...request, text: TASK });
      const categories = async () =>
        (await textIn(agent.workspace, 'categories.csv')).match(/\w+$/gm);
      return { agent, categories, task: events[0]?.task ?? '', report: reportOf(events) };
    }

    const first = await run(JANUARY, 'Food', 'Food');
    expect(first.report.usage.modelCalls).toBe(4);
    expect(await first.categories()).toEqual(['Category', 'Food', 'Food', 'Food']);
    await first.agent.correctCategory(first.task, 'landlord', 'Home');
    expect(await first.categories()).toEqual(['Category', 'Food', 'Home', 'Food']);

    const second = await run('Who,Sum\nLANDLORD 02/26,-700\nGrocer,-9\n', 'Food');
    expect(second.report.usage.modelCalls).toBe(3);
    expect(second.report.notes[0]).toContain('1 of them follow your corrections');
    expect(await second.categories()).toEqual(['Category', 'Home', 'Food']);
  });

  const shops = (count: number) =>
    [
      'Who',
      ...Array.from({ length: count }, (_, n) =>
        `Shop${n}`.replace(/\d/g, (d) => 'bcdfghjklm'[+d] ?? ''),
      ),
    ].join('\n');
  const sort = async (table: string, ...replies: string[]) =>
    perform(TASK, scripted(['categories', 'Food, Home', ...replies]), {
      workspace: await workspaceWith({ 't.csv': table }),
    });

  test('runs past the limits of passes and tokens, and up to its own', async () => {
    expect(await sort(shops(250), 'Home')).toMatchObject({
      status: 'done',
      usage: { modelCalls: 252 },
    });
    expect((await sort(shops(1001), 'Food, Home')).answer).toContain('the limit is 1000');
  });

  test('takes no category that the user did not name', async () => {
    expect(await sort(JANUARY, 'Travel')).toMatchObject({ status: 'failed', artifacts: [] });
  });
});

describe('pulling fields', () => {
  const FILES = {
    'bills/a.txt': 'Alba GmbH\n\nDatum: 03.02.2026\nGesamt 1.204,50 €',
    'bills/b.txt': `Birk AG\n${'Terms and conditions apply.\n'.repeat(200)}Total\n9,00 €\n${'Small print.\n'.repeat(200)}`,
    'diary.txt': 'A fine day.',
  };

  test('gives one typed table with sources, from the documents that are meant', async () => {
    const workspace = await workspaceWith(FILES);
    const replies = ['03.02.2026', '1.204,50 €', 'unknown', '9,00 €'];
    const model = scripted(['extraction', 'date, total', ...replies]);
    const { notes } = await perform('List date and total of the bills', model, { workspace });
    expect((await textIn(workspace, 'fields.csv')).split('\n')).toEqual([
      'File,date,total (€),Source',
      'bills/a.txt,2026-02-03,1204.5,date: line 3; total: line 4',
      'bills/b.txt,,9,total: line 203',
      '',
    ]);
    expect(notes).toContain('Found no value for 1 cell.');
  });

  test('keeps no value that its document lacks', async () => {
    const workspace = await workspaceWith(FILES);
    const answers = [{ about: 'diary.txt', field: 'total', value: '99' }];
    const call = jsonCall('extract', { files: ['diary.txt'], fields: ['total'], answers });
    expect((await perform('List the totals', scripted([call]), { workspace })).error).toBeNull();
    expect(await textIn(workspace, 'fields.csv')).toBe('File,total,Source\ndiary.txt,,\n');
  });
});

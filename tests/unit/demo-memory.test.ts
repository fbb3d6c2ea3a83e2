import { expect, test } from 'vitest';
import { EntryStore } from '../../workers/agent/aams/entry-store.ts';
import type { Model } from '../../workers/contracts/completion.ts';
import { replyByRules } from '../../workers/inference/engines/demo-rules.ts';
import { scripted } from '../support/scripted-model.ts';
import { freshDatabase, perform } from '../support/tasks.ts';

/** The demo responder without its pauses. */
const demo: Model = {
  ...scripted([]),
  complete: (request, ...rest) => scripted([replyByRules(request)]).complete(request, ...rest),
};

async function told(...statements: string[]) {
  const store = new EntryStore(freshDatabase());
  const ask = async (text: string) =>
    (await perform(text, demo, { memory: await store.forTask({ by: 'user' }) })).answer;
  for (const statement of statements) await ask(statement);
  const { entries } = await store.find({ text: '', kind: null, limit: 10 });
  return { ask, entries };
}

test.for([
  ['Remember that the spare key is in the shed.', 'fact', 'the spare key is in the shed'],
  ['Please remember: Ida likes tea', 'fact', 'Ida likes tea'],
  ['Remember that the report needs a chart', 'fact', 'the report needs a chart'],
  ['Remember that we decided on oak', 'decision', 'we decided on oak'],
  ['Don’t forget that 6 times 7 is the code', 'fact', '6 times 7 is the code'],
  ['Merk dir: Der Zaun ist grün', 'fact', 'Der Zaun ist grün'],
  [
    'Merke dir bitte, dass wir Eiche beschlossen haben',
    'decision',
    'dass wir Eiche beschlossen haben',
  ],
  ['Vergiss nicht, dass Ida Tee mag', 'fact', 'dass Ida Tee mag'],
] as const)('the demo responder keeps "%s"', async ([request, kind, text]) => {
  expect((await told(request)).entries).toMatchObject([{ kind, text }]);
});

test('it supersedes an entry on the same subject, and none that only shares a word', async () => {
  const { entries } = await told(
    'Remember that the spare key is in the shed',
    'Remember that the spare tyre is flat',
    'Remember that the spare key is under the mat',
  );
  expect(entries.map(({ text, earlier }) => [text, ...earlier.map((it) => it.text)])).toEqual([
    ['the spare key is under the mat', 'the spare key is in the shed'],
    ['the spare tyre is flat'],
  ]);
});

test.for([
  ['Where is the spare key?', /^the spare key is in the shed$/],
  ['What does Ida like?', /^Ida likes tea$/],
  ['What did we decide about the fence?', /^we decided on oak for the fence$/],
  ['What did we decide about the roof?', /^I found nothing on that in my memory/],
  ['What do you remember?', /^The memory holds 4 entries/],
  ['Wo liegt der Ersatzschlüssel?', /^Der Ersatzschlüssel liegt im Schuppen$/],
  ['Forget the spare key', /^Shall I forget this\?\nthe spare key/],
  ['Vergiss den Ersatzschlüssel', /vergessen\?\nDer Ersatzschlüssel/],
  ['Forget the poem', /^I found nothing on that in my memory/],
  ['How big is the circuit board?', /84 × 56 mm/],
] as const)('it answers "%s"', async ([request, answer]) => {
  const { ask } = await told(
    'Remember that the spare key is in the shed',
    'Remember that Ida likes tea',
    'Remember that we decided on oak for the fence',
    'Merk dir: Der Ersatzschlüssel liegt im Schuppen',
  );
  expect(await ask(request)).toMatch(answer);
});

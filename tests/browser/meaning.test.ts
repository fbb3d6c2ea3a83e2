import { expect, test } from 'vitest';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { pulledMeaningPack } from '../support/real-model.ts';
import { scriptedApp } from '../support/scripted-app.ts';

const ENTRIES = [
  'My physician is called Okafor',
  'Der Hund frisst kein Rindfleisch',
  ...['oak', 'tea', 'rent', 'tyres', 'piano', 'roof', 'visa', 'skis'].map(
    (it) => `Order ${it} in May`,
  ),
];

test('the real pack finds entries that share no word with the question', async (context) => {
  const { app, run } = await scriptedApp(context, await pulledMeaningPack(context));
  expect(await app.call('remember', ENTRIES)).toEqual({ done: 10, total: 10 });
  const firstFor = async (question: string) => {
    const { events } = await run(question, 'recall', 'unknown');
    const result = payloadsOf(events, 'tool.returned')[0]?.result;
    return result?.kind === 'memories' ? result.entries[0]?.text : null;
  };
  expect(await firstFor('Which doctor do I see?')).toBe(ENTRIES[0]);
  expect(await firstFor('What will the dog not eat?')).toBe(ENTRIES[1]);
});

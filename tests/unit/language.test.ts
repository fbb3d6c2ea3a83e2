import { expect, test } from 'vitest';
import { languageOf } from '../../workers/agent/text/language.ts';

test.for([
  ['Dashboard of account.csv', 'en'],
  ['Chart the Betrag by Empfänger', 'en'],
  ['Ein Chart zum Revenue', 'de'],
  ['Was steht in a.csv?', 'de'],
  ['What was the total?', 'en'],
  ['Delete a.md', 'en'],
  ['Summarize a.pdf', 'en'],
  ['Moin', 'de'],
] as const)('"%s" is answered in %s, whatever the app is set to', ([text, language]) => {
  expect([languageOf(text, 'de'), languageOf(text, 'en')]).toEqual([language, language]);
});

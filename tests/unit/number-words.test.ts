import { expect, test } from 'vitest';
import { numberWordsIn } from '../../workers/agent/text/number-words.ts';

test.for([
  ['ten of us, and the second tray', 'en', ['2', '10']],
  ['Fifteen or twenty-four', 'en', ['15', '24']],
  ['a dozen, half a dozen or two dozen', 'en', ['6', '12', '24']],
  ['over three hundred, or 2 million', 'en', ['300', '2000000']],
  ['a three-day course at a tennis club', 'en', ['3']],
  ['a party-sized one', 'en', ['1']],
  ['Wir sind zu zehnt, sonst zu viert', 'de', ['4', '10']],
  ['einundzwanzig, dreißig oder hundert', 'de', ['21', '30', '100']],
  ['ein Dutzend oder ein halbes Dutzend', 'de', ['6', '12']],
  ['Die Kunden wundern sich, ein Viertel fehlt', 'de', []],
] as const)('the numbers in "%s" are read', ([text, language, numbers]) => {
  expect(numberWordsIn(text, language)).toEqual(numbers);
});

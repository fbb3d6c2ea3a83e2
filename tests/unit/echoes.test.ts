import { expect, test } from 'vitest';
import { answerWithin } from '../../bench/tuning/public/german.ts';
import { inGerman } from '../../bench/tuning/public/squad.ts';
import { withGermanHeadings } from '../../bench/tuning/public/wiki-tasks.ts';
import { withEchoes } from '../../workers/agent/decisions/span-choice.ts';
import { echoedIn, tellingWords } from '../../workers/agent/text/echoes.ts';

test.each([
  ['Wie lang ist die Gesprächsdauer?', 'Dauer', ['Gesprächsdauer']],
  ['Was kostet der Lieferwagen?', 'Kosten der Lieferung', ['kostet', 'Lieferwagen']],
  ['Wann war die Wartung?', 'Rechnungen und Haftung', []],
  ['Which station had 1200?', 'Donation 12000', []],
])('the words of "%s" that recur in "%s"', (request, text, words) => {
  expect(echoedIn(text, tellingWords(request))).toEqual(words);
});

test("a word is missing only if no excerpt, heading or file's name has it", () => {
  const excerpts = [
    { file: 'boiler.md', heading: 'Service', text: 'It was done in May.' },
    { file: 'car.md', heading: '', text: 'Nothing.' },
  ];
  expect(withEchoes(excerpts, 'What did the boiler service cost?')).toEqual({
    lines: ['(1) It was done in May.', '(0) Nothing.'],
    missing: 'Missing: cost',
  });
});

test('a translated question keeps its answer, or is left out', () => {
  const context = 'It is old. It has a copper roof.';
  const ask = (question: string, text: string) => ({
    question,
    answers: [{ text, answer_start: context.indexOf(text) }],
  });
  const german = new Map([
    ['It is old.', 'Es ist betagt.'],
    ['It has a copper roof.', 'Es hat ein Kupferdach.'],
    ['Roof?', 'Dach?'],
    ['Age?', 'Alter?'],
    ['copper roof', 'Kupferdächer'],
    ['old', 'alt'],
  ]);
  expect(
    inGerman({ context, qas: [ask('Roof?', 'copper roof'), ask('Age?', 'old')] }, german),
  ).toEqual({
    context: 'Es ist betagt. Es hat ein Kupferdach.',
    qas: [{ question: 'Dach?', answers: [{ text: 'Kupferdach', answer_start: 26 }] }],
  });
  expect(answerWithin('Gebaut im Jahr 1911.', ['1911'])).toBe('1911');
});

test('translated headings change the query with them, and never become alike', () => {
  const german = new Map([
    ['Venue', 'Ort'],
    ['Place', 'Ort'],
  ]);
  expect(withGermanHeadings({ csv: 'Venue,Place\na,b', query: '[Place] [Venue]' }, german)).toEqual(
    {
      csv: 'Ort,Place\r\na,b',
      query: '[Place] [Ort]',
    },
  );
});

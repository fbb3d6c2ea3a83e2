import { describe, expect, test } from 'vitest';
import { de } from '../../app/text/de.ts';
import { en } from '../../app/text/en.ts';
import { LADDER_TEXTS } from '../../app/text/ladder.ts';
import { phrasebook, PHRASES } from '../../app/text/messages-de.ts';
import { HOLE } from '../../app/text/phrasebook.ts';
import {
  allSentencesIn,
  messagesIn,
  sourcesIn,
  VALUE,
  wordsInMarkupOf,
} from '../support/source-texts.ts';

/** These fail as the bridge starts, which only its terminal shows. */
const AT_START = /^cli.bridge.(config|start|state|log|pairing-store)/;
/** Found beside a message, but data or a form for a program. */
const NO_MESSAGES =
  /^(10:42 |df -h|Filesystem |servers\.|The capital of France is|Reply as in:|Send \{)/;
/** A library's words. */
const FROM_ELSEWHERE = ['Division by zero'];
/** The same in both languages. */
const NAMES = /^Loupe$/;

/** The part of the benchmark that runs in the app. */
const LADDER = ['attempt', 'judging', 'ladder', 'run'].map((name) => `bench/ladder/${name}.ts`);

const sources = sourcesIn('app', 'workers', 'cli/bridge', ...LADDER).filter(
  (it) => !AT_START.test(it.fileName),
);
const english = Object.keys(PHRASES).map((phrase) => phrase.replace(HOLE, VALUE));

/** A clause may be translated within a sentence. */
const isIn = (text: string, phrase: string) =>
  text === phrase || (!/[.!?]$/.test(text) && text.includes(' ') && phrase.includes(text));

describe('the messages of the workers and the bridge', () => {
  test('each has its German in app/text/messages-de/', () => {
    const messages = sources.flatMap(messagesIn).filter(({ text }) => !NO_MESSAGES.test(text));
    expect(messages.length).toBeGreaterThan(400);
    const lacking = messages.filter(({ text }) => !english.some((phrase) => isIn(text, phrase)));
    expect(lacking.map(({ file, text }) => `${file}: ${text}`)).toEqual([]);
  });

  test('no translation outlives its message', () => {
    const texts = [...new Set([...sources.flatMap(allSentencesIn), ...FROM_ELSEWHERE])];
    const isSaid = (phrase: string) =>
      texts.some((text) => text.length * 4 > phrase.length && isIn(text, phrase));
    expect(english.filter((phrase) => !isSaid(phrase))).toEqual([]);
  });

  test('each translation is the one found for its message, and keeps every value', () => {
    const filled = (phrase: string) => phrase.replace(HOLE, (_, name: string) => `<${name}>`);
    const holesOf = (phrase: string) => phrase.match(HOLE)?.sort();
    for (const [phrase, german] of Object.entries(PHRASES)) {
      expect(holesOf(german), phrase).toEqual(holesOf(phrase));
      expect(phrasebook.translate(filled(phrase))).toBe(filled(german));
    }
  });

  test.for<[string, string]>([
    [
      'a.zip is damaged: b.csv was altered. Use another copy of it.',
      'a.zip ist beschädigt: b.csv wurde verändert. Nimm eine andere Kopie.',
    ],
    [
      'The model gave no usable reply in 3 tries, repeating the same one: it sent broken JSON. Its last reply: "No. It is empty. $&"',
      'Das Modell gab in 3 gleichen Versuchen keine brauchbare Antwort: Es schickte fehlerhaftes JSON. Seine letzte Antwort: „No. It is empty. $&“',
    ],
    [
      '1 von 2 Schritten sind gelungen. „Zeige b.csv“ ist gescheitert: There is no file named b.csv. At hand: a.csv.',
      '1 von 2 Schritten sind gelungen. „Zeige b.csv“ ist gescheitert: Es gibt keine Datei namens b.csv. Vorhanden: a.csv.',
    ],
    ['Failed to fetch. {file} is empty.', 'Failed to fetch. {file} ist leer.'],
    ['TypeError: x is undefined\n  at line 3', 'TypeError: x is undefined\n  at line 3'],
    ['', ''],
  ])('%s', ([message, german]) => {
    expect(phrasebook.translate(message)).toBe(german);
  });
});

test('components and views take all their words from the catalogues', () => {
  const shown = sources.filter(({ fileName }) => /^app.(components|views)/.test(fileName));
  expect(shown.length).toBeGreaterThan(80);
  const messages = shown.flatMap(messagesIn).map(({ text }) => text);
  const words = shown
    .flatMap(wordsInMarkupOf)
    .filter(({ text }) => !NAMES.test(text) && !messages.some((it) => text.startsWith(it)));
  expect(words).toEqual([]);
});

test('the German catalogues have every text, and none that is still English', () => {
  const leavesOf = (texts: unknown, path: string): [string, string][] =>
    typeof texts === 'object' && texts
      ? Object.entries(texts).flatMap(([key, text]) => leavesOf(text, `${path}.${key}`))
      : [[path, String(texts)]];
  const german = new Map(leavesOf([de, LADDER_TEXTS.de], ''));
  const isLeft = ([path, text]: [string, string]) =>
    !german.has(path) || (german.get(path) === text && /[a-z]{2} [a-z]{2}/.test(text));
  expect(leavesOf([en, LADDER_TEXTS.en], '').filter(isLeft)).toEqual([]);
});

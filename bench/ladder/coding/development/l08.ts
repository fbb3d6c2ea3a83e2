import type { Scenario } from '../../scenario.ts';
import { documents, drawn, returns, tests, times } from '../parts.ts';

const WORDS = ['sun', 'rain', 'cloud', 'meadow', 'harbour', 'mountain', 'oak', 'river'];

export const scenario: Scenario = {
  title: { en: 'A text library with its tests', de: 'Eine Textbibliothek mit ihren Tests' },
  draw(dice, language) {
    const [slug, cut, long, counts, common] = [
      dice.pick(['slug', 'to_slug']),
      dice.pick(['shorten', 'clip']),
      dice.pick(['long_words', 'big_words']),
      dice.pick(['word_counts', 'frequencies']),
      dice.pick(['most_common', 'top_word']),
    ];
    const names = [slug, cut, long, counts, common];
    const [joint, width, letters] = [
      dice.pick(['-', '_', '+']),
      dice.whole(12, 24),
      dice.whole(5, 7),
    ];
    const texts = times(4, () => {
      const [tied = '', rival = ''] = dice.some(WORDS);
      const others = WORDS.filter((word) => word !== tied && word !== rival);
      return dice.some([tied, tied.toUpperCase(), rival, rival, ...others]).join(' ');
    });
    const inputs = texts.map((text): [string] => [text]);
    const wordsOf = (text: string) => text.toLowerCase().split(' ');
    const countIn = (text: string, word: string) =>
      wordsOf(text).filter((it) => it === word).length;
    const request = {
      en: `Write a Python module texts.py. Words are separated by single spaces.
1. ${slug}(text) returns the text in lower case, with "${joint}" in place of each space.
2. ${cut}(text) returns a text of up to ${width} characters unchanged, and otherwise its first ${width} characters followed by "...".
3. ${long}(text) returns the list of words with ${letters} or more letters, unchanged and in order, repeats included.
4. ${counts}(text) returns a dict of how often each word occurs, with the words in lower case.
5. ${common}(text) returns the most frequent word in lower case, ignoring case; on a tie, the first in the alphabet.
6. Write test_texts.py, which imports the module, and passes.
7. The tests must fail if any one of the five functions returns something wrong.
8. Describe each function in a sentence in README.md.`,
      de: `Schreib ein Python-Modul texts.py. Wörter sind durch einzelne Leerzeichen getrennt.
1. ${slug}(text) gibt den Text kleingeschrieben zurück, mit "${joint}" statt jedes Leerzeichens.
2. ${cut}(text) gibt einen Text mit bis zu ${width} Zeichen unverändert zurück, sonst seine ersten ${width} Zeichen und dahinter "...".
3. ${long}(text) gibt die Liste der Wörter mit ${letters} oder mehr Buchstaben zurück, unverändert und in ihrer Reihenfolge, samt Wiederholungen.
4. ${counts}(text) gibt ein dict zurück, wie oft jedes Wort vorkommt, mit kleingeschriebenen Wörtern.
5. ${common}(text) gibt das häufigste Wort kleingeschrieben zurück, ohne auf Groß- und Kleinschreibung zu achten; bei Gleichstand das erste im Alphabet.
6. Schreib test_texts.py, das das Modul importiert und besteht.
7. Die Tests müssen fehlschlagen, sobald eine der fünf Funktionen etwas Falsches zurückgibt.
8. Beschreib jede Funktion mit einem Satz in README.md.`,
    };
    return drawn(language, request, [
      returns('texts.py', {
        name: slug,
        inputs,
        truth: (text) => wordsOf(text).join(joint),
        code: `def ${slug}(text):\n    return text.lower().replace(" ", "${joint}")`,
      }),
      returns('texts.py', {
        name: cut,
        inputs: texts.map((text, at) => [text.slice(0, width + 2 - at)]),
        truth: (text) => (text.length > width ? `${text.slice(0, width)}...` : text),
        code: `def ${cut}(text):\n    return text if len(text) <= ${width} else text[:${width}] + "..."`,
      }),
      returns('texts.py', {
        name: long,
        inputs,
        truth: (text) => text.split(' ').filter((word) => word.length >= letters),
        code: `def ${long}(text):\n    return [word for word in text.split() if len(word) >= ${letters}]`,
      }),
      returns('texts.py', {
        name: counts,
        inputs,
        truth: (text) =>
          Object.fromEntries(wordsOf(text).map((word) => [word, countIn(text, word)])),
        code: `import collections\ndef ${counts}(text):\n    return dict(collections.Counter(text.lower().split()))`,
      }),
      returns('texts.py', {
        name: common,
        inputs,
        truth: (text) =>
          wordsOf(text)
            .sort()
            .sort((a, b) => countIn(text, b) - countIn(text, a))[0],
        code: `def ${common}(text):\n    words = text.lower().split()\n    return max(sorted(words), key=words.count)`,
      }),
      ...tests('test_texts.py', {
        module: 'texts.py',
        names,
        truths: [
          `${slug}("A b") == "a${joint}b"`,
          `${cut}("short") == "short"`,
          `${long}("a wonderful day") == ["wonderful"]`,
          `${counts}("a A") == {"a": 2}`,
          `${common}("b a b") == "b"`,
        ],
      }),
      documents('README.md', names),
    ]);
  },
};

import type { Scenario } from '../../scenario.ts';
import { documents, drawn, returns, tests, times } from '../parts.ts';

export const scenario: Scenario = {
  title: {
    en: 'A library for measurements, with its tests',
    de: 'Eine Bibliothek für Messreihen mit ihren Tests',
  },
  draw(dice, language) {
    const [line, cap, peaks, bands, mode] = [
      dice.pick(['as_line', 'joined']),
      dice.pick(['capped', 'limit_all']),
      dice.pick(['peaks', 'high_values']),
      dice.pick(['level_counts', 'split_levels']),
      dice.pick(['usual_value', 'mode_of']),
    ];
    const names = [line, cap, peaks, bands, mode];
    const [joint, most, high] = [
      dice.pick([';', '|', '/']),
      dice.whole(60, 85),
      dice.whole(35, 55),
    ];
    const inputs = times(4, (): [number[]] => {
      const [tied = 0, rival = 0] = [dice.whole(1, 30), dice.whole(87, 99)];
      return [dice.some([tied, tied, rival, rival, most, most + 1, high, high - 1])];
    });
    const countIn = (values: number[], value: number) => values.filter((it) => it === value).length;
    const request = {
      en: `I log noise levels as lists of whole numbers, and need noise.py in Python for them.
1. ${line}(values): one string of all values, with "${joint}" between them and no spaces.
2. ${cap}(values): a list in which every value above ${most} has become ${most}, the rest as they were.
3. ${peaks}(values): a list of the values of at least ${high}, in their original order, duplicates kept.
4. ${bands}(values): a dict with the keys "quiet" and "loud", counting the values below ${high} and all others.
5. ${mode}(values): the value that appears most often; if several do, the smallest of them.
6. I want test_noise.py too, importing noise.py and running through cleanly.
7. Should any of these five give a wrong result, that test file has to fail.
8. In USAGE.md, say in one sentence per function what it is for.`,
      de: `Ich erfasse Lärmpegel als Listen ganzer Zahlen und brauche dafür noise.py in Python.
1. ${line}(values): ein String aus allen Werten, mit "${joint}" dazwischen und ohne Leerzeichen.
2. ${cap}(values): eine Liste, in der jeder Wert über ${most} zu ${most} geworden ist, der Rest wie zuvor.
3. ${peaks}(values): eine Liste der Werte von mindestens ${high}, in der ursprünglichen Abfolge, Doppelte bleiben.
4. ${bands}(values): ein dict mit den Schlüsseln "quiet" und "loud", das die Werte unter ${high} und alle übrigen zählt.
5. ${mode}(values): der Wert, der am öftesten auftritt; sind es mehrere, der kleinste davon.
6. Ich möchte auch test_noise.py, das noise.py importiert und sauber durchläuft.
7. Liefert irgendeine dieser fünf ein falsches Ergebnis, muss diese Testdatei scheitern.
8. Sag in USAGE.md mit einem Satz pro Funktion, wozu sie dient.`,
    };
    return drawn(language, request, [
      returns('noise.py', {
        name: line,
        inputs,
        truth: (values) => values.join(joint),
        code: `def ${line}(values):\n    return "${joint}".join(map(str, values))`,
      }),
      returns('noise.py', {
        name: cap,
        inputs,
        truth: (values) => values.map((value) => Math.min(value, most)),
        code: `def ${cap}(values):\n    return [min(value, ${most}) for value in values]`,
      }),
      returns('noise.py', {
        name: peaks,
        inputs,
        truth: (values) => values.filter((value) => value >= high),
        code: `def ${peaks}(values):\n    return [value for value in values if value >= ${high}]`,
      }),
      returns('noise.py', {
        name: bands,
        inputs: [...inputs, [[high, most]], [[1, 2, 3]]],
        truth: (values) => ({
          quiet: values.filter((it) => it < high).length,
          loud: values.filter((it) => it >= high).length,
        }),
        code: `def ${bands}(values):\n    quiet = sum(value < ${high} for value in values)\n    return {"quiet": quiet, "loud": len(values) - quiet}`,
      }),
      returns('noise.py', {
        name: mode,
        inputs: [...inputs, [[high, most, most]]],
        truth: (values) =>
          values.toSorted((a, b) => countIn(values, b) - countIn(values, a) || a - b)[0],
        code: `def ${mode}(values):\n    return max(sorted(values), key=values.count)`,
      }),
      ...tests('test_noise.py', {
        module: 'noise.py',
        names,
        truths: [
          `${line}([1, 2]) == "1${joint}2"`,
          `${cap}([1, 200]) == [1, ${most}]`,
          `${peaks}([1, 200]) == [200]`,
          `${bands}([1, 200]) == {"quiet": 1, "loud": 1}`,
          `${mode}([3, 2, 3]) == 3`,
        ],
      }),
      documents('USAGE.md', names),
    ]);
  },
};

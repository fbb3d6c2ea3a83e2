/** What a request wants done with code, and whether two pieces of one are about the same work. */
import { CODE } from '../context/file-names.ts';
import { clip } from '../text/words.ts';
import { NONE, type Coaching, type Decision, type Prompt } from './decision.ts';
import { asThemselves, oneOfThese } from './planning.ts';
import { STEP } from './split.ts';

export const SOURCE_AIM = 'source-aim';
export const SAME = 'same';

const LONGEST_REQUEST = 400;
const LONGEST_PIECE = 240;

/** Each with requests that are after it, for an untuned model. */
const EXAMPLES = {
  [NONE]: ['Which club has the most members?', 'Zeig mir, was in der Datei steht'],
  function: ['Add area(w, h), which multiplies them', 'Ergänze eine Funktion fürs Alter'],
  script: ['Write a.py, which counts to ten', 'Ein Skript b.js, das alle Vereine ausgibt'],
  page: ['Make a.html with a button', 'Bau eine Seite b.html mit einem Formular'],
  change: ['It gives 7 and should give 8', 'Korrigiere die Rundung'],
  'change page': ['Make the heading red', 'Der Knopf soll 2 abziehen'],
  run: ['Start it', 'Führ das Skript aus'],
  'run tests': ['Do the tests still pass?', 'Lass die Tests laufen'],
  call: ['What does it give for 3 dogs?', 'Berechne damit den Wert für 12'],
  tests: ['Cover it with a few tests', 'Schreib Unit-Tests dafür'],
  results: ['Put its values for 1 to 9 into a.csv', 'Speichere diese Werte als b.csv'],
  readme: ['Document the functions', 'Schreib eine Anleitung dazu'],
  save: ['Keep that program as a.py', 'Speichere diesen Code als b.js'],
};

export type Aim = keyof typeof EXAMPLES;
export const AIMS = Object.keys(EXAMPLES) as Aim[];

/** A script with the names of its functions, or a page. */
export interface AtHand {
  file: string;
  names: string[];
}

const withoutPrograms = (text: string) =>
  text.replace(CODE, (code) => (code.startsWith('```') ? 'this code' : code));

/**
 * `possible` are the aims that code could carry out. An untuned model gets only those that the
 * request's file names, signatures and calls make `likely`.
 */
export function sourceAim(
  request: string,
  atHand: AtHand[],
  possible: Aim[],
  likely = possible,
): Decision {
  const asked = (text: string): Prompt => ({ evidence: [], task: `Request: ${text}` });
  const coaching: Coaching = {
    instructions: `What is to be done with code? Reply with one of: ${likely.join(', ')}.`,
    examples: [0, 1].flatMap((turn) =>
      likely.map((aim) => ({ prompt: asked(EXAMPLES[aim][turn] ?? ''), reply: aim })),
    ),
  };
  const prompt = asked(clip(withoutPrograms(request), LONGEST_REQUEST));
  const files = atHand.map(({ file, names }) => [file, ...names].join(' '));
  const evidence = [`Code: ${clip(files.join('; '), LONGEST_PIECE) || 'nothing'}`];
  return {
    ...oneOfThese(SOURCE_AIM, prompt, coaching, asThemselves(likely)),
    whenTuned: () =>
      oneOfThese(SOURCE_AIM, { ...prompt, evidence }, coaching, asThemselves(possible)),
  };
}

const pair = (before: string, piece: string): Prompt => ({
  evidence: [`First: ${clip(withoutPrograms(before), LONGEST_PIECE)}`],
  task: `Then: ${clip(withoutPrograms(piece), LONGEST_PIECE)}`,
});

const JOINING: Coaching = {
  instructions: `Are the two about one piece of code? Reply with: ${SAME}. Is the second a task of its own? Reply with: ${STEP}.`,
  examples: [
    { prompt: pair('Write a function that adds', 'save it as a.js'), reply: SAME },
    { prompt: pair('Count the dogs', 'write b.py, which prints hello'), reply: STEP },
    { prompt: pair('Leg ein Modul c.py an', 'area(w, h) liefert die Fläche'), reply: SAME },
    { prompt: pair('Schreib d.py, das bis 9 zählt', 'ergänze legs(dogs)'), reply: STEP },
  ],
};

/**
 * Is the piece a step, or does it name the file for the one before, describe it further, or say what
 * that one announced? An untuned model is asked only where that `isInDoubt`.
 */
export function sourcePart(before: string, piece: string, isInDoubt: boolean): Decision {
  const among = (replies: string[]) =>
    oneOfThese('source-part', pair(before, piece), JOINING, asThemselves(replies));
  return { ...among(isInDoubt ? [STEP, SAME] : [STEP]), whenTuned: () => among([STEP, SAME]) };
}

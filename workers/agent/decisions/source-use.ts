/** Calls of the functions in a source file: to get a value or a table, or to test them. */
import type { ProgramLanguage } from '../../contracts/sandbox.ts';
import type { Situation } from '../context/situation.ts';
import { literalCallsIn } from '../source/calls.ts';
import { definitionsIn, namesIn, signatureOf, withoutDefinitions } from '../source/definitions.ts';
import { glossed } from '../source/german.ts';
import { LANGUAGE_NAMES } from '../source/languages.ts';
import { borrowed, quoted, type Script } from '../source/loading.ts';
import { speaksOf } from '../source/made.ts';
import { dutiesIn, requestBefore, surroundingsOf } from '../source/surroundings.ts';
import { codeIn } from './code-reply.ts';
import { commissioned } from './commission.ts';
import { calling, mistaken, type Coaching, type Decision } from './decision.ts';

export const PRINT = { javascript: 'console.log', python: 'print' };

const definedIn = (code: string) =>
  `Already defined: ${definitionsIn(code).map(signatureOf).join(', ')}`;

/** What follows a program that has left its table in `rows`. The answer shows the file's text. */
const SAVING: Record<ProgramLanguage, (file: string) => string> = {
  javascript: (
    file,
  ) => `const cell = (it) => (/[",\\n]/.test(it) ? '"' + String(it).replaceAll('"', '""') + '"' : it);
const csv = rows.map((row) => row.map(cell).join(',')).join('\\n');
writeFile(${file}, csv + '\\n');
console.log(csv);`,
  python: (file) => `import csv
with open(${file}, "w", newline="") as file:
    csv.writer(file, lineterminator="\\n").writerows(rows)
with open(${file}) as file:
    print(file.read())`,
};

const LEGS = ['Already defined: legs(dogs)'];
const LEG_ROWS: Record<ProgramLanguage, string> = {
  javascript:
    'const rows = [["dogs", "legs"]];\nfor (let dogs = 1; dogs <= 3; dogs++) {\n  rows.push([dogs, legs(dogs)]);\n}',
  python:
    'rows = [["dogs", "legs"]]\nfor dogs in range(1, 4):\n    rows.append([dogs, legs(dogs)])',
};

function coachingFor(language: ProgramLanguage, isTable: boolean): Coaching {
  const [job, task, reply] = isTable
    ? ['fills the list rows', 'Save the legs of 1 to 3 dogs as a.csv.', LEG_ROWS[language]]
    : ['prints the result', 'Run it for 3 dogs.', `${PRINT[language]}(legs(3))`];
  return {
    instructions: `You write ${LANGUAGE_NAMES[language]} that ${job}. Reply with code only.`,
    examples: [{ prompt: { evidence: LEGS, task }, reply }],
  };
}

export interface Use {
  /** The likeliest first. The others count where they are in its language. */
  scripts: [Script, ...Script[]];
  /** The CSV file that is to hold the results. */
  into?: string | undefined;
  isSmall: boolean;
  isFirstTry: boolean;
}

/** A program that has a script's functions at hand. */
export function sourceUse(situation: Situation, use: Use): Decision {
  const { into, isSmall, isFirstTry } = use;
  const [first] = use.scripts;
  const { language } = first;
  const scripts = use.scripts.filter((it) => it.language === language);
  const { request, handed } = situation;
  const names = scripts.flatMap(({ code }) => namesIn(code));
  const before = into === undefined ? undefined : requestBefore(situation);
  const words = [before ?? [], request].flat().join(' ');
  const decision: Decision = {
    name: 'program',
    prompt: {
      evidence: [
        ...scripts.map(({ code }) => definedIn(code)),
        ...handed.map(({ value }) => `The result is ${value}.`),
      ],
      task: isSmall && situation.language === 'de' ? glossed(words, names) : words,
    },
    grammar: null,
    coaching: coachingFor(language, into !== undefined),
    maxTokens: isSmall ? 150 : 700,
    parse(reply) {
      const own = withoutDefinitions(codeIn(reply), names);
      if (!own.includes('('))
        return mistaken('unreadable', `Reply with code that calls ${names.join(' or ')}.`);
      const used = scripts.find(({ code }) => namesIn(code).some((it) => speaksOf(own, it)));
      const lent = borrowed(own, scripts, namesIn(used?.code ?? ''));
      const saving = into === undefined ? '' : SAVING[language](quoted(into));
      const code = [lent, own, saving].filter(Boolean).join('\n');
      return calling('code', { language, code, uses: (used ?? first).file });
    },
  };
  if (!isFirstTry) return decision;
  return commissioned(decision, {
    ...surroundingsOf(situation),
    request,
    before,
    product: { kind: into === undefined ? 'call' : 'rows', language },
    defined: scripts.toReversed().flatMap((it) => dutiesIn(it, situation).map(({ duty }) => duty)),
  });
}

/** A small model cannot tell what a call will give, so it is asked only for the calls. Shown the code, it would copy that. */
export function testCalls(
  { file: subject, code }: Script,
  file: string,
  requests: string[],
): Decision {
  const names = namesIn(code);
  const parse = (reply: string) => {
    const calls = [...new Set(literalCallsIn(reply, names).map(({ text }) => text))];
    return calling('tests', { file, subject, calls, requests });
  };
  return {
    name: 'test-calls',
    prompt: { evidence: [], task: definedIn(code) },
    grammar: null,
    coaching: {
      instructions: 'Give two example calls of each function, one per line.',
      examples: [
        {
          prompt: { evidence: [], task: 'Already defined: area(w, h), shout(text)' },
          reply: 'area(2, 3)\narea(10, 7)\nshout("Good day")\nshout("no")',
        },
      ],
    },
    maxTokens: 40 * names.length + 20,
    parse,
    // Only whole calls are taken.
    parseCutOff: parse,
  };
}

/** The content of a source file: functions, a script or a page. */
import type { ProgramLanguage } from '../../contracts/sandbox.ts';
import type { Situation } from '../context/situation.ts';
import { backgroundOf, plainly, type Brief } from '../source/briefs.ts';
import { parametersOf } from '../source/calls.ts';
import { definitionsIn, signatureOf, withoutUsage } from '../source/definitions.ts';
import { doubtsOn } from '../source/doubts.ts';
import { glossed } from '../source/german.ts';
import { LANGUAGE_NAMES, languageOfFile } from '../source/languages.ts';
import type { Script } from '../source/loading.ts';
import { blocksIn, codeIn, pageIn } from './code-reply.ts';
import { calling, mistaken, type Coaching, type Decision, type Exchange } from './decision.ts';
import { described } from './program.ts';
import { isStillThinking } from './unwrap.ts';

export interface Assignment {
  file: string;
  brief: Brief;
  /** The script that it adds to. */
  extends: Script | null;
  /** Other scripts that it is about. */
  beside: Script[];
  /** A small model gets examples, and German in a gloss. */
  isSmall: boolean;
  /** Whether a doubt sends the code back. Else it becomes a note. */
  mayDoubt: (reply: string) => boolean;
}

/** Without such a word, a file of functions is to do nothing when it is loaded. */
const PRINTING = /\b(?:prints?|s[ck]ript|ausgib\w*|ausgeb\w*|ausgabe)\b/i;

const shown = (task: string, reply: string, ...evidence: string[]): Exchange => ({
  prompt: { evidence, task },
  reply,
});

const AREA = 'Write a function area(w, h) that returns w times h.';
const LEGS = 'Write a function legs(dogs) that returns 4 for each dog.';
const SQUARES =
  'Write a script that prints the area of squares with the sides 1 to 4, one per line.';
const AGES = 'Write a script that prints the total Age in pets.csv.';
const PETS = '("pets.csv") gives dicts with: "Name" (text), "Age" (number)';

/** A small model copies what an example does, so these do next to nothing. */
const EXAMPLES: Record<ProgramLanguage, Record<'function' | 'script' | 'table', Exchange[]>> = {
  javascript: {
    function: [
      shown(AREA, 'function area(w, h) {\n  return w * h;\n}'),
      shown(LEGS, 'function legs(dogs) {\n  return 4 * dogs;\n}'),
    ],
    script: [
      shown(SQUARES, 'for (let side = 1; side <= 4; side++) {\n  console.log(side * side);\n}'),
    ],
    table: [
      shown(
        AGES,
        'let total = 0;\nfor (const row of readTable("pets.csv")) {\n  total += row["Age"];\n}\nconsole.log(total);',
        `readTable${PETS}`,
      ),
    ],
  },
  python: {
    function: [
      shown(AREA, 'def area(w, h):\n    return w * h'),
      shown(LEGS, 'def legs(dogs):\n    return 4 * dogs'),
    ],
    script: [shown(SQUARES, 'for side in range(1, 5):\n    print(side * side)')],
    table: [
      shown(
        AGES,
        'total = 0\nfor row in read_table("pets.csv"):\n    total += row["Age"]\nprint(total)',
        `read_table${PETS}`,
      ),
    ],
  },
};

const PAGE_WITH_STATE = shown(
  'Make a page with an element with the id "size" that starts at 1, and a button with the id "grow" that doubles it.',
  `<p id="size">1</p>
<button id="grow">Grow</button>
<script>
let value = 1;
document.getElementById("grow").onclick = () => {
  value = value * 2;
  document.getElementById("size").textContent = value;
};
</script>`,
);
const PAGE_WITH_FIELD = shown(
  'Make a page with a field with the id "side", and a button with the id "ok" that shows the square in the element "out".',
  `<input id="side">
<button id="ok">OK</button>
<p id="out"></p>
<script>
document.getElementById("ok").onclick = () => {
  const side = Number(document.getElementById("side").value);
  document.getElementById("out").textContent = side * side;
};
</script>`,
);
const PLAIN_PAGE = shown('Make a page with the heading "Hello".', '<h1>Hello</h1>');

function pageCoaching(words: string): Coaching {
  const example = /field|input|select|form\b/i.test(words)
    ? PAGE_WITH_FIELD
    : /button|click/i.test(words)
      ? PAGE_WITH_STATE
      : PLAIN_PAGE;
  return {
    instructions: 'You write one HTML page, with its script inline. Reply with code only.',
    examples: [example],
  };
}

function scriptCoaching(language: ProgramLanguage, kind: keyof typeof EXAMPLES.python): Coaching {
  return {
    instructions: `You write ${LANGUAGE_NAMES[language]}, with no packages. Reply with code only.`,
    examples: EXAMPLES[language][kind],
  };
}

/** A function that came under another name is the one that was asked for, if it is the only one. */
function asAsked(code: string, { signatures }: Brief): string {
  const [[wanted, more], [written, other]] = [signatures, definitionsIn(code)];
  if (!wanted || !written || more || other || written.parameters.includes(written.name))
    return code;
  return code.replace(new RegExp(`(?<![\\w.])${written.name}(?= ?[(=])`, 'g'), wanted.name);
}

export function sourceCode(situation: Situation, assignment: Assignment): Decision {
  const { file, brief, extends: old, beside, isSmall, mayDoubt } = assignment;
  const language = languageOfFile(file);
  const { signatures } = brief;
  const asked = [...backgroundOf(situation), isSmall ? plainly(brief, file) : brief.text].join(' ');
  const isGlossed = isSmall && situation.language === 'de';
  const words = isGlossed ? glossed(asked, signatures.flatMap(parametersOf)) : asked;
  const data = situation.files.filter(({ name }) => asked.includes(name) && !languageOfFile(name));
  const usable = definitionsIn(old?.code ?? '').filter(
    ({ name }) => !isSmall || asked.includes(name),
  );
  const evidence = [
    ...situation.handed.map(({ value }) => `The result is ${value}.`),
    ...usable.map((it) => (isSmall ? `${signatureOf(it)} is already defined.` : it.code)),
    ...(language ? data.map((it) => described(it, language)) : []),
    ...beside.map((it) => `${it.file}:\n${it.code}`),
  ];
  const hasTable = data.some(({ kind }) => kind === 'table');
  const isFunction = signatures.length > 0 || /fun[ck]tion/i.test(brief.text);
  const isLibrary = signatures.length > 0 && !PRINTING.test(brief.text);
  const coaching = language
    ? scriptCoaching(language, hasTable ? 'table' : isFunction ? 'function' : 'script')
    : pageCoaching(words);
  const parse = (reply: string) => {
    const whole = language ? asAsked(codeIn(reply), brief) : pageIn(reply);
    if (isStillThinking(reply) || !(language ? /[(=]/ : /^</).test(whole))
      return mistaken('unreadable', `Reply with the code of ${file}.`);
    const code = isLibrary ? withoutUsage(whole) : whole;
    const [doubt] = doubtsOn(code, brief.text);
    if (doubt && mayDoubt(reply)) return mistaken('bad-input', `${doubt.en} Write it again.`);
    const functions = signatures.map(({ name }) => name);
    return calling('source', { file, code, request: brief.text, functions, adds: old !== null });
  };
  return {
    name: 'source-code',
    prompt: { evidence, task: words },
    grammar: null,
    coaching: isSmall ? coaching : { ...coaching, examples: [] },
    maxTokens: (isSmall ? 250 : 750) * (language ? 1 : 2),
    parse,
    // What ran over was talk, if the code's fence is closed.
    parseCutOff: (reply) =>
      language && blocksIn(reply).length > 0
        ? parse(reply)
        : mistaken('cut-off', 'That was too long. Write shorter code.'),
  };
}

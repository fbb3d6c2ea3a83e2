/** The content of a source file: functions, a script or a page. */
import type { ProgramLanguage } from '../../contracts/sandbox.ts';
import type { Situation } from '../context/situation.ts';
import { backgroundOf, plainly, type Brief } from '../source/briefs.ts';
import { parametersOf } from '../source/calls.ts';
import {
  definitionsIn,
  hasEnded,
  namesIn,
  signatureOf,
  withoutUsage,
} from '../source/definitions.ts';
import { doubtsOn } from '../source/doubts.ts';
import { glossed } from '../source/german.ts';
import { LANGUAGE_NAMES, languageOfFile } from '../source/languages.ts';
import { borrowed, type Script } from '../source/loading.ts';
import { dutiesIn, surroundingsOf } from '../source/surroundings.ts';
import { blocksIn, codeIn, pageIn } from './code-reply.ts';
import { commissioned, SOURCE_CODE, type Commission, type Product } from './commission.ts';
import { calling, mistaken, type Coaching, type Decision, type Exchange } from './decision.ts';
import { described } from './program.ts';
import { isStillThinking } from './unwrap.ts';

export interface Assignment {
  file: string;
  /** A file of functions is to do nothing when it is loaded. */
  kind: 'function' | 'script' | 'page';
  brief: Brief;
  /** The script that it adds to. */
  extends: Script | null;
  /** The function or the whole file that it is to take the place of. */
  old?: string | undefined;
  /** Other scripts, whose functions it may call. */
  beside: Script[];
  /** A small model gets examples, and German in a gloss. */
  isSmall: boolean;
  /** Whether the adapter may write it. After a failure, the base model has other ideas. */
  isFirstTry: boolean;
  /** Whether a doubt sends the code back. Else it becomes a note. */
  mayDoubt: (reply: string) => boolean;
}

const MOST_TOKENS = { function: 200, script: 250, page: 500 };
/** A larger model comments its code, and styles its pages. */
const LARGER = 3;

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

const PAGE_COACHING: Coaching = {
  instructions: 'You write one HTML page, with its script inline. Reply with code only.',
  examples: [
    PAGE_WITH_FIELD,
    PAGE_WITH_STATE,
    shown('Make a page with the heading "Hello".', '<h1>Hello</h1>'),
  ],
};

function scriptCoaching(language: ProgramLanguage, kind: keyof typeof EXAMPLES.python): Coaching {
  return {
    instructions: `You write ${LANGUAGE_NAMES[language]}, with no packages. Reply with code only.`,
    examples: EXAMPLES[language][kind],
  };
}

/** A function that came under another name is the one that was asked for, if it is the only one. */
function asAsked(code: string, { signature }: Brief): string {
  const [written, other] = definitionsIn(code);
  if (!signature || !written || other || written.parameters.includes(written.name)) return code;
  return code.replace(new RegExp(`(?<![\\w.])${written.name}(?= ?[(=])`, 'g'), signature.name);
}

function untunedForm(situation: Situation, assignment: Assignment) {
  const { file, kind, brief, extends: script, old, beside, isSmall } = assignment;
  const language = languageOfFile(file);
  const asked = [...backgroundOf(situation), isSmall ? plainly(brief, file) : brief.text].join(' ');
  const isGlossed = isSmall && situation.language === 'de';
  const parameters = brief.signature ? parametersOf(brief.signature) : [];
  const words = isGlossed ? glossed(asked, parameters) : asked;
  const data = situation.files.filter(({ name }) => asked.includes(name) && !languageOfFile(name));
  const usable = [...(script ? [script] : []), ...beside]
    .flatMap(({ code }) => definitionsIn(code))
    .filter(({ name }) => name !== brief.signature?.name && (!isSmall || asked.includes(name)));
  const evidence = [
    ...situation.handed.map(({ value }) => `The result is ${value}.`),
    ...usable.map((it) => (isSmall ? `${signatureOf(it)} is already defined.` : it.code)),
    ...(language ? data.map((it) => described(it, language)) : []),
  ];
  const hasTable = data.some((it) => it.kind === 'table');
  const coaching = language
    ? scriptCoaching(language, hasTable ? 'table' : kind === 'function' ? kind : 'script')
    : PAGE_COACHING;
  const task = old ? `${old}\n\nChange this code, and reply with all of it. ${words}` : words;
  return {
    prompt: { evidence, task },
    coaching: isSmall && !old ? coaching : { ...coaching, examples: [] },
  };
}

function commissionOf(situation: Situation, assignment: Assignment): Commission | null {
  const { file, kind, brief, extends: script, old, beside } = assignment;
  const [language, signature] = [languageOfFile(file), brief.signature?.text];
  const product: Product | undefined = !language
    ? { kind: 'page' }
    : kind !== 'function'
      ? { kind: 'script', language }
      : signature === undefined
        ? undefined
        : { kind, language, signature };
  const defined = [...(script ? [script] : []), ...beside]
    .flatMap((it) => dutiesIn(it, situation))
    .flatMap(({ name, duty }) => (name === brief.signature?.name ? [] : duty));
  return product
    ? { ...surroundingsOf(situation), product, request: brief.text, defined, old }
    : null;
}

export function sourceCode(situation: Situation, assignment: Assignment): Decision {
  const { file, kind, brief, extends: script, old, beside, isSmall, isFirstTry } = assignment;
  const language = languageOfFile(file);
  const read = (reply: string, mayDoubt: boolean) => {
    const whole = language ? asAsked(codeIn(reply), brief) : pageIn(reply);
    if (isStillThinking(reply) || !(language ? /[(=]/ : /^</).test(whole))
      return mistaken('unreadable', `Reply with the code of ${file}.`);
    const own = kind === 'function' && namesIn(whole).length > 0 ? withoutUsage(whole) : whole;
    const [doubt] = doubtsOn(own, old ? '' : brief.text);
    if (doubt && mayDoubt) return mistaken('bad-input', `${doubt.en} Write it again.`);
    const lent = borrowed(own, beside, namesIn(script?.code ?? ''));
    const opening = language ? `${lent}\n\n` : `<script>\n${lent}\n</script>\n`;
    return calling('source', {
      file,
      code: lent ? opening + own : own,
      request: brief.text,
      functions: brief.signature ? [brief.signature.name] : [],
      adds: script !== null,
      ...(old !== undefined && { replaces: old }),
    });
  };
  const parse = (reply: string) => read(reply, assignment.mayDoubt(reply));
  // What ran over was talk or trial calls, if the fence is closed or the function has ended.
  const isWhole = (reply: string) =>
    blocksIn(reply).length > 0 ||
    (!!brief.signature && hasEnded(codeIn(reply), brief.signature.name));
  const decision: Decision = {
    name: SOURCE_CODE,
    ...untunedForm(situation, assignment),
    grammar: null,
    maxTokens: MOST_TOKENS[kind] * (isSmall ? 1 : LARGER) + Math.ceil((old?.length ?? 0) / 3),
    parse,
    parseCutOff: (reply) =>
      language && isWhole(reply)
        ? parse(reply)
        : mistaken('cut-off', 'That was too long. Write shorter code.'),
  };
  const commission = isFirstTry && commissionOf(situation, assignment);
  // A second opinion from the base model would be the worse one.
  return commission ? commissioned(decision, commission, (reply) => read(reply, false)) : decision;
}

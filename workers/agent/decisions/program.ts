import { choice, literal } from '../../contracts/grammar.ts';
import type { ProgramLanguage } from '../../contracts/sandbox.ts';
import type { Situation } from '../context/situation.ts';
import { strength } from '../context/table-leads.ts';
import { languageNamedIn, languageOfFile } from '../source/languages.ts';
import type { Content } from '../workspace/readers/reader.ts';
import { blocksIn } from './code-reply.ts';
import { constrained } from './constrained.ts';
import { calling, mistaken, requestAlone, type Coaching, type Decision } from './decision.ts';
import { codeSpans } from './spans.ts';
import { findJsonCall, withoutThoughts } from './unwrap.ts';

const MOST_COLUMNS = 20;

interface Source {
  code: string;
  language: ProgramLanguage | undefined;
}

function fenced(text: string): Source | null {
  const [block] = blocksIn(text);
  return block ? { code: block.code, language: block.language } : null;
}

/** The program that the user gave: in a fence, as a named file, or between backticks. */
export function givenProgram({ request, files, named }: Situation): Source | null {
  const script = files.find(({ name }) => named.includes(name) && languageOfFile(name));
  const span = codeSpans(request).find((code) => code.includes('('));
  if (script?.kind === 'document')
    return { code: script.text, language: languageOfFile(script.name) };
  return fenced(request) ?? (span ? { code: span, language: undefined } : null);
}

const NAMING: Coaching = {
  instructions: 'Name the language of the code.',
  examples: [
    { prompt: requestAlone('Run `console.log(1)`'), reply: 'javascript' },
    { prompt: requestAlone('Starte `print(len("ab"))`'), reply: 'python' },
  ],
};

const WRITING: Coaching = {
  instructions:
    'Write a short program that prints the result, in one code block. Python has its standard library only, read_table(name) and read_text(name). JavaScript has readTable(name), readText(name) and writeFile(name, text). There is no network.',
  examples: [
    {
      prompt: { evidence: [], task: 'Request: Rechne mit JavaScript 2 hoch 9 aus' },
      reply: '```javascript\nconsole.log(2 ** 9);\n```',
    },
    {
      prompt: {
        evidence: ['read_table("pets.csv") gives dicts with: "Name" (text), "Age" (number)'],
        task: 'Request: Use Python to find the spread of the ages',
      },
      reply:
        '```python\nimport statistics\nrows = read_table("pets.csv")\nprint(statistics.stdev(row["Age"] for row in rows))\n```',
    },
    {
      prompt: { evidence: [], task: 'Request: In Python, find the square root of 7' },
      reply: '```python\nimport math\nprint(math.sqrt(7))\n```',
    },
  ],
};

const READERS = { javascript: ['readText', 'readTable'], python: ['read_text', 'read_table'] };

export function described(file: Content, language: ProgramLanguage = 'python'): string {
  const [text, table] = READERS[language];
  const name = JSON.stringify(file.name);
  if (file.kind === 'document') return `${text}(${name}) gives a string`;
  const columns = file.table.columns
    .slice(0, MOST_COLUMNS)
    .map(
      (column) =>
        `${JSON.stringify(column.name)} (${column.type === 'date' ? 'ISO text' : column.type})`,
    );
  return `${table}(${name}) gives dicts with: ${columns.join(', ')}`;
}

/** The user's own program runs as it stands. Any other is the planner's to write. */
export function program(situation: Situation): Decision {
  const { request, candidates, named, hinted, offered, hits } = situation;
  const given = givenProgram(situation);
  if (given) {
    const languages = given.language ? [given.language] : ['python', 'javascript'];
    return constrained({
      name: 'program-language',
      prompt: requestAlone(request),
      grammar: choice(languages.map((language) => literal(language, language))),
      coaching: NAMING,
      maxTokens: 8,
      callable: [],
      interpret: ([language]) => calling('code', { language, code: given.code }),
      reminder: `Reply with: ${languages.join(', or with: ')}.`,
    });
  }
  // Shown a file, a small model reads it whether or not the task needs it.
  const touched = [
    ...hinted,
    ...offered.filter((lead) => strength(lead) > 0).map(({ file }) => file.name),
    ...hits.map(({ passage }) => passage.file),
  ];
  const files = candidates.filter(({ name }) =>
    (named.length > 0 ? named : touched).includes(name),
  );
  const asked = languageNamedIn(request);
  return {
    name: 'program',
    prompt: { evidence: files.map((file) => described(file, asked)), task: `Request: ${request}` },
    grammar: null,
    coaching: WRITING,
    maxTokens: 700,
    parse(reply) {
      const source = fenced(withoutThoughts(reply));
      const language = source?.language ?? asked;
      if (source && language) return calling('code', { ...source, language });
      const call = findJsonCall(reply);
      if (call && call !== 'broken' && call.tool === 'code') return calling(call.tool, call.input);
      return mistaken('unreadable', 'Reply with one code block, marked python or javascript.');
    },
  };
}

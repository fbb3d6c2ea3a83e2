import { Type, type Static } from '@sinclair/typebox';
import { answerFrom, type Passage } from '../../contracts/answer.ts';
import { Fault } from '../../contracts/failure.ts';
import { materialOf, type Material } from '../artifacts/material.ts';
import { field } from '../decisions/field.ts';
import { listItems } from '../decisions/list-items.ts';
import { listsIn } from '../decisions/lists.ts';
import { typedTable } from '../tables/grid.ts';
import { allRows, excerpt } from '../tables/table.ts';
import { counted, type Wording } from '../text/language.ts';
import { areAkin, wordsOf } from '../text/words.ts';
import { linesOf } from '../workspace/passages.ts';
import { fileNamed } from './file-lookup.ts';
import { answersSchema, asking } from './job.ts';
import type { Tool, ToolContext } from './tool.ts';

const schema = Type.Object(
  {
    files: Type.Array(Type.String(), { minItems: 1 }),
    fields: Type.Array(Type.String(), { minItems: 1 }),
    answers: answersSchema,
  },
  { additionalProperties: false },
);

type Input = Static<typeof schema>;

/** What the model reads of one document. */
const MOST_CHARACTERS = 900;
const HEAD_LINES = 6;
const MOST_SHOWN = 50;

const HEADINGS = {
  en: { file: 'File', source: 'Source', page: 'page', line: 'line' },
  de: { file: 'Datei', source: 'Fundstelle', page: 'Seite', line: 'Zeile' },
};
const BASIS: Wording<[number]> = {
  en: (files) =>
    `The model picked the values from ${counted(files, 'document', 'documents')}. Each stands word for word at its source.`,
  de: (files) =>
    `Das Modell hat die Werte aus ${counted(files, 'Dokument', 'Dokumenten')} gewählt. Jeder steht wörtlich an seiner Fundstelle.`,
};
const MISSING: Wording<[number]> = {
  en: (count) => `Found no value for ${counted(count, 'cell', 'cells')}.`,
  de: (count) => `Für ${counted(count, 'Zelle', 'Zellen')} fand sich kein Wert.`,
};

/** Of a long document: the lines that name a field and those after them, its head, and its end. */
function linesFor(lines: Passage[], fields: string[]): Passage[] {
  const asked = wordsOf(fields.join(' '));
  const names = ({ text }: Passage) =>
    wordsOf(text).some((word) =>
      asked.some((other) => areAkin(word, other) || (other.length > 3 && word.includes(other))),
    );
  const naming = lines.flatMap((line, at) => (names(line) ? lines.slice(at, at + 2) : []));
  const fromEnds = (some: Passage[]) =>
    some.flatMap((line, at) => [line, some.at(-1 - at) ?? line]);
  const kept = new Set<Passage>();
  let room = MOST_CHARACTERS;
  for (const line of new Set([
    ...lines.slice(0, HEAD_LINES),
    ...fromEnds(naming),
    ...fromEnds(lines),
  ])) {
    if ((room -= line.text.length) < 0) break;
    kept.add(line);
  }
  return lines.filter((line) => kept.has(line));
}

async function documentsOf({ files, fields }: Input, context: ToolContext) {
  const documents = [];
  for (const name of files) {
    const file = await fileNamed(context, name);
    if (file.kind !== 'document') throw new Fault('bad-input', `${name} is not a document.`);
    documents.push({ ...file, lines: linesFor(linesOf(name, file.text), fields) });
  }
  return documents;
}

async function material(input: Input, context: ToolContext): Promise<Material> {
  const { fields, answers = [] } = input;
  const { language } = context;
  const words = HEADINGS[language];
  const documents = await documentsOf(input, context);
  const found = documents.map(({ name, lines }) =>
    fields.map((wanted) => {
      const { value } =
        answers.find(({ about, field }) => about === name && field === wanted) ?? {};
      const holding = lines.filter(({ text }) => value && text.includes(value));
      const isLabelled = ({ text }: Passage) => text.toLowerCase().includes(wanted.toLowerCase());
      const place = holding.find(isLabelled) ?? holding[0];
      return place && value ? { field: wanted, value, place } : null;
    }),
  );
  const rows = found.map((cells, at) => {
    const sources = cells
      .filter((cell) => cell !== null)
      .map(
        ({ field, place: { page, line } }) =>
          `${field}: ${page ? `${words.page} ${page}` : `${words.line} ${line}`}`,
      );
    return [
      documents[at]?.name ?? '',
      ...cells.map((cell) => cell?.value ?? ''),
      sources.join('; '),
    ];
  });
  const usualMark = language === 'de' ? ',' : '.';
  const table = typedTable([words.file, ...fields, words.source], rows, { usualMark });
  const missing = found.flat().filter((cell) => cell === null).length;
  const warnings = [...documents.flatMap((file) => file.warnings), ...table.warnings];
  const answer = answerFrom({
    text: fields.join(', '),
    body: { kind: 'rows', file: words.file, ...excerpt(table, allRows(table), MOST_SHOWN) },
    basis: BASIS[language](documents.length),
    evidence: {
      kind: 'passages',
      passages: [...new Set(found.flat().flatMap((cell) => cell?.place ?? []))],
    },
    notes: [
      ...(missing > 0 ? [MISSING[language](missing)] : []),
      ...new Set(warnings.map((warning) => warning[language]())),
    ],
  });
  return materialOf(answer, { table });
}

/** Named fields of many documents, as one table with their sources. */
export const extractFields: Tool<typeof schema> = {
  name: 'extract',
  actor: 'agent',
  goal: 'extraction',
  schema,
  offers({ documents: { names, isSpokenOf }, subject, absent }) {
    if (names.length === 0 || !listsIn(subject, isSpokenOf ? 1 : 2)) return [];
    const choice = { kind: 'prepare', tool: 'extract', file: null } as const;
    const isLikely = isSpokenOf && listsIn(subject, 2) !== null;
    const clue = { text: `${names.length} documents`, weight: absent.length > 0 ? 50 : 1 };
    return [{ text: 'extract fields', choice, isLikely, clue }];
  },
  prepare: (situation) =>
    listItems(situation, 'extract', (fields) => ({ files: situation.documents.names, fields })),
  ask: (_, question) => field(question.lines, question.field),
  yields: { en: 'fields.csv', de: 'felder.csv' },
  material,
  async run(input, context) {
    if (input.answers) return { kind: 'answer', answer: (await material(input, context)).answer };
    return asking(
      (await documentsOf(input, context)).flatMap(({ name: about, lines }) =>
        input.fields.map((field) => ({ about, field, lines: lines.map(({ text }) => text) })),
      ),
    );
  },
};

import { Type, type Static } from '@sinclair/typebox';
import { answerFrom, type Answer, type Language } from '../../contracts/answer.ts';
import type { ToolResult } from '../../contracts/events.ts';
import { PAGE_BREAK } from '../../contracts/files.ts';
import { materialOf } from '../artifacts/material.ts';
import { prose } from '../decisions/prose.ts';
import type { Wording } from '../text/language.ts';
import { clip } from '../text/words.ts';
import type { Writing } from '../writing/cues.ts';
import { piecesOf, tokensIn } from '../writing/pieces.ts';
import { answersSchema, asking } from './job.ts';
import { sourceFields, sourceText } from './source-text.ts';
import type { Tool, ToolContext } from './tool.ts';

const schema = Type.Object(
  {
    manner: Type.Union([
      Type.Literal('summarise'),
      Type.Literal('translate'),
      Type.Literal('reply'),
    ]),
    request: Type.String(),
    ...sourceFields,
    into: Type.Union([Type.Literal('de'), Type.Literal('en')]),
    /** The context window, in tokens, that the pieces are cut for. */
    window: Type.Integer({ minimum: 1 }),
    answers: answersSchema,
  },
  { additionalProperties: false },
);

type Input = Static<typeof schema>;

/** The planner may have a smaller window than the model in a runtime, and none has less than this. */
const LARGEST_WINDOW = 4096;
/** More parts than these are summarised once more. */
const MOST_PARAGRAPHS = 3;

const HEADLINES: Record<Writing, Wording<[string | undefined]>> = {
  summarise: {
    en: (file) => (file ? `Summary of ${file}:` : 'Summary:'),
    de: (file) => (file ? `Zusammenfassung von ${file}:` : 'Zusammenfassung:'),
  },
  translate: {
    en: (file) => (file ? `Translation of ${file}:` : 'Translation:'),
    de: (file) => (file ? `Übersetzung von ${file}:` : 'Übersetzung:'),
  },
  reply: {
    en: (file) => (file ? `Draft of a reply to ${file}:` : 'Draft of a reply:'),
    de: (file) => (file ? `Entwurf einer Antwort auf ${file}:` : 'Entwurf einer Antwort:'),
  },
};
const BASIS: Wording<[string, number]> = {
  en: (source, pieces) =>
    `The model’s own words, from ${source}${pieces > 1 ? `, read in ${pieces} pieces` : ''}. Code compared only the figures.`,
  de: (source, pieces) =>
    `Eigene Worte des Modells, nach ${source}${pieces > 1 ? `, gelesen in ${pieces} Stücken` : ''}. Code hat nur die Zahlen verglichen.`,
};
const ADDED: Wording<[string]> = {
  en: (figures) => `These figures are not in the source: ${figures}.`,
  de: (figures) => `Diese Zahlen stehen nicht in der Vorlage: ${figures}.`,
};
const LOST: Wording<[string]> = {
  en: (figures) => `These figures of the source are missing: ${figures}.`,
  de: (figures) => `Diese Zahlen der Vorlage fehlen: ${figures}.`,
};

const windowOf = ({ window }: Input) => Math.min(window, LARGEST_WINDOW);

/** A translation needs room for as much again, and more. */
const cut = (text: string, input: Input) =>
  piecesOf(
    text.replaceAll(PAGE_BREAK, '\n\n'),
    windowOf(input) / (input.manner === 'translate' ? 8 : 4),
  ).filter((piece) => piece.trim() !== '');

function tokensFor(manner: Writing, text: string, input: Input): number {
  if (manner === 'translate') return Math.ceil(tokensIn(text) * 2) + 16;
  const window = windowOf(input);
  return Math.ceil(manner === 'reply' ? Math.min(window / 3, 600) : Math.min(window / 12, 200));
}

/** Of a text that is too long to be answered at once, the parts are summarised first. */
function askingFor(pieces: string[], { manner }: Input): ToolResult {
  const field = manner === 'reply' && pieces.length > 1 ? 'summarise' : manner;
  return asking(
    pieces.map((piece, at) => ({
      about: `${at + 1}/${pieces.length}`,
      field,
      lines: [piece.trim()],
    })),
  );
}

/** Those of `text` that `other` lacks, whichever way it groups digits. The numbers of a list do not count. */
function figuresOnlyIn(text: string, other: string): string {
  const figures = (it: string) =>
    it.replace(/^[ \t]*\d+[.)] /gm, '').match(/\d+(?:[.,]\d+)*/g) ?? [];
  const bare = (figure: string) => figure.replace(/\D/g, '').replace(/^0+/, '');
  const known = new Set(figures(other).flatMap((it) => [it, ...it.split(/\D/)].map(bare)));
  const isKnown = (it: string) => known.has(bare(it));
  const unknown = figures(text).filter((it) => !isKnown(it) && !it.split(/\D/).every(isKnown));
  return clip([...new Set(unknown)].join(', '), 120);
}

const valuesOf = ({ answers = [] }: Input) => answers.map(({ value = '' }) => value);

/** A summary takes at most a third of a piece, so each round has at most a third of the questions. */
function grouped(input: Input): string[] {
  const notes = valuesOf(input);
  const size = Math.max(Math.floor(windowOf(input) / 4 / tokensFor('summarise', '', input)), 3);
  return Array.from({ length: Math.ceil(notes.length / size) }, (_, at) =>
    notes.slice(at * size, (at + 1) * size).join('\n\n'),
  );
}

async function answerOf(input: Input, context: ToolContext): Promise<Answer> {
  const { manner, request, file } = input;
  const language: Language = context.language;
  const source = await sourceText(input, context);
  const pieces = cut(source.text, input);
  // A translation keeps the gaps that its pieces were cut at.
  const gapAfter = (at: number) =>
    manner === 'translate' ? (/\s*$/.exec(pieces[at] ?? '')?.[0] ?? '') : '\n\n';
  const text = valuesOf(input)
    .map((value, at) => value + gapAfter(at))
    .join('')
    .trim();
  const added = figuresOnlyIn(text, `${source.text}\n${request}`);
  const lost = manner === 'translate' && figuresOnlyIn(source.text, text);
  return answerFrom({
    text: HEADLINES[manner][language](file),
    body: { kind: 'text', text },
    basis: BASIS[language](source.name, pieces.length),
    grounded: false,
    notes: [
      ...(added ? [ADDED[language](added)] : []),
      ...(lost ? [LOST[language](lost)] : []),
      ...source.notes,
    ],
  });
}

/** A summary, a translation or a reply, which the model writes piece by piece. */
export const compose: Tool<typeof schema> = {
  name: 'compose',
  actor: 'agent',
  schema,
  offers: () => [],
  ask(input, { field, lines: [text = ''] }, situation) {
    const manner = field === 'summarise' ? field : input.manner;
    const maxTokens = tokensFor(manner, text, input);
    return prose({ ...input, manner, text, maxTokens }, situation);
  },
  material: async (input, context) => materialOf(await answerOf(input, context)),
  async run(input, context) {
    const { manner, answers } = input;
    if (!answers) return askingFor(cut((await sourceText(input, context)).text, input), input);
    const isUnfinished = manner === 'reply' || answers.length > MOST_PARAGRAPHS;
    if (answers[0]?.field === 'summarise' && isUnfinished) return askingFor(grouped(input), input);
    return { kind: 'answer', answer: await answerOf(input, context) };
  },
};

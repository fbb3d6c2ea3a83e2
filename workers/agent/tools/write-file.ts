import { Type } from '@sinclair/typebox';
import { answerFrom, type Answer, type Language } from '../../contracts/answer.ts';
import { Fault } from '../../contracts/failure.ts';
import { baseName, extensionOf } from '../../contracts/files.ts';
import { remembered } from '../aams/recall.ts';
import { draftOf, materialOf, proseOf, type Draft, type Material } from '../artifacts/material.ts';
import { TAKEN, WROTE } from '../artifacts/wording.ts';
import { isWritable, render } from '../artifacts/writers/writers.ts';
import { fileText } from '../decisions/file-text.ts';
import { quotedSpans } from '../decisions/spans.ts';
import type { Tool } from './tool.ts';

const schema = Type.Object(
  {
    file: Type.String(),
    /** Markdown or, for a page, HTML. Left out, the file gets the task's result so far. */
    text: Type.Optional(Type.String()),
    /** The remembered entries that the model saw as it wrote the text. */
    recalled: Type.Optional(Type.Array(Type.String())),
  },
  { additionalProperties: false },
);

const UNNAMED = { en: 'note.md', de: 'notiz.md' };
const CHECKED = {
  en: 'The file was opened again and compared.',
  de: 'Die Datei wurde erneut geöffnet und verglichen.',
};
const OWN_WORDS = {
  en: 'The model chose the text; nothing checked it.',
  de: 'Den Text hat das Modell gewählt; er ist ungeprüft.',
};
const SHOWN_CHARACTERS = 2000;
const START_ONLY = {
  en: 'Only the start of the file is shown.',
  de: 'Gezeigt wird nur der Anfang der Datei.',
};

const takesProse = (file: string) =>
  isWritable(file) && !['svg', 'png', 'zip', 'xlsx'].includes(extensionOf(file));

function ownWords(text: string, file: string, language: Language): Material {
  const body = { kind: 'text', text } as const;
  const answer = answerFrom({ text: '', body, basis: OWN_WORDS[language], grounded: false });
  const isPage = /\.html?$/i.test(file) && /^\s*<[!a-z]/i.test(text);
  return materialOf(answer, { markup: isPage ? 'html' : 'markdown' });
}

/** What the chat shows of the file: its table, or the start of its text. */
function shownOf(draft: Draft): Pick<Answer, 'body' | 'notes'> {
  const { table, answer, language } = draft;
  if (table && answer.body) return { body: answer.body, notes: [] };
  const text = proseOf(draft);
  return {
    body: { kind: 'text', text: text.slice(0, SHOWN_CHARACTERS).toWellFormed().trimEnd() },
    notes: text.length > SHOWN_CHARACTERS ? [START_ONLY[language]] : [],
  };
}

export const writeFile: Tool<typeof schema> = {
  name: 'write',
  actor: 'agent',
  schema,
  offers({ absent, named, language, request, documents }) {
    // A table of documents cannot be written by a model that has not read them.
    const isFree = (file: string) =>
      takesProse(file) && !(documents.isSpokenOf && /\.[ct]sv$/i.test(file));
    const fallback = named.map(baseName).find(takesProse) ?? UNNAMED[language];
    return (absent.length > 0 ? absent.filter(isFree) : [fallback]).map((file) => ({
      text: `write ${file}`,
      choice: { kind: 'prepare', tool: 'write', file },
      clue: absent.includes(file)
        ? { text: 'new', weight: quotedSpans(request).length > 0 ? 100 : 0 }
        : undefined,
    }));
  },
  prepare: fileText,
  async run({ file, text, recalled = [] }, { keepFile, memory, language, finding }) {
    const material = text === undefined ? await finding() : ownWords(text, file, language);
    if (!material || !proseOf(material).trim())
      throw new Fault('bad-input', `There is no text for ${file}.`);
    const draft = draftOf(material, file, language);
    const stored = await keepFile(file, await render(draft), draft.title);
    const { body, notes } = shownOf(draft);
    const entries = memory.entries.flatMap((it) =>
      recalled.includes(it.id) ? remembered(it) : [],
    );
    const answer = answerFrom({
      ...material.answer,
      ...(entries.length > 0 && { evidence: { kind: 'memories', entries } }),
      text: WROTE[language](stored.name),
      body,
      basis: `${material.answer.basis} ${CHECKED[language]}`,
      notes: [
        ...notes,
        ...(stored.name === file ? [] : [TAKEN[language](file)]),
        ...material.answer.notes,
      ],
    });
    return { kind: 'written', file: stored.name, requested: file, sha256: stored.sha256, answer };
  },
};

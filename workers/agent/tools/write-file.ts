import { Type } from '@sinclair/typebox';
import Papa from 'papaparse';
import { answerFrom, type Answer } from '../../contracts/answer.ts';
import { Fault } from '../../contracts/failure.ts';
import { isTextFileName, TEXT_EXTENSIONS } from '../context/file-names.ts';
import { fileText } from '../decisions/file-text.ts';
import { quotedSpans } from '../decisions/spans.ts';
import type { Wording } from '../text/language.ts';
import type { Tool } from './tool.ts';

const schema = Type.Object(
  {
    file: Type.String(),
    /** Left out, the file gets the task's result so far. */
    text: Type.Optional(Type.String()),
  },
  { additionalProperties: false },
);

const UNNAMED = { en: 'note.md', de: 'notiz.md' };
const WROTE: Wording<[string]> = {
  en: (file) => `Wrote ${file}:`,
  de: (file) => `${file} geschrieben:`,
};
const CHECKED = {
  en: 'The file was read back and compared.',
  de: 'Die Datei wurde erneut gelesen und verglichen.',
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
const TAKEN: Wording<[string]> = {
  en: (file) => `${file} already exists and was left as it is.`,
  de: (file) => `${file} gibt es schon; die Datei blieb unverändert.`,
};

function asJson({ text, value, body }: Answer): string {
  if (body?.kind !== 'rows')
    return JSON.stringify({ answer: value ?? (body?.kind === 'text' ? body.text : text) });
  const recordOf = (cells: string[]) =>
    Object.fromEntries(body.columns.map((name, at) => [name, cells[at]]));
  return JSON.stringify(
    body.rows.map(({ cells }) => recordOf(cells)),
    null,
    2,
  );
}

/** What a file holds must not become markup. */
function asPage(text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<!doctype html>\n<meta charset="utf-8">\n<pre>${escaped}</pre>`;
}

function render(answer: Answer, file: string): string {
  if (/\.json$/i.test(file)) return asJson(answer);
  return /\.html$/i.test(file) ? asPage(asText(answer, file)) : asText(answer, file);
}

function asText({ text, body }: Answer, file: string): string {
  if (body?.kind === 'text') return body.text;
  if (body?.kind === 'passages') return body.passages.map((passage) => passage.text).join('\n');
  if (body?.kind !== 'rows') return text;
  return Papa.unparse([body.columns, ...body.rows.map((row) => row.cells)], {
    delimiter: /\.tsv$/i.test(file) ? '\t' : ',',
    newline: '\n',
  });
}

/** A spreadsheet would run a cell that starts like a formula. A signed number is none. */
function withoutFormulas(text: string, file: string): string {
  if (!/\.[ct]sv$/i.test(file)) return text;
  return text.replace(/((?:^|[,;\t])"?)([=@]|[-+](?![\d.,]*(?:[,;\t"]|$)))/gm, "$1'$2");
}

export const writeFile: Tool<typeof schema> = {
  name: 'write',
  actor: 'agent',
  schema,
  offers({ absent, named, language, request }) {
    const fallback =
      named.find((file) => isTextFileName(file) && !file.includes('/')) ?? UNNAMED[language];
    return (absent.length > 0 ? absent : [fallback]).map((file) => ({
      text: `write ${file}`,
      choice: { kind: 'prepare', tool: 'write', file },
      clue: absent.includes(file)
        ? { text: 'new', weight: quotedSpans(request).length > 0 ? 100 : 0 }
        : undefined,
    }));
  },
  prepare: fileText,
  async run({ file, text }, { workspace, language, finding }) {
    if (!isTextFileName(file)) {
      const allowed = TEXT_EXTENSIONS.join(', ');
      throw new Fault('bad-input', `Cannot write ${file}: Loupe writes text files (${allowed}).`);
    }
    const source = text === undefined ? finding : null;
    const given = source ? render(source, file) : text;
    if (!given?.trim()) throw new Fault('bad-input', `There is no text for ${file}.`);
    const content = withoutFormulas(given, file).replace(/\n?$/, '\n');
    const stored = await workspace.create(file, new TextEncoder().encode(content));
    const answer = answerFrom({
      text: WROTE[language](stored.name),
      value: source?.value ?? null,
      body: { kind: 'text', text: content.slice(0, SHOWN_CHARACTERS).toWellFormed().trimEnd() },
      basis: `${source?.basis ?? OWN_WORDS[language]} ${CHECKED[language]}`,
      evidence: source?.evidence ?? null,
      grounded: source?.grounded ?? false,
      notes: [
        ...(content.length > SHOWN_CHARACTERS ? [START_ONLY[language]] : []),
        ...(stored.name === file ? [] : [TAKEN[language](file)]),
        ...(source?.notes ?? []),
      ],
    });
    return { kind: 'written', file: stored.name, requested: file, sha256: stored.sha256, answer };
  },
};

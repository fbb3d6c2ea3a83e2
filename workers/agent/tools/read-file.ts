import { Type } from '@sinclair/typebox';
import { answerFrom, type Answer, type Language } from '../../contracts/answer.ts';
import { Fault } from '../../contracts/failure.ts';
import { PAGE_BREAK } from '../../contracts/files.ts';
import { materialOf } from '../artifacts/material.ts';
import { rowsAt } from '../tables/derive.ts';
import { allRows, excerpt } from '../tables/table.ts';
import { counted, type Wording } from '../text/language.ts';
import { numbersIn } from '../text/numbers.ts';
import type { Content } from '../workspace/readers/reader.ts';
import { fileNamed } from './file-lookup.ts';
import type { Tool } from './tool.ts';

const ROWS_A_PAGE = 50;
const CHARACTERS_A_PAGE = 4000;

const schema = Type.Object(
  { file: Type.String(), page: Type.Optional(Type.Integer({ minimum: 1 })) },
  { additionalProperties: false },
);

const TABLE: Wording<[string, number, number]> = {
  en: (file, rows, columns) =>
    `${file} has ${counted(rows, 'row', 'rows')} and ${counted(columns, 'column', 'columns')}:`,
  de: (file, rows, columns) =>
    `${file} hat ${counted(rows, 'Zeile', 'Zeilen')} und ${counted(columns, 'Spalte', 'Spalten')}:`,
};
const DOCUMENT: Wording<[string]> = {
  en: (file) => `${file} says:`,
  de: (file) => `In ${file} steht:`,
};
const BASIS: Wording<[string]> = {
  en: (file) => `Read straight from ${file}.`,
  de: (file) => `Direkt aus ${file} gelesen.`,
};
const PAGED: Wording<[number, number]> = {
  en: (page, pages) => `This is page ${page} of ${pages}. Name the file and a page to see another.`,
  de: (page, pages) => `Das ist Seite ${page} von ${pages}. Nenne Datei und Seite für eine andere.`,
};

/** A document's own pages, where it has some. */
function pagesOf(text: string): string[] {
  if (text.endsWith(PAGE_BREAK)) return text.split(PAGE_BREAK).slice(0, -1);
  return text.match(new RegExp(`[^]{1,${CHARACTERS_A_PAGE}}`, 'g')) ?? [];
}

function pageCount(file: Content): number {
  if (file.kind === 'document') return pagesOf(file.text).length;
  return Math.max(Math.ceil(file.table.rowCount / ROWS_A_PAGE), 1);
}

/** With `span` Infinity, page 1 is the whole file. */
function pageOf(file: Content, page: number, span: number, language: Language): Answer {
  const basis = BASIS[language](file.name);
  if (file.kind === 'document') {
    const text = pagesOf(file.text)
      .slice(page - 1)
      .slice(0, span)
      .join('');
    const body = { kind: 'text', text: text.toWellFormed().trimEnd() } as const;
    return answerFrom({
      text: DOCUMENT[language](file.name),
      body,
      basis,
      notes: file.warnings.map((warning) => warning[language]()),
    });
  }
  const { table } = file;
  const rows = excerpt(table, allRows(table).slice((page - 1) * ROWS_A_PAGE), span * ROWS_A_PAGE);
  return answerFrom({
    text: TABLE[language](file.name, table.rowCount, table.columns.length),
    body: { kind: 'rows', file: file.name, ...rows, total: table.rowCount },
    basis,
    notes: table.warnings.map((warning) => warning[language]()),
  });
}

export const readFile: Tool<typeof schema> = {
  name: 'read',
  actor: 'agent',
  schema,
  offers({ candidates, named, hinted, subject, language }) {
    const spoken = numbersIn(subject, language).map(({ plain }) => Number(plain));
    return candidates
      .filter((file) => named.length === 0 || named.includes(file.name))
      .flatMap((file) => {
        const count = spoken.length > 0 ? pageCount(file) : 1;
        const pages = spoken.filter((n) => Number.isInteger(n) && n > 1 && n <= count);
        return [1, ...pages].map((page) => ({
          text: page === 1 ? `read ${file.name}` : `read page ${page} of ${file.name}`,
          choice: { kind: 'call', tool: 'read', input: { file: file.name, page } },
          clue:
            [...named, ...hinted].includes(file.name) && page === (pages[0] ?? 1)
              ? { text: 'named', weight: 0 }
              : undefined,
        }));
      });
  },
  async run({ file: name, page = 1 }, context) {
    const file = await fileNamed(context, name);
    const pages = pageCount(file);
    if (page > pages) throw new Fault('bad-input', `${name} ends with page ${pages}.`);
    const answer = pageOf(file, page, 1, context.language);
    if (pages === 1) return { kind: 'answer', answer };
    const notes = [PAGED[context.language](page, pages), ...answer.notes];
    return { kind: 'answer', answer: { ...answer, notes, abridged: true } };
  },
  async material({ file: name, page = 1 }, context) {
    const file = await fileNamed(context, name);
    const span = page === 1 ? Infinity : 1;
    if (file.kind === 'document') return materialOf(pageOf(file, page, span, context.language));
    const rows = allRows(file.table)
      .slice((page - 1) * ROWS_A_PAGE)
      .slice(0, span * ROWS_A_PAGE);
    return materialOf(pageOf(file, page, 1, context.language), { table: rowsAt(file.table, rows) });
  },
};

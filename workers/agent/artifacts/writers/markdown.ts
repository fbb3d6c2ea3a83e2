import { lexer, type Tokens } from 'marked';
import type { Table } from '../../tables/table.ts';
import { oneLine } from '../../text/words.ts';
import { footnotesOf, partsOf, proseOf, type Draft } from '../material.ts';
import { decode, encode, hasInOrder, type Writer } from './writer.ts';

const asCell = (text: string) => oneLine(text).replace(/[\\`*_[\]<|~&]/g, '\\$&');

/** Tags would run in some viewers, and pictures would be fetched. */
const inert = (text: string) => text.replace(/(?<!\\)(\\*)(<(?=[a-z/!?])|!(?=\[))/gi, '$1$1\\$2');

function tableOf({ columns, rowCount }: Table): string {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  return [
    line(columns.map(({ name }) => asCell(name))),
    line(columns.map(({ type }) => (type === 'number' ? '---:' : '---'))),
    ...Array.from({ length: rowCount }, (_, row) =>
      line(columns.map(({ cells }) => asCell(cells[row] ?? ''))),
    ),
  ].join('\n');
}

/** Words from a file must not open a heading or a list of the report. */
const asLines = (text: string) =>
  text
    .split('\n')
    .map((line) => asCell(line).replace(/^[#>=+-]/, '\\$&'))
    .join('\n');

function sectionOf(section: Draft): string[] {
  const { table, title, markup } = section;
  const prose = proseOf(section);
  const words = markup === 'markdown' ? inert(prose).replace(/^#{1,2} /gm, '### ') : asLines(prose);
  const body = table ? tableOf(table) : words;
  return [`## ${asCell(title)}`, body, ...footnotesOf(section).map(asCell)];
}

const hasShape = (read: Tokens.Table, { rowCount, columns }: Table) =>
  read.rows.length === rowCount && read.header.length === columns.length;

function textOf(draft: Draft): string {
  const { table, title } = draft;
  if (draft.sections)
    return [`# ${asCell(title)}`, ...partsOf(draft).flatMap(sectionOf)].join('\n\n');
  if (!table) return inert(proseOf(draft));
  return [`# ${asCell(title)}`, tableOf(table), ...footnotesOf(draft).map(asCell)].join('\n\n');
}

export const markdown: Writer = {
  write: (draft) => encode(textOf(draft)),
  holds(bytes, draft) {
    const text = decode(bytes);
    const tokens = lexer(text);
    const read = tokens.filter((token): token is Tokens.Table => token.type === 'table');
    const tables = partsOf(draft).flatMap(({ table }) => table ?? []);
    return (
      tables.every((table) => read.some((token) => hasShape(token, table))) &&
      (!draft.sections || hasInOrder(text, partsOf(draft).flatMap(sectionOf))) &&
      tokens.length > 0 &&
      tokens.every(({ type }) => type !== 'html')
    );
  },
};

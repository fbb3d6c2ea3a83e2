import { lexer, type Tokens } from 'marked';
import type { Table } from '../../tables/table.ts';
import { oneLine } from '../../text/words.ts';
import { footnotesOf, proseOf, type Draft } from '../material.ts';
import { decode, encode, type Writer } from './writer.ts';

const asCell = (text: string) => oneLine(text).replace(/[\\`*_[\]<|~&]/g, '\\$&');

/** Tags would run in some viewers, and pictures would be fetched. */
const inert = (text: string) => text.replace(/(\\*)(<(?=[a-z/!?])|!(?=\[))/gi, '$1$1\\$2');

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

function textOf(draft: Draft): string {
  const { table, title } = draft;
  if (!table) return inert(proseOf(draft));
  return [`# ${asCell(title)}`, tableOf(table), ...footnotesOf(draft).map(asCell)].join('\n\n');
}

export const markdown: Writer = {
  write: (draft) => encode(textOf(draft)),
  holds(bytes, { table }) {
    const tokens = lexer(decode(bytes));
    const read = tokens.find((token): token is Tokens.Table => token.type === 'table');
    return table
      ? read?.rows.length === table.rowCount && read.header.length === table.columns.length
      : tokens.length > 0 && tokens.every(({ type }) => type !== 'html');
  },
};

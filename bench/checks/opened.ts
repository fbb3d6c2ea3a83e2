/** A file that a task left, as a reader sees it. None of the agent's own readers is used. */
import { unzipSync } from 'fflate';
import { convert } from 'html-to-text';
import mammoth from 'mammoth';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';

export interface Opened {
  /** A paragraph, or a row of a table, is one line. */
  lines: string[];
  /** Of each drawn chart, its labels in order. */
  charts: string[][];
  /** Pictures, whose labels cannot be read. */
  pictures: number;
}

const SVG = /<svg[^]*?<\/svg>/g;

const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
const ofLines = (lines: string[]): Opened => ({ lines, charts: [], pictures: 0 });

function textOf(html: string): string {
  const selectors = ['tr', 'table'].map((selector) => ({ selector, format: 'block' }));
  return convert(html.replace(/<\/(?:t[dh]|small)>/g, ' | $&'), { wordwrap: false, selectors });
}

function openPage(source: string): Opened {
  const page = source.replace(/<(script|style)\b[^]*?<\/\1>/g, '');
  const labelsOf = (svg: string) => (svg.match(/<text[^]*?<\/text>/g) ?? []).map(textOf);
  return {
    lines: textOf(page.replace(SVG, '')).split('\n'),
    charts: (page.match(SVG) ?? []).map(labelsOf),
    pictures: page.split('<img').length - 1,
  };
}

async function openWord(bytes: Uint8Array): Promise<Opened> {
  const { buffer } = new Uint8Array(bytes);
  // Mammoth looks for the first in a browser, and for the second in Node.
  const input = { arrayBuffer: buffer, buffer };
  const { value } = await mammoth.convertToHtml(input);
  // Each cell holds a paragraph, which would break its row.
  return openPage(value.replace(/<table>[^]*?<\/table>/g, (it) => it.replace(/<\/?p>/g, '')));
}

async function openWorkbook(bytes: Uint8Array): Promise<Opened> {
  const sheets = await readWorkbook(new Uint8Array(bytes).buffer);
  const spelled = (cell: unknown) =>
    cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell);
  const rows = sheets.flatMap(({ data }) => data);
  return ofLines(
    rows.map((row) => row.flatMap((it) => (it === null ? [] : spelled(it))).join(' | ')),
  );
}

async function openArchive(bytes: Uint8Array): Promise<Opened> {
  const members = Object.entries(unzipSync(bytes));
  const all = await Promise.all(members.map(([name, content]) => open(name, content)));
  return {
    lines: [...members.map(([name]) => name), ...all.flatMap(({ lines }) => lines)],
    charts: all.flatMap(({ charts }) => charts),
    pictures: all.reduce((sum, { pictures }) => sum + pictures, 0),
  };
}

function openTable(bytes: Uint8Array): Opened {
  const { data } = Papa.parse<string[]>(decode(bytes), { skipEmptyLines: true });
  return ofLines(data.map((row) => row.join(' | ')));
}

const OPENERS: Record<string, (bytes: Uint8Array) => Opened | Promise<Opened>> = {
  csv: openTable,
  tsv: openTable,
  docx: openWord,
  xlsx: openWorkbook,
  zip: openArchive,
  html: (bytes) => openPage(decode(bytes)),
  svg: (bytes) => openPage(decode(bytes)),
  png: () => ({ ...ofLines([]), pictures: 1 }),
};

/** A file that is not what its ending says holds nothing. */
export async function open(name: string, bytes: Uint8Array): Promise<Opened> {
  const opener = OPENERS[name.toLowerCase().split('.').at(-1) ?? ''];
  try {
    return opener ? await opener(bytes) : ofLines(decode(bytes).split('\n'));
  } catch {
    return ofLines([]);
  }
}

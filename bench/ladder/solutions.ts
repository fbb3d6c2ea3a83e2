/** Makers of the answers and files of a right delivery. None of the agent's own writers is used. */
import Papa from 'papaparse';
import type { Fact, Term } from '../checks/facts.ts';

/** A paragraph, a table, or a chart of names and figures. */
export type Block = string | Fact[] | { chart: Fact[] };

const ONE_PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/** Of several spellings, the first. */
const spelled = (term: Term) => String(term).replace(/\|.*/, '');
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const tagged = (tag: string, inner: string[]) => inner.map((it) => `<${tag}>${it}</${tag}>`);
const cellsOf = (row: Fact) => row.map((term) => escaped(spelled(term)));
const isChart = (block: Block) => typeof block === 'object' && 'chart' in block;

/** A table as an answer shows it. */
export const tableText = (rows: Fact[]) =>
  rows.map((row) => row.map(spelled).join(' | ')).join('\n');

function textOf(block: Block): string {
  if (typeof block === 'string') return block;
  return tableText(isChart(block) ? block.chart : block);
}

function markupOf(block: Block): string {
  if (typeof block === 'string') return `<p>${escaped(block)}</p>`;
  if (isChart(block)) {
    const labels = tagged('text', block.chart.flatMap(cellsOf));
    return `<svg xmlns="http://www.w3.org/2000/svg">${labels.join('')}</svg>`;
  }
  const rows = block.map((row) => tagged('td', cellsOf(row)).join(''));
  return `<table>${tagged('tr', rows).join('')}</table>`;
}

export const textFile = (text: string) => new TextEncoder().encode(text);
export const csvFile = (rows: Fact[]) => textFile(Papa.unparse(rows.map((it) => it.map(spelled))));
export const markdownFile = (...blocks: Block[]) => textFile(blocks.map(textOf).join('\n\n'));
export const svgFile = (chart: Fact[]) => textFile(markupOf({ chart }));
export const htmlFile = (...blocks: Block[]) =>
  textFile(`<!doctype html>\n${blocks.map(markupOf).join('\n')}`);

export async function xlsxFile(rows: Fact[]): Promise<Uint8Array> {
  const { default: writeWorkbook } = await import('write-excel-file/universal');
  const cells = rows.map((row) => row.map((it) => (typeof it === 'number' ? it : spelled(it))));
  return new Uint8Array(await (await writeWorkbook(cells).toBlob()).arrayBuffer());
}

/** A chart is a picture with its figures below. */
export async function docxFile(...blocks: Block[]): Promise<Uint8Array> {
  const { Document, ImageRun, Packer, Paragraph } = await import('docx');
  const picture = () =>
    new ImageRun({
      type: 'png',
      data: Uint8Array.from(atob(ONE_PIXEL), (it) => it.charCodeAt(0)),
      transformation: { width: 1, height: 1 },
    });
  const children = blocks.flatMap((block) => [
    ...(isChart(block) ? [new Paragraph({ children: [picture()] })] : []),
    ...textOf(block)
      .split('\n')
      .map((line) => new Paragraph(line)),
  ]);
  return new Uint8Array(await Packer.toArrayBuffer(new Document({ sections: [{ children }] })));
}

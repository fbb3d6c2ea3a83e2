import { Document, ImageRun, Packer, Paragraph, Table, TableCell, TableRow, TextRun } from 'docx';
import { isNumeric } from '../../tables/quantities.ts';
import { docxText } from '../../workspace/readers/docx.ts';
import {
  blocksOf,
  headingBlock,
  sectionBlocks,
  textsIn,
  titled,
  type Block,
  type Span,
} from '../blocks.ts';
import { chartOf } from '../charts/chart.ts';
import { footnotesOf, partsOf, type Draft } from '../material.ts';
import { checkSize, hasInOrder, printable, type Writer } from './writer.ts';

const MOST_CELLS = 20_000;
const [ACCENT, MUTED] = ['0D6B62', '5D6561'];
/** Of an A4 page within its margins, in twentieths of a point and in pixels. */
const WIDTH = { twips: 9026, pixels: 600 };
const HEADINGS = ['Heading1', 'Heading2', 'Heading3'] as const;

const runsOf = (spans: Span[]) =>
  spans.flatMap(({ text, style }) =>
    printable(text)
      .split('\n')
      .map(
        (line, at) =>
          new TextRun({
            text: line,
            break: Math.min(at, 1),
            ...(style &&
              { strong: { bold: true }, em: { italics: true }, code: { font: 'Consolas' } }[style]),
          }),
      ),
  );

function tableOf([headings = [], ...rows]: string[][]): Table {
  const columns = headings.map((_, at) => rows.slice(0, 200).map((row) => row[at] ?? ''));
  const shares = columns.map((cells, at) =>
    Math.min(Math.max(...[headings[at] ?? '', ...cells].map(({ length }) => length)) + 3, 40),
  );
  const whole = shares.reduce((sum, share) => sum + share, 0);
  const isRight = columns.map((cells) => cells.every((cell) => !cell || isNumeric(cell)));
  const rowOf = (cells: string[], at: number) => {
    const children = cells.map((text, column) => {
      const paragraph = new Paragraph({
        style: 'Cell',
        alignment: isRight[column] ? 'right' : 'left',
        children: runsOf([{ text, style: at === 0 ? 'strong' : undefined }]),
      });
      return new TableCell({
        children: [paragraph],
        ...(at === 0 && { shading: { fill: 'E6F1EF' } }),
      });
    });
    return new TableRow({ children, cantSplit: true, ...(at === 0 && { tableHeader: true }) });
  };
  const [none, rule] = [{ style: 'none' }, { style: 'single', size: 4, color: 'D9D6CD' }] as const;
  return new Table({
    rows: [headings, ...rows].map(rowOf),
    width: { size: WIDTH.twips, type: 'dxa' },
    columnWidths: shares.map((share) => Math.floor((share / whole) * WIDTH.twips)),
    margins: { top: 50, bottom: 50, left: 100, right: 100 },
    borders: {
      top: none,
      left: none,
      right: none,
      insideVertical: none,
      bottom: rule,
      insideHorizontal: rule,
    },
  });
}

function elementsOf(block: Block, instance: number): (Paragraph | Table)[] {
  if (block.kind === 'grid') return [tableOf(block.rows), new Paragraph({})];
  if (block.kind === 'list') {
    const mark = block.isOrdered
      ? { numbering: { reference: 'numbers', level: 0, instance } }
      : { bullet: { level: 0 } };
    return block.items.map((spans) => new Paragraph({ ...mark, children: runsOf(spans) }));
  }
  const heading = block.kind === 'heading' ? HEADINGS[block.depth - 1] : undefined;
  return [new Paragraph({ heading, children: runsOf(block.spans) })];
}

async function picturesOf({ charts, language }: Draft): Promise<Paragraph[]> {
  if (!charts) return [];
  const { pngOf } = await import('../charts/raster.ts');
  const pictures: Paragraph[] = [];
  for (const figure of charts.figures) {
    const { bytes, width, height } = await pngOf(chartOf(charts.rows, figure, language));
    const image = new ImageRun({
      type: 'png',
      data: bytes,
      altText: { name: figure.title, description: figure.title },
      transformation: { width: WIDTH.pixels, height: (height / width) * WIDTH.pixels },
    });
    pictures.push(new Paragraph({ children: [image] }));
  }
  return pictures;
}

/** What is set out in turn. The first block of each is its heading. */
function chaptersOf(draft: Draft): { part: Draft; blocks: Block[] }[] {
  if (!draft.sections) return [{ part: draft, blocks: titled(draft.title, blocksOf(draft)) }];
  return [
    { part: draft, blocks: [headingBlock(draft.title, 1)] },
    ...partsOf(draft).map((part) => ({ part, blocks: sectionBlocks(part) })),
  ];
}

async function contentOf(draft: Draft): Promise<(Paragraph | Table)[]> {
  const content: (Paragraph | Table)[][] = [];
  // Each numbered list counts by itself.
  let instance = 0;
  for (const { part, blocks } of chaptersOf(draft)) {
    const [heading = [], ...rest] = blocks.map((block) => elementsOf(block, instance++));
    const footnotes = footnotesOf(part).map(
      (text) => new Paragraph({ style: 'Note', children: runsOf([{ text }]) }),
    );
    content.push(heading, await picturesOf(part), rest.flat(), footnotes);
  }
  return content.flat();
}

const headingStyle = (size: number) => ({
  run: { size, bold: true, color: ACCENT },
  paragraph: { spacing: { before: 240, after: 160 }, keepNext: true },
});

export const docx: Writer = {
  async write(draft) {
    checkSize(draft, MOST_CELLS);
    const indent = { left: 720, hanging: 360 };
    const level = {
      level: 0,
      format: 'decimal',
      text: '%1.',
      style: { paragraph: { indent } },
    } as const;
    const document = new Document({
      title: printable(draft.title),
      creator: 'Loupe',
      lastModifiedBy: 'Loupe',
      numbering: { config: [{ reference: 'numbers', levels: [level] }] },
      styles: {
        default: {
          document: {
            run: { font: 'Calibri', size: 22, language: { value: draft.language } },
            paragraph: { spacing: { after: 140 } },
          },
          heading1: headingStyle(36),
          heading2: headingStyle(28),
          heading3: headingStyle(24),
        },
        paragraphStyles: [
          { id: 'Cell', name: 'Cell', run: { size: 20 }, paragraph: { spacing: { after: 0 } } },
          { id: 'Note', name: 'Note', run: { size: 18, color: MUTED } },
        ],
      },
      sections: [{ children: await contentOf(draft) }],
    });
    return new Uint8Array(await Packer.toArrayBuffer(document));
  },
  holds: async (bytes, draft) =>
    hasInOrder(
      await docxText(draft.file, bytes),
      textsIn(chaptersOf(draft).flatMap(({ blocks }) => blocks)),
    ),
};

/** Pages that need no network, and whose own policy allows none. */
import dashboardScript from '#embedded/dashboard';
import { markup, Markup } from '../../../contracts/markup.ts';
import { isNumeric } from '../../tables/quantities.ts';
import { textOfHtml } from '../../workspace/readers/html.ts';
import { blocksOf, sectionBlocks, textsIn, titled, type Block, type Span } from '../blocks.ts';
import { boardAsJson, boardFrom, viewOf, type Board } from '../board.ts';
import { chartOf } from '../charts/chart.ts';
import { SHEET_WIDTH, svgOf } from '../charts/drawing.ts';
import { footnotesOf, partsOf, proseOf, type Draft } from '../material.ts';
import { PAGE_STYLE } from '../page-style.ts';
import { checkSize, decode, encode, hasInOrder, type Writer } from './writer.ts';

const MOST_CELLS = 1_000_000;

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";
const START = `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
`;

const tag = (name: string, content: Markup | Markup[] | string) =>
  markup`<${name}>${content}</${name}>`;

const inline = (spans: Span[]) =>
  spans.map(({ text, style }) => (style ? tag(style, text) : markup`${text}`));

function markupOf(block: Block): Markup {
  switch (block.kind) {
    case 'heading':
      return tag(`h${block.depth}`, inline(block.spans));
    case 'paragraph':
      return tag('p', inline(block.spans));
    case 'list':
      return tag(
        block.isOrdered ? 'ol' : 'ul',
        block.items.map((item) => tag('li', inline(item))),
      );
    case 'grid': {
      const [headings = [], ...body] = block.rows;
      const isRight = headings.map((_, at) => body.every((row) => !row[at] || isNumeric(row[at])));
      const cellOf = (name: string, text: string, column: number) =>
        isRight[column] ? markup`<${name} class="number">${text}</${name}>` : tag(name, text);
      const rowOf = (row: string[], at: number) =>
        tag(
          'tr',
          row.map((cell, column) => cellOf(at === 0 ? 'th' : 'td', cell, column)),
        );
      return markup`<div class="card rows">${tag('table', block.rows.map(rowOf))}</div>`;
    }
  }
}

const footerOf = (draft: Draft) =>
  tag(
    'footer',
    footnotesOf(draft).map((note) => tag('p', note)),
  );

function page(draft: Draft, kind: 'prose' | 'board', content: Markup | Markup[]): string {
  return markup`${new Markup(START)}<html lang="${draft.language}">
<title>${draft.title}</title>
<style>${new Markup(PAGE_STYLE)}</style>
<body class="${kind}">
${content}
${footerOf(draft)}`.text;
}

/** It reads without its script, which only adds the filters. */
function dashboard(draft: Draft, board: Board): string {
  const content = markup`<h1>${draft.title}</h1>
<div id="filters" hidden></div>
<main id="view">${viewOf(board)}</main>
<script type="application/json" id="board">${new Markup(boardAsJson(board))}</script>
<script>${new Markup(dashboardScript)}</script>`;
  return page(draft, 'board', content);
}

function picturesOf({ charts, language }: Draft): Markup[] {
  if (!charts) return [];
  return charts.figures.map((figure) => {
    const look = { width: SHEET_WIDTH, isSheet: true };
    return tag('figure', new Markup(svgOf(chartOf(charts.rows, figure, language), look)));
  });
}

function sectionOf(section: Draft): Markup {
  const blocks = sectionBlocks(section).map(markupOf);
  return tag('section', [...blocks.toSpliced(1, 0, ...picturesOf(section)), footerOf(section)]);
}

function holdsReport(source: string, parts: Draft[]): boolean {
  const figures = parts.flatMap(({ charts }) => charts?.figures ?? []);
  return (
    source.split('<figure><svg').length === figures.length + 1 &&
    hasInOrder(textOfHtml(source), textsIn(parts.flatMap(sectionBlocks)))
  );
}

const boardOf = ({ table, charts }: Draft) => ({
  table: charts?.rows ?? table,
  figures: charts?.figures ?? [],
});

function pageOf(draft: Draft): string {
  const { language, title, file } = draft;
  if (draft.sections)
    return page(draft, 'prose', [tag('h1', title), ...partsOf(draft).map(sectionOf)]);
  const { table, figures } = boardOf(draft);
  if (table)
    return dashboard(draft, { name: file.replace(/\.\w+$/, ''), language, table, figures });
  if (draft.markup === 'html') return START + proseOf(draft).replace(/^\s*<!doctype[^>]*>/i, '');
  return page(draft, 'prose', titled(title, blocksOf(draft)).map(markupOf));
}

export const html: Writer = {
  write(draft) {
    checkSize({ ...draft, ...boardOf(draft) }, MOST_CELLS);
    return encode(pageOf(draft));
  },
  holds(bytes, draft) {
    const source = decode(bytes);
    if (draft.sections) return holdsReport(source, partsOf(draft));
    const { table, figures } = boardOf(draft);
    const text = textOfHtml(source);
    if (draft.markup === 'html') return text.trim() !== '';
    if (!table) return hasInOrder(text, textsIn(blocksOf(draft)));
    const read = boardFrom(/id="board">([^<]*)/.exec(source)?.[1] ?? '').table;
    const isWhole = table.columns.every(({ cells }, at) =>
      cells.every((cell, row) => read.columns[at]?.cells[row] === cell),
    );
    const headings = [
      ...figures.map(({ title }) => title),
      ...table.columns.map(({ name }) => name),
    ];
    return isWhole && hasInOrder(text, headings);
  },
};

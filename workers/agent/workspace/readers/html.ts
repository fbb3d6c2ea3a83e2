import { compile, type FormatCallback } from 'html-to-text';
import { documentOf, type Read } from './reader.ts';
import { textOf } from './text.ts';

const framed =
  (before: string, after: string, breaks: number): FormatCallback =>
  (element, walk, builder) => {
    if (breaks > 0) builder.openBlock({ leadingLineBreaks: breaks });
    builder.addInline(before);
    walk(element.children, builder);
    builder.addInline(after);
    if (breaks > 0) builder.closeBlock({ trailingLineBreaks: breaks });
  };

const each = (selectors: string, format: string) =>
  selectors.split(', ').map((selector) => ({ selector, format }));

/** Headings, lists and table rows come out as in Markdown, which is what passages are cut by. */
export const textOfHtml = compile({
  wordwrap: false,
  limits: { maxInputLength: Infinity },
  formatters: {
    heading: framed('# ', '', 2),
    row: framed('| ', '', 2),
    cell: framed(' ', ' | ', 0),
    words: framed(' ', ' ', 0),
  },
  selectors: [
    ...each('h1, h2, h3, h4, h5, h6', 'heading'),
    ...each('script, style, template, svg, img, [hidden]', 'skip'),
    ...each('a', 'inline'),
    ...each('table, dt, dd, caption, figcaption, address, title', 'block'),
    ...each('tr', 'row'),
    ...each('td, th', 'cell'),
    ...each('td > p, th > p', 'words'),
    { selector: 'ul', options: { itemPrefix: '- ' } },
  ],
});

export const textOfSvg = compile({
  wordwrap: false,
  baseElements: { selectors: ['text'], returnDomByDefault: false },
  selectors: each('text', 'block'),
});

export const readSvg: Read = (name, bytes) => {
  const source = textOf(name, bytes);
  return documentOf(name, textOfSvg(source) || source);
};

export const readHtml: Read = (name, bytes) => documentOf(name, textOfHtml(textOf(name, bytes)));

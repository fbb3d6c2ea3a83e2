/** A download as text to read. */
import { MIMEType } from 'node:util';
import { compile } from 'html-to-text';
import { decodeText } from '../decoding.ts';
import type { Output } from '../tools/tool.ts';
import type { Download } from './download.ts';

/** Parsing blocks the bridge, and its cost grows with the square of the nesting. */
const MAX_TAGS = 50_000;
const MAX_DEPTH = 200;

const CLUTTER = [
  ...['script', 'style', 'noscript', 'template', 'svg', 'img', 'iframe', 'button', 'select'],
  ...['nav', 'aside', 'footer', '[role=navigation]', '[role=banner]', '[role=contentinfo]'],
  ...['[hidden]', '[aria-hidden=true]'],
];
const LINE = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

const htmlToText = compile({
  wordwrap: false,
  baseElements: { selectors: ['main'], returnDomByDefault: true },
  limits: { maxDepth: MAX_DEPTH },
  selectors: [
    ...CLUTTER.map((selector) => ({ selector, format: 'skip' })),
    ...[1, 2, 3, 4, 5, 6].map((level) => ({
      selector: `h${level}`,
      options: { uppercase: false },
    })),
    ...['title', 'tr', 'dt', 'dd'].map((selector) => ({
      selector,
      format: 'block',
      options: LINE,
    })),
    ...['td', 'th'].map((selector) => ({
      selector,
      format: 'inlineSurround',
      options: { prefix: '', suffix: ' | ' },
    })),
    { selector: 'a', options: { ignoreHref: true } },
  ],
});

function typeOf(contentType = ''): MIMEType {
  try {
    return new MIMEType(contentType);
  } catch {
    return new MIMEType('text/html');
  }
}

export function readable({ contentType, bytes, cut }: Download): Output {
  const { type, subtype, params } = typeOf(contentType);
  const isHtml = subtype === 'html' || subtype === 'xhtml+xml';
  const inMeta = /<meta[^>]+charset\s*=\s*["']?([\w-]+)/i.exec(bytes.toString('latin1', 0, 2048));
  const charset = params.get('charset') ?? (isHtml ? inMeta?.[1] : undefined);
  const isText = type === 'text' || /(^|\+)(json|xml)$/.test(subtype);
  const text = isText ? decodeText(bytes, charset) : null;
  if (text === null) throw new Error('This address holds no text, but an image or another file.');
  if (!isHtml) return { text, cut };
  const html = text.split('<', MAX_TAGS).join('<');
  return { text: htmlToText(html).trim(), cut: cut || html.length < text.length };
}

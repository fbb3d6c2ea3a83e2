/** Prose as the few kinds of block that documents and pages are built of. It holds no markup. */
import { lexer, type MarkedToken, type Token } from 'marked';
import { allRows } from '../tables/table.ts';
import { proseOf, type Material } from './material.ts';

export interface Span {
  text: string;
  style?: 'strong' | 'em' | 'code';
}

export type Block =
  | { kind: 'heading'; depth: number; spans: Span[] }
  | { kind: 'paragraph'; spans: Span[] }
  | { kind: 'list'; isOrdered: boolean; items: Span[][] }
  | { kind: 'grid'; rows: string[][] };

const wordsIn = (spans: Span[]) => spans.map(({ text }) => text).join('');

/** Tags stay as they were written, and a link or a picture leaves its words. */
function spansOf(tokens: Token[], style?: Span['style']): Span[] {
  return (tokens as MarkedToken[]).flatMap((token) => {
    if (token.type === 'strong' || token.type === 'em') return spansOf(token.tokens, token.type);
    if (token.type === 'codespan') return { text: token.text, style: 'code' };
    if (token.type === 'br' || token.type === 'space') return { text: '\n' };
    if (token.type === 'list')
      return token.items.flatMap((item) => [{ text: '\n– ' }, ...spansOf(item.tokens)]);
    if ('tokens' in token && token.tokens) return spansOf(token.tokens, style);
    return { text: 'text' in token ? token.text : token.raw, style };
  });
}

function blocksIn(tokens: Token[]): Block[] {
  return (tokens as MarkedToken[]).flatMap((token): Block | Block[] => {
    switch (token.type) {
      case 'space':
      case 'hr':
        return [];
      case 'heading':
        return { kind: 'heading', depth: Math.min(token.depth, 3), spans: spansOf(token.tokens) };
      case 'list': {
        const items = token.items.map((item) => spansOf(item.tokens));
        return { kind: 'list', isOrdered: token.ordered, items };
      }
      case 'table': {
        const rows = [token.header, ...token.rows];
        return {
          kind: 'grid',
          rows: rows.map((row) => row.map((cell) => wordsIn(spansOf(cell.tokens)))),
        };
      }
      case 'blockquote':
        return blocksIn(token.tokens);
      default:
        return {
          kind: 'paragraph',
          spans: spansOf([token], token.type === 'code' ? 'code' : undefined),
        };
    }
  });
}

export function blocksOf(material: Material): Block[] {
  const { table } = material;
  if (table) {
    const rows = allRows(table).map((row) => table.columns.map(({ cells }) => cells[row] ?? ''));
    return [{ kind: 'grid', rows: [table.columns.map(({ name }) => name), ...rows] }];
  }
  const text = proseOf(material);
  if (material.markup === 'markdown') return blocksIn(lexer(text));
  const paragraphs = text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim());
  return paragraphs.map((paragraph) => ({
    kind: 'paragraph',
    spans: [{ text: paragraph.trim() }],
  }));
}

export const headingBlock = (text: string, depth: number): Block => ({
  kind: 'heading',
  depth,
  spans: [{ text }],
});

/** A section of a report: its heading, and its own headings below that. */
export function sectionBlocks(section: Material & { title: string }): Block[] {
  const lowered = (block: Block) => (block.kind === 'heading' ? { ...block, depth: 3 } : block);
  return [headingBlock(section.title, 2), ...blocksOf(section).map(lowered)];
}

/** Prose that begins with a heading of its own needs no other. */
export function titled(title: string, blocks: Block[]): Block[] {
  if (blocks[0]?.kind === 'heading') return blocks;
  return [headingBlock(title, 1), ...blocks];
}

export function textsIn(blocks: Block[]): string[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'grid') return block.rows.flat();
    return block.kind === 'list' ? block.items.map(wordsIn) : wordsIn(block.spans);
  });
}

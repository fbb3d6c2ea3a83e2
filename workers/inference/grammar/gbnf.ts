import type { Grammar } from '../../contracts/grammar.ts';

const ESCAPES: Record<string, string> = { '"': '\\"', '\\': '\\\\', '\n': '\\n' };

function quote(text: string): string {
  const escaped = text.replace(
    /["\\\p{Cc}]/gu,
    (sign) => ESCAPES[sign] ?? `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `"${escaped}"`;
}

/** The dialect that both llama.cpp and WebLLM's XGrammar read. Equal choices share one rule. */
export function toGbnf(grammar: Grammar): string {
  const rules = new Map<string, string>();
  function render(node: Grammar): string {
    if (node.kind === 'literal') return quote(node.text);
    if (node.kind === 'sequence') return node.parts.map(render).join(' ') || '""';
    const body = [...new Set(node.options.map(render))].join(' | ');
    if (!rules.has(body)) rules.set(body, `r${rules.size}`);
    return rules.get(body) ?? '';
  }
  const root = `root ::= ${render(grammar)}`;
  return [root, ...[...rules].map(([body, name]) => `${name} ::= ${body}`), ''].join('\n');
}

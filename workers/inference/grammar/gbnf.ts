import { RUNS, type Grammar } from '../../contracts/grammar.ts';

const ESCAPES: Record<string, string> = { '"': '\\"', '\\': '\\\\', '\n': '\\n' };

function escape(text: string): string {
  return text.replace(
    /["\\\p{Cc}]/gu,
    (sign) => ESCAPES[sign] ?? `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/**
 * XGrammar prints a grammar and reads it again, and so turns "ße" into \xdfe, which is another
 * letter. The hex digit therefore goes into a class: twice, as a class of one becomes text again.
 */
function quote(text: string): string {
  return text
    .split(/(?<=[\p{Cc}\u00a0-\u00ff])([\da-fA-F])/u)
    .map((piece, at) => (at % 2 ? `[${piece}${piece}]` : `"${escape(piece)}"`))
    .join(' ');
}

/** The dialect that both llama.cpp and WebLLM's XGrammar read. Equal choices share one rule. */
export function toGbnf(grammar: Grammar): string {
  const rules = new Map<string, string>();
  const rendered = new Map<Grammar, string>();
  function render(node: Grammar): string {
    const text = rendered.get(node) ?? spell(node);
    rendered.set(node, text);
    return text;
  }
  function spell(node: Grammar): string {
    if (node.kind === 'literal') return quote(node.text);
    if (node.kind === 'sequence') return node.parts.map(render).join(' ') || '""';
    if (node.kind === 'run') return `${RUNS[node.of]}+`;
    if (node.kind === 'repeat') return `(${render(node.part)})*`;
    const body = [...new Set(node.options.map(render))].join(' | ');
    if (!rules.has(body)) rules.set(body, `r${rules.size}`);
    return rules.get(body) ?? '';
  }
  const root = `root ::= ${render(grammar)}`;
  return [root, ...[...rules].map(([body, name]) => `${name} ::= ${body}`), ''].join('\n');
}

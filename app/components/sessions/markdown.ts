/** A workpaper's Markdown as templates. Tags stay as they were written, and nothing becomes a link. */
import { html, nothing } from 'lit';
import { Square, SquareCheck } from 'lucide';
import { Marked, type MarkedToken, type Token, type Tokens } from 'marked';
import type { Texts } from '../../text/en.ts';
import { icon } from '../icon.ts';

// A bare address is not looked for: within one, the escapes of its signs would show.
const markdown = new Marked({ tokenizer: { url: () => undefined } });

export function rendered(text: string, texts: Texts): unknown {
  const { words, open } = texts.sessions.workpaper;

  const item = ({ task, checked, tokens }: Tokens.ListItem) => {
    if (!task) return html`<li>${all(tokens)}</li>`;
    const state = checked ? texts.work.statuses.done : open;
    return html`<li class="task ${checked ? 'agent' : ''}">
      <span role="img" aria-label=${state}>${icon(checked ? SquareCheck : Square)}</span>
      <div>${all(tokens)}</div>
    </li>`;
  };

  const one = (token: MarkedToken): unknown => {
    switch (token.type) {
      case 'heading':
        return token.depth === 1
          ? html`<h3>${all(token.tokens)}</h3>`
          : html`<h4>${words.get(token.text) ?? all(token.tokens)}</h4>`;
      case 'paragraph':
        return html`<p>${words.get(token.text) ?? all(token.tokens)}</p>`;
      case 'list':
        return html`<ul>
          ${token.items.map(item)}
        </ul>`;
      case 'checkbox':
      case 'space':
        return nothing;
      case 'text':
        return token.tokens ? all(token.tokens) : token.raw;
      case 'escape':
        return token.text;
      default:
        return token.raw;
    }
  };

  const all = (tokens: Token[]) => (tokens as MarkedToken[]).map(one);
  return all(markdown.lexer(text));
}

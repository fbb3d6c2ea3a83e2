/** A workpaper's Markdown as templates. Tags stay as they were written, and nothing becomes a link. */
import { html, nothing } from 'lit';
import { Square, SquareCheck } from 'lucide';
import { Marked, type MarkedToken, type Token, type Tokens } from 'marked';
import type { Texts } from '../../text/en.ts';
import { icon } from '../icon.ts';

// A bare address is not looked for: within one, the escapes of its signs would show.
const markdown = new Marked({ tokenizer: { url: () => undefined } });

/** The writer escapes all signs, so a line has no markup within it. */
const plain = (tokens: Token[]): string =>
  (tokens as MarkedToken[])
    .map((token) =>
      token.type === 'text' && token.tokens
        ? plain(token.tokens)
        : token.type === 'escape'
          ? token.text
          : token.raw,
    )
    .join('');

export function rendered(text: string, texts: Texts): unknown {
  const { words, line, open } = texts.sessions.workpaper;

  const item = ({ task, checked, tokens }: Tokens.ListItem, isFailure: boolean) => {
    if (!task) {
      const said = plain(tokens);
      return html`<li>${isFailure ? texts.message(said) : (words.get(said) ?? line(said))}</li>`;
    }
    const state = checked ? texts.work.statuses.done : open;
    return html`<li class="task ${checked ? 'agent' : ''}">
      <span role="img" aria-label=${state}>${icon(checked ? SquareCheck : Square)}</span>
      <div>${all(tokens, !checked)}</div>
    </li>`;
  };

  const one = (token: MarkedToken, isFailure: boolean): unknown => {
    switch (token.type) {
      case 'heading':
        return token.depth === 1
          ? html`<h3>${words.get(token.text) ?? all(token.tokens)}</h3>`
          : html`<h4>${words.get(token.text) ?? all(token.tokens)}</h4>`;
      case 'paragraph':
        return html`<p>${words.get(token.text) ?? all(token.tokens)}</p>`;
      case 'list':
        return html`<ul>
          ${token.items.map((it) => item(it, isFailure))}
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

  const all = (tokens: Token[], isFailure = false) =>
    (tokens as MarkedToken[]).map((token) => one(token, isFailure));
  return all(markdown.lexer(text));
}

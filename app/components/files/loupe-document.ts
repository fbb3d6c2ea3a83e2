import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { PAGE_BREAK } from '../../../workers/contracts/files.ts';
import type { Passage } from '../../../workers/contracts/answer.ts';
import { base } from '../../styles/base.ts';
import { LoupeElement } from '../element.ts';

const LINES_A_STEP = 400;
const LONGEST_LINE = 20_000;

/** A document's text as the agent sees it, a stretch at a time, with a passage marked. */
@customElement('loupe-document')
export class LoupeDocument extends LoupeElement {
  static override styles = [
    base,
    css`
      .card {
        max-width: 820px;
        padding: 16px clamp(14px, 3vw, 28px);
        font-size: 14.5px;
      }
      .card > p {
        min-height: 0.6em;
        white-space: pre-wrap;
      }
      .card > .page {
        margin: 16px 0 8px;
        border-bottom: 1px solid var(--line);
      }
      .card > .page:first-child {
        margin-top: 0;
      }
      .heading {
        font-weight: 600;
      }
      mark {
        background: color-mix(in srgb, var(--accent) 22%, transparent);
        color: inherit;
      }
      button {
        margin: 10px 0;
      }
    `,
  ];

  @property() text = '';
  @property({ attribute: false }) passage: Passage | null = null;
  @state() private from = 0;
  @state() private to = LINES_A_STEP;
  #lines: string[] = [];

  override willUpdate(changed: PropertyValues): void {
    if (!changed.has('text') && !changed.has('passage')) return;
    this.#lines = this.text.trimEnd().split('\n');
    this.from = Math.max((this.passage?.line ?? 0) - LINES_A_STEP / 2, 0);
    this.to = this.from + LINES_A_STEP;
  }

  override updated(changed: PropertyValues): void {
    if (changed.has('passage'))
      this.renderRoot.querySelector('mark')?.scrollIntoView({ block: 'center' });
  }

  override render() {
    const { files: texts } = this.texts;
    const { from, to } = this;
    const breaksIn = (text: string) => text.split(PAGE_BREAK).length - 1;
    let page = 1 + breaksIn(this.#lines.slice(0, from).join(''));
    const marks = this.#marks();
    const lines = this.#lines.slice(from, to).map((line, at) => {
      page += breaksIn(line);
      const isTop = at === 0 ? this.text.includes(PAGE_BREAK) : line.includes(PAGE_BREAK);
      return html`${isTop ? html`<p class="page muted">${texts.page(page)}</p>` : nothing}${this.#line(line, marks.get(from + at))}`;
    });
    return html`
      <button ?hidden=${from === 0} @click=${() => (this.from = Math.max(from - LINES_A_STEP, 0))}>
        ${texts.earlier}
      </button>
      <div class="card">${lines}</div>
      <button ?hidden=${to >= this.#lines.length} @click=${() => (this.to += LINES_A_STEP)}>
        ${texts.later}
      </button>
    `;
  }

  #line(line: string, [start, end]: [number, number] = [0, 0]) {
    const shown =
      line.length > LONGEST_LINE && end === 0 ? `${line.slice(0, LONGEST_LINE)}…` : line;
    const [before, marked, after] = [
      shown.slice(0, start),
      shown.slice(start, end),
      shown.slice(end),
    ].map((piece) => piece.replaceAll(PAGE_BREAK, ''));
    const pieces = [before, marked ? html`<mark>${marked}</mark>` : nothing, after];
    return html`<p class=${/^\f*#+ /.test(line) ? 'heading' : ''}>${pieces}</p>`;
  }

  /** The passage's stretch of each line that it touches. None if the file has changed since. */
  #marks(): Map<number, [number, number]> {
    const marks = new Map<number, [number, number]>();
    if (!this.passage) return marks;
    const first = this.passage.line - 1;
    const lines = this.#lines.slice(first, first + LINES_A_STEP / 2);
    const words = this.passage.text
      .split(/\s+/)
      .map((word) => word.replace(/[^\p{L}\p{N}]/gu, '.'));
    const found = new RegExp(words.join('\\s+'), 'u').exec(lines.join('\n'));
    let start = found?.index ?? 0;
    let end = start + (found?.[0].length ?? 0);
    for (const [at, { length }] of lines.entries()) {
      if (start < length && end > 0) marks.set(first + at, [Math.max(start, 0), end]);
      [start, end] = [start - length - 1, end - length - 1];
    }
    return marks;
  }
}

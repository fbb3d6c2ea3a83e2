import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Check } from 'lucide';
import type { Exhibit } from '../../../workers/contracts/answer.ts';
import type { Remembered } from '../../../workers/contracts/memory.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { formatDay } from '../../text/format.ts';
import { LoupeElement } from '../element.ts';
import { focusIn } from '../focus.ts';
import { icon } from '../icon.ts';
import './loupe-forgetting.ts';

/** Entries as a task saw them. With a `task`, the user can answer its offer to forget them. */
@customElement('loupe-memories')
export class LoupeMemories extends LoupeElement {
  static override styles = [
    base,
    parts,
    css`
      blockquote {
        padding-left: 10px;
        border-left: 2px solid var(--accent);
        font-size: 14px;
      }
      blockquote.outdated {
        border-color: var(--line-strong);
      }
      strong {
        font-weight: 600;
      }
      .meta {
        gap: 0 6px;
      }
      #kept {
        outline: 0;
        font-size: 14px;
      }
    `,
  ];

  protected override readonly follows = [loupe.memory.outdated, loupe.conversation];

  @property({ attribute: false }) exhibit!: Extract<Exhibit, { kind: 'memories' }>;
  @property() task = '';
  /** The answer above, whose words need not be shown again. */
  @property() quoted = '';

  override render() {
    const { entries, toForget } = this.exhibit;
    return html`<div class="stack">
      ${entries.map((entry) => [this.#quote(entry), toForget && this.task ? this.#offer(entry) : nothing])}
    </div>`;
  }

  #quote(entry: Remembered) {
    const { memory: texts } = this.texts;
    const { id, kind, title, text, created } = entry;
    const isOutdated = loupe.memory.outdated.value?.has(id);
    return html`
      <blockquote class=${isOutdated ? 'outdated' : ''}>
        ${title ? html`<strong>${title}</strong>` : nothing}
        <p class="words" id=${id} ?hidden=${text === this.quoted}>${text}</p>
        <p class="row wrap muted meta">
          ${isOutdated ? html`<span class="tag bridge">${texts.sinceOutdated}</span>` : nothing}
          <span>${texts.kinds[kind].one} · ${formatDay(created, this.language)} ·</span>
          <button class="link" aria-describedby=${id} @click=${() => loupe.memory.showEntry(entry)}>
            ${texts.open}
          </button>
        </p>
      </blockquote>
    `;
  }

  #offer({ id }: Remembered) {
    const { conversation } = loupe;
    const keep = () => {
      conversation.decline(this.task);
      void focusIn(this, '#kept');
    };
    // The log does not record a "no". Who went on to another task has given it.
    const isOpen =
      conversation.tasks.at(-1)?.id === this.task && !conversation.declined.has(this.task);
    return isOpen
      ? html`<loupe-forgetting entry=${id} @keep=${keep}></loupe-forgetting>`
      : html`<p id="kept" class="row" tabindex="-1">
          ${icon(Check)}${this.texts.memory.forget.kept}
        </p>`;
  }
}

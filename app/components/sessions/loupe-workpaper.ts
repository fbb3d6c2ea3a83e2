import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { ArrowLeft, Download } from 'lucide';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';
import '../loupe-failure.ts';
import { saveBlob } from '../save-file.ts';

/** A chat at a glance, to be read, saved or taken up again. */
@customElement('loupe-workpaper')
export class LoupeWorkpaper extends LoupeElement {
  static override styles = [
    base,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 10px;
        height: min(540px, 90dvh - 90px);
      }
      .back {
        align-self: start;
        margin: 0 -9px -4px;
      }
      article {
        flex: 1;
        min-height: 0;
        padding: 14px 16px;
        overflow-y: auto;
        font-size: 14px;
      }
      h3 {
        font-size: 17px;
        line-height: 1.3;
      }
      h3 + ul {
        margin-top: 4px;
        color: var(--muted);
        font-size: 12.5px;
      }
      h4 {
        margin: 16px 0 2px;
        font-weight: 600;
      }
      h4 + ul > li + li {
        margin-top: 4px;
      }
      .task {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr);
        gap: 8px;
      }
      .task .icon {
        display: block;
        margin-top: 2px;
        color: var(--tone, var(--muted));
      }
      .task ul {
        color: var(--muted);
        font-size: 13px;
      }
      @media (max-width: 620px) {
        .wrap button {
          flex: auto;
        }
      }
    `,
  ];

  protected override readonly follows = [
    loupe.memory.workpaper,
    loupe.memory.sessions,
    loupe.conversation,
  ];

  override render() {
    const { sessions: texts, header } = this.texts;
    const { memory, conversation, layout } = loupe;
    const { session, result, value, fileName } = memory.workpaper;
    const failure = memory.sessions.failure ?? (result?.ok === false && result.error);
    const isCurrent = session === conversation.session;
    return html`
      <button class="quiet back" @click=${() => layout.open('sessions')}>
        ${icon(ArrowLeft)}${header.sessions}
      </button>
      ${failure ? html`<loupe-failure role="alert" .failure=${failure}></loupe-failure>` : nothing}
      <article class="card" tabindex="0" aria-label=${texts.workpaper.title}>
        ${guard([value, this.language], () => (value ? until(this.#paper(value), nothing) : nothing))}
      </article>
      <div class="row wrap">
        <button
          class="primary"
          ?disabled=${!value || (!isCurrent && !!conversation.request)}
          @click=${() => memory.continueSession(session)}
        >
          ${isCurrent ? texts.toCurrent : texts.continue}
        </button>
        <button ?disabled=${!value} @click=${() => saveBlob(new Blob([value ?? '']), fileName)}>
          ${icon(Download)}${texts.workpaper.save}
        </button>
      </div>
    `;
  }

  async #paper(text: string) {
    return (await import('./markdown.ts')).rendered(text, this.texts);
  }
}

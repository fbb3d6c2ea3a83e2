import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CornerDownRight } from 'lucide';
import { baseName, type FileEntry } from '../../workers/contracts/files.ts';
import { loupe } from '../state/loupe.ts';
import { startersFor, type Starter } from '../state/starters.ts';
import { base } from '../styles/base.ts';
import { LoupeElement } from './element.ts';
import { icon } from './icon.ts';

/** Reading a larger one unasked would hold up the user's own first question. */
const MOST_BYTES = 2_000_000;

/** In an empty chat: what to ask about a file, a click away. */
@customElement('loupe-starters')
export class LoupeStarters extends LoupeElement {
  static override styles = [
    base,
    css`
      button {
        flex: initial;
        padding-block: 6px;
        text-align: left;
        overflow-wrap: anywhere;
      }
      .icon {
        color: var(--accent);
      }
    `,
  ];

  @property({ attribute: false }) file!: FileEntry;
  @state() private starters = startersFor(undefined);

  override firstUpdated(): void {
    if (this.file.size > MOST_BYTES) return;
    void loupe.files.inspect(this.file.name).then((parts) => {
      if (parts.ok) this.starters = startersFor(parts.value[0]);
    });
  }

  override render() {
    const { starters: texts } = this.texts.welcome;
    const isDocument = this.starters.length === 1;
    return html`
      <section class="stack">
        <div>
          <h2>${texts.title(baseName(this.file.name))}</h2>
          <p class="muted">${texts.text} ${isDocument ? texts.forFacts : nothing}</p>
        </div>
        <div class="row wrap">
          ${this.starters
            .map((starter) => this.#question(starter))
            .map(
              (question) =>
                html`<button @click=${() => loupe.control.say(question)}>
                  ${icon(CornerDownRight)}${question}
                </button>`,
            )}
        </div>
      </section>
    `;
  }

  #question(starter: Starter): string {
    const { starters: texts } = this.texts.welcome;
    const { name } = this.file;
    if (starter.kind === 'read') return texts.read(name);
    if (starter.kind === 'highest') return texts.highest(starter.figure, name);
    return texts.chart(starter.figure, starter.group);
  }
}

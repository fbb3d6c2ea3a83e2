import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';
import { LoupeElement } from './element.ts';
import './loupe-failure.ts';

/** The form that tests a runtime on loopback, and connects to it. */
@customElement('loupe-runtime')
export class LoupeRuntime extends LoupeElement {
  static override styles = [
    base,
    css`
      form.row {
        align-items: end;
      }
      label {
        display: grid;
        flex: 1 1 120px;
        gap: 2px;
      }
      label:first-child {
        flex-basis: 200px;
      }
      input {
        width: 100%;
        height: 36px;
        padding: 0 10px;
        border: 1px solid var(--line-strong);
        border-radius: 9px;
        background: var(--card);
        color: var(--ink);
        font-size: 14px;
      }
      @media (pointer: coarse) {
        input {
          height: 42px;
          font-size: 16px;
        }
      }
      [role='status'] > * {
        margin-top: 10px;
        font-size: 14px;
      }
    `,
  ];

  protected override readonly follows = [loupe.models];

  override render() {
    const { models: texts } = this.texts;
    const { connectionTest: test, guardian } = loupe.models;
    const isTesting = test?.kind === 'running';
    const model = guardian.choice.engine === 'local' ? guardian.choice.model : '';
    return html`
      <form class="row wrap" @submit=${this.#connect}>
        <label class="muted"
          >${texts.address}<input
            name="url"
            required
            inputmode="url"
            spellcheck="false"
            value=${loupe.preferences.chosen.runtimeUrl}
        /></label>
        <label class="muted"
          >${texts.runtimeModel}<input name="model" spellcheck="false" value=${model}
        /></label>
        <button ?disabled=${isTesting || !!loupe.conversation.request}>
          ${isTesting ? texts.testing : texts.connect}
        </button>
      </form>
      <div role="status">${this.#verdict()}</div>
    `;
  }

  #verdict() {
    const { connectionTest: test, guardian } = loupe.models;
    if (test?.kind !== 'over') return nothing;
    if (!test.result.ok) return html`<loupe-failure .failure=${test.result.error}></loupe-failure>`;
    const isStillChosen = guardian.choice.engine === 'local';
    return isStillChosen
      ? html`<p>${this.texts.models.connected(test.result.value.name)}</p>`
      : nothing;
  }

  readonly #connect = async (event: SubmitEvent) => {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement);
    const text = (name: string) => (fields.get(name) as string).trim();
    await loupe.models.connect(text('url'), text('model'));
  };
}

import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import '../loupe-failure.ts';
import { ModelsElement, panels } from './models-element.ts';

/** The form that tests a runtime on loopback, and connects to it. */
@customElement('loupe-runtime')
export class LoupeRuntime extends ModelsElement {
  static override styles = [
    base,
    panels,
    css`
      form.row {
        align-items: end;
        margin-top: 10px;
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
      }
      [role='status'] > * {
        margin-top: 10px;
        font-size: 14px;
      }
    `,
  ];

  override render() {
    const { runtime: texts } = this.texts.models;
    const { connectionTest: test, lineup } = loupe.models.roles;
    const isTesting = test?.kind === 'running';
    const model = lineup.guardian.engine === 'local' ? lineup.guardian.model : '';
    return html`
      <section class="card panel">
        <h2>${texts.title}</h2>
        <p class="muted">${texts.text}</p>
        <form class="row wrap" @submit=${this.#connect}>
          <label class="muted"
            >${texts.address}<input
              type="text"
              name="url"
              required
              inputmode="url"
              spellcheck="false"
              value=${loupe.preferences.chosen.runtimeUrl}
          /></label>
          <label class="muted"
            >${texts.model}<input type="text" name="model" spellcheck="false" value=${model}
          /></label>
          <button ?disabled=${isTesting || loupe.models.isBusy}>
            ${isTesting ? texts.testing : texts.connect}
          </button>
        </form>
        <div role="status">${this.#verdict()}</div>
      </section>
    `;
  }

  #verdict() {
    const { connectionTest: test, lineup } = loupe.models.roles;
    if (test?.kind !== 'over') return nothing;
    if (!test.result.ok) return html`<loupe-failure .failure=${test.result.error}></loupe-failure>`;
    const isStillChosen = lineup.guardian.engine === 'local';
    return isStillChosen
      ? html`<p>${this.texts.models.runtime.connected(test.result.value.name)}</p>`
      : nothing;
  }

  readonly #connect = async (event: SubmitEvent) => {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement);
    const text = (name: string) => (fields.get(name) as string).trim();
    await loupe.models.roles.connect(text('url'), text('model'));
  };
}

import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CircleAlert, CircleCheck } from 'lucide';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { icon } from '../icon.ts';
import '../loupe-failure.ts';
import { ModelsElement, panels } from './models-element.ts';

/** The progress or the end of a check, an export or an import. */
@customElement('loupe-chore')
export class LoupeChore extends ModelsElement {
  static override styles = [base, panels];

  @property() key = '';

  override willUpdate(): void {
    this.toggleAttribute('hidden', !loupe.models.library.chores.has(this.key));
  }

  override render() {
    return html`<div role="status">${this.#state()}</div>`;
  }

  #state() {
    const { chores: texts } = this.texts.models;
    const { library } = loupe.models;
    const chore = library.chores.get(this.key);
    const good = (text: string) => html`<p class="row note agent">${icon(CircleCheck)}${text}</p>`;
    switch (chore?.kind) {
      case undefined:
        return nothing;
      case 'running': {
        const { done = 0, total = 1 } = chore.progress ?? {};
        const label = texts.running[chore.verb];
        return html`
          <div class="row muted">
            ${label}<progress
              class="grow"
              aria-label=${label}
              max=${total}
              value=${done}
            ></progress>
            <button class="quiet" @click=${() => library.cancel(chore.call)}>
              ${this.texts.common.cancel}
            </button>
          </div>
        `;
      }
      case 'verified':
        return chore.bad.length === 0
          ? good(texts.sound)
          : html`<p class="row note bad">${icon(CircleAlert)}${texts.bad(chore.bad)}</p>`;
      case 'exported':
        return good(texts.exported);
      case 'imported':
        return good(texts.imported(chore.names.join(', ')));
      case 'failed':
        return html`<loupe-failure .failure=${chore.failure}></loupe-failure>`;
    }
  }
}

import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { loupe } from '../../state/loupe.ts';
import { ROLES } from '../../state/models/models.ts';
import { base } from '../../styles/base.ts';
import './loupe-model-set.ts';
import { ModelsElement, panels } from './models-element.ts';

/** The set that suits this device, and why. It goes once the user has it. */
@customElement('loupe-offer')
export class LoupeOffer extends ModelsElement {
  static override styles = [base, panels];

  /** On the first screen it is offered only to someone who has no model. */
  @property({ type: Boolean }) welcome = false;

  override willUpdate(): void {
    const { library, roles, downloads } = loupe.models;
    const set = library.stock?.recommended;
    const isTaken = ROLES.every((role) => !set?.[role] || set[role] === roles.idOf(role));
    const hasModel = loupe.preferences.chosen.engine.engine !== 'demo';
    const isOnItsWay = downloads.wishes.some(({ role }) => role !== null);
    this.toggleAttribute('hidden', isTaken || isOnItsWay || (this.welcome && hasModel));
  }

  override render() {
    const { sets } = this.texts.models;
    const set = loupe.models.library.stock?.recommended;
    if (!set) return nothing;
    return html`
      <section class="card panel stack">
        <div>
          <h2>${this.welcome ? sets.welcome : sets.recommended}</h2>
          <p class="muted">
            ${this.welcome ? sets.welcomeText : `${this.engineReason()} ${sets.reasons[set.reason]}`}
          </p>
        </div>
        <loupe-model-set primary ?brief=${this.welcome} .set=${set}>
          <button
            class="quiet"
            ?hidden=${!this.welcome}
            @click=${() => loupe.layout.show('models')}
          >
            ${sets.others}
          </button>
        </loupe-model-set>
      </section>
    `;
  }
}

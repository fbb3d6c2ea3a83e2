import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ArrowRight, Download, RotateCcw } from 'lucide';
import { modelsOf } from '../../../workers/contracts/report.ts';
import { loupe } from '../../state/loupe.ts';
import { largerSet } from '../../state/models/larger.ts';
import type { Turn } from '../../state/turns.ts';
import { base } from '../../styles/base.ts';
import { focusAround } from '../focus.ts';
import { icon } from '../icon.ts';
import '../models/loupe-queue.ts';
import { ModelsElement, panels } from '../models/models-element.ts';

/** Under an answer that a larger model would do better: one click gets it, and one asks again. */
@customElement('loupe-larger-model')
export class LoupeLargerModel extends ModelsElement {
  static override styles = [
    base,
    panels,
    css`
      button {
        max-width: 100%;
      }
    `,
  ];

  @property({ attribute: false }) turn!: Turn;

  override render() {
    const { models, preferences, layout } = loupe;
    const { library, roles, downloads } = models;
    const { larger } = this.texts.work;
    if (downloads.wishes.some(({ role }) => role !== null))
      return html`<loupe-queue></loupe-queue>`;
    const planner = roles.lineup.planner ? library.listing(roles.idOf('planner')) : undefined;
    const hasGuardian = preferences.chosen.engine.engine !== 'demo';
    const set = !planner && library.stock ? largerSet(library.stock, hasGuardian) : [];
    const isNew = planner && !modelsOf(this.turn.events).some(({ name }) => name === planner.name);
    const reason = library.stock?.recommended.reason;
    const offer = isNew ? this.#again(planner.name) : this.#get(set);
    return html`
      <div class="stack">
        <div class="row wrap">
          ${offer}
          <button class=${offer === nothing ? '' : 'quiet'} @click=${() => layout.show('models')}>
            ${offer === nothing ? larger.choose : this.texts.models.sets.others}${icon(ArrowRight)}
          </button>
        </div>
        ${set.map(
          ({ model, role }) =>
            html`<div>
              <p class="muted">
                <strong>${model.name}</strong> · ${this.texts.models.roles[role].name}
              </p>
              ${this.factsOf(model)}
            </div>`,
        )}
        ${!planner && reason && reason !== 'both-fit' ? html`<p class="muted">${set.length > 0 && reason === 'slow-cpu' ? larger.slow : this.texts.models.sets.reasons[reason]}</p>` : nothing}
      </div>
    `;
  }

  #again(name: string) {
    const ask = () => loupe.control.say(this.turn.start.text);
    return html`<button class="primary" ?disabled=${loupe.models.isBusy} @click=${ask}>
      ${icon(RotateCcw)}${this.texts.work.larger.again(name)}
    </button>`;
  }

  #get(set: ReturnType<typeof largerSet>) {
    const { larger } = this.texts.work;
    if (set.length === 0) return nothing;
    const missing = set.filter(({ model }) => model.install.kind !== 'ready');
    const size = this.size(missing.reduce((sum, { model }) => sum + model.downloadBytes, 0));
    const get = () => {
      focusAround(this);
      for (const { model, role } of set) void loupe.models.get(model.id, role);
    };
    return html`<button class="primary" ?disabled=${loupe.models.isBusy} @click=${get}>
      ${missing.length > 0 ? html`${icon(Download)}${larger.get(size)}` : larger.use}
    </button>`;
  }
}

import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Download } from 'lucide';
import type { ModelSet } from '../../../workers/contracts/library.ts';
import { loupe } from '../../state/loupe.ts';
import { ROLES } from '../../state/models/models.ts';
import { base } from '../../styles/base.ts';
import { icon } from '../icon.ts';
import { ModelsElement, panels } from './models-element.ts';

/** A guardian, with its planner if it has one, and the button that gets both. */
@customElement('loupe-model-set')
export class LoupeModelSet extends ModelsElement {
  static override styles = [
    base,
    panels,
    css`
      .tag {
        margin-left: 4px;
      }
    `,
  ];

  @property({ attribute: false }) set!: ModelSet;
  @property({ type: Boolean }) primary = false;
  /** For a newcomer: only the names and their licences. */
  @property({ type: Boolean }) brief = false;

  override render() {
    const { sets, roles } = this.texts.models;
    const { models, installation, preferences } = loupe;
    const members = ROLES.flatMap((role) => {
      const model = models.library.listing(this.set[role]);
      return model ? { role, model } : [];
    });
    const total = (sizes: number[]) => sizes.reduce((sum, size) => sum + size, 0);
    const missing = members
      .map(({ model }) => model)
      .filter(({ install }) => install.kind !== 'ready');
    const vramBytes = total(
      members.map(({ model }) => (model.engine === 'gpu' ? model.vramBytes : 0)),
    );
    const isOverBudget =
      models.library.capabilities?.engine === 'gpu' && vramBytes > preferences.chosen.budgetBytes;
    const isBlocked = models.isBusy || members.some(({ model }) => model.obstacle);
    const size = this.size(total(missing.map(({ downloadBytes }) => downloadBytes)));
    return html`
      <div class="stack">
        ${members.map(({ role, model }) =>
          this.brief
            ? html`<p class="muted">
                <strong>${model.name}</strong
                >${this.licenceOf(model).map((fact) => html` · ${fact}`)}
              </p>`
            : html`
                <div>
                  <p><strong>${model.name}</strong> <span class="tag">${roles[role].name}</span></p>
                  ${this.factsOf(model)}
                </div>
              `,
        )}
        ${isOverBudget ? html`<p class="muted">${sets.overBudget(this.size(vramBytes))}</p>` : nothing}
        ${installation.shouldInstallFirst ? html`<p class="muted">${sets.installFirst}</p>` : nothing}
        <div class="row wrap">
          <button
            class=${this.primary ? 'primary' : ''}
            ?disabled=${isBlocked}
            @click=${() => models.getSet(this.set)}
          >
            ${missing.length > 0 ? html`${icon(Download)}${sets.get(size)}` : sets.use}
          </button>
          <button
            class="quiet"
            ?hidden=${!this.primary || missing.length < 2}
            ?disabled=${isBlocked}
            @click=${() => models.getSet({ ...this.set, planner: null })}
          >
            ${sets.guardianOnly}
          </button>
          <slot></slot>
        </div>
      </div>
    `;
  }
}

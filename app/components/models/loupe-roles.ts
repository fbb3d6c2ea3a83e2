import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { AppWindow } from 'lucide';
import type { Role } from '../../../workers/contracts/completion.ts';
import type { Seat } from '../../../workers/contracts/pool.ts';
import { loupe } from '../../state/loupe.ts';
import { ROLES } from '../../state/models/models.ts';
import { base } from '../../styles/base.ts';
import { icon } from '../icon.ts';
import '../loupe-failure.ts';
import { ModelsElement, panels, ROLE_TONES } from './models-element.ts';

const BUDGETS = [1, 2, 3, 4, 6, 8, 12, 16].map((gigabytes) => gigabytes * 1e9);
/** Stands for the connected runtime among the guardian's options. No model's id has a colon. */
const RUNTIME = 'local:';

const vramOf = (seat: Seat) => ('vramBytes' in seat ? seat.vramBytes : 0);

/** A card for each role, and the GPU memory that they take of the budget. */
@customElement('loupe-roles')
export class LoupeRoles extends ModelsElement {
  static override styles = [
    base,
    panels,
    css`
      .cards {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
        gap: 10px;
      }
      .cards > * {
        align-content: start;
      }
      .cards select {
        width: 100%;
      }
      .state {
        min-height: 24px;
      }
      .state button {
        min-height: 24px;
        margin-left: auto;
      }
      svg {
        width: 100%;
        height: 12px;
        border-radius: 6px;
        background: var(--line);
      }
      rect {
        fill: var(--tone);
      }
      rect.resting {
        opacity: 0.3;
      }
    `,
  ];

  override render() {
    const { roles: texts } = this.texts.models;
    const { holder } = loupe.models.roles;
    return html`
      <section class="stack">
        <h2>${texts.title}</h2>
        ${holder === 'this' ? nothing : html`<p class="row note">${icon(AppWindow)}${texts.holders[holder]}</p>`}
        <div class="cards">${ROLES.map((role) => this.#card(role))}</div>
        ${loupe.models.library.capabilities?.engine === 'gpu' ? this.#budget() : nothing}
      </section>
    `;
  }

  #card(role: Role) {
    const { name, text } = this.texts.models.roles[role];
    return html`
      <div class="card panel stack" role="group" aria-label=${name}>
        <div>
          <h3 class="row ${ROLE_TONES[role]}"><span class="dot"></span>${name}</h3>
          <p class="muted">${text}</p>
        </div>
        ${this.#picker(role, name)} ${this.#seat(role, loupe.models.roles.seats[role])}
      </div>
    `;
  }

  #picker(role: Role, label: string) {
    const { models: texts, turn } = this.texts;
    const { library, roles, isBusy } = loupe.models;
    const isRuntime = role === 'guardian' && loupe.preferences.chosen.engine.engine === 'local';
    const chosen = isRuntime ? RUNTIME : (roles.idOf(role) ?? '');
    const options = library.models
      .filter(
        ({ id, install, layout, obstacle }) =>
          id === chosen || (install.kind === 'ready' && layout !== 'pack' && !obstacle),
      )
      .map((model) => ({ value: model.id, text: `${model.name} · ${this.buildOf(model)}` }));
    if (isRuntime) options.push({ value: RUNTIME, text: texts.engines.local });
    options.push({ value: '', text: role === 'guardian' ? turn.demo : texts.roles.none });
    const choose = ({ target }: Event) =>
      roles.choose(role, (target as HTMLSelectElement).value || null);
    return html`
      <select aria-label=${label} ?disabled=${isBusy} @change=${choose}>
        ${options.map(
          ({ value, text }) =>
            html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
        )}
      </select>
    `;
  }

  #seat(role: Role, seat: Seat) {
    const { models: texts, common } = this.texts;
    const { roles, isBusy } = loupe.models;
    const degraded = html`<span class="tag bridge">${texts.degraded}</span>`;
    const retry = html`<div>
      <button ?disabled=${isBusy} @click=${() => roles.retry()}>${common.retry}</button>
    </div>`;
    switch (seat.kind) {
      case 'empty':
        return role === 'planner' && roles.idOf('guardian') && !roles.idOf(role)
          ? html`<p class="row wrap state muted">${degraded}${texts.roles.noPlanner}</p>`
          : nothing;
      case 'resting':
        return html`<p class="row state muted">${seat.name} · ${texts.roles.resting}</p>`;
      case 'loading':
        return html`<p class="row state muted">
          ${texts.loading}<progress
            class="grow"
            aria-label=${texts.loading}
            value=${seat.share}
          ></progress>
        </p>`;
      case 'failed':
        return html`<loupe-failure .failure=${seat.failure}></loupe-failure>${retry}`;
      case 'ready': {
        const { engine, degraded: cause } = seat.info;
        if (engine === 'demo') return nothing;
        return html`
          <p class="row wrap state muted">
            ${cause ? degraded : nothing}
            ${cause ? texts.roles.steppedDown(seat.name, texts.engines[engine]) : `${texts.roles.loaded} · ${texts.engines[engine]}`}
            <button
              class="quiet"
              ?hidden=${role !== 'planner'}
              ?disabled=${isBusy}
              @click=${() => roles.restPlanner()}
            >
              ${texts.roles.unload}
            </button>
          </p>
          ${cause ? html`<loupe-failure .failure=${cause}></loupe-failure>${retry}` : nothing}
        `;
      }
    }
  }

  #budget() {
    const { roles: texts } = this.texts.models;
    const { models } = loupe;
    const { budgetBytes } = loupe.preferences.chosen;
    const { guardian, planner } = models.roles.seats;
    const loaded = (seat: Seat) => (seat.kind === 'resting' ? 0 : vramOf(seat));
    const label = texts.inUse(
      this.size(loaded(guardian) + loaded(planner)),
      this.size(budgetBytes),
    );
    const share = (seat: Seat) => `${(vramOf(seat) / budgetBytes) * 100}%`;
    const choose = ({ target }: Event) =>
      models.setBudget(Number((target as HTMLSelectElement).value));
    return html`
      <div class="card panel stack">
        <label class="row">
          <span class="grow"
            ><strong>${texts.budget}</strong><br /><span class="muted">${label}</span></span
          >
          <select aria-label=${texts.budget} ?disabled=${models.isBusy} @change=${choose}>
            ${BUDGETS.map(
              (bytes) =>
                html`<option value=${bytes} .selected=${live(bytes === budgetBytes)}>
                  ${this.size(bytes)}
                </option>`,
            )}
          </select>
        </label>
        <svg role="img" aria-label=${label}>
          <rect class="agent ${guardian.kind}" width=${share(guardian)} height="100%"></rect>
          <rect
            class="model ${planner.kind}"
            x=${share(guardian)}
            width=${share(planner)}
            height="100%"
          ></rect>
        </svg>
      </div>
    `;
  }
}

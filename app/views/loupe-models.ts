import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Check, Download, Trash2 } from 'lucide';
import type { ModelListing } from '../../workers/contracts/models.ts';
import { LoupeElement } from '../components/element.ts';
import { icon } from '../components/icon.ts';
import '../components/loupe-download.ts';
import '../components/loupe-failure.ts';
import '../components/loupe-runtime.ts';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';
import { formatMegabytes } from '../text/format.ts';

/** Where the user picks who answers: a model in the browser, a local runtime, or the demo. */
@customElement('loupe-models')
export class LoupeModels extends LoupeElement {
  static override styles = [
    base,
    css`
      :host {
        display: grid;
        gap: 22px;
        padding-top: 8px;
      }
      li.stack {
        gap: 2px;
        padding: 10px 12px 10px 14px;
      }
      li + li {
        border-top: 1px solid var(--line);
      }
      strong {
        margin-right: 4px;
        font-weight: 550;
      }
      li > :is(progress, loupe-failure, loupe-download) {
        margin-top: 6px;
      }
      .current {
        gap: 4px;
        padding: 0 6px;
        color: var(--accent);
        font-size: 14px;
        font-weight: 550;
      }
    `,
  ];

  protected override readonly follows = [loupe.models, loupe.installation, loupe.conversation];

  override connectedCallback(): void {
    super.connectedCallback();
    void loupe.models.refresh();
  }

  override render() {
    const { models: texts, turn } = this.texts;
    const { models } = loupe;
    return html`
      <section class="stack">
        <div>
          <h3>${texts.inBrowser}</h3>
          <p class="muted">${this.#engineReason()}</p>
        </div>
        <label class="row muted" ?hidden=${models.capabilities?.engine !== 'gpu'}>
          <input
            type="checkbox"
            ?disabled=${this.#isBusy}
            .checked=${models.prefersCpu}
            @change=${() => models.setPrefersCpu(!models.prefersCpu)}
          />
          ${texts.preferCpu}
        </label>
        ${loupe.installation.shouldInstallFirst ? html`<p class="muted">${texts.installFirst}</p>` : nothing}
        <ul class="card">
          ${models.listings.map((model) => this.#listing(model))}
        </ul>
      </section>
      <section class="stack">
        <div>
          <h3>${texts.runtime}</h3>
          <p class="muted">${texts.runtimeText}</p>
        </div>
        <loupe-runtime></loupe-runtime>
      </section>
      <section class="row">
        <div class="grow">
          <h3>${turn.demo}</h3>
          <p class="muted">${texts.demoText}</p>
        </div>
        ${
          models.guardian.choice.engine === 'demo'
            ? this.#inUse()
            : html`<button
                ?disabled=${this.#isBusy}
                @click=${() => models.choose({ engine: 'demo' })}
              >
                ${texts.use}
              </button>`
        }
      </section>
    `;
  }

  get #isBusy(): boolean {
    return loupe.conversation.request !== null || loupe.models.download?.kind === 'running';
  }

  #engineReason(): string {
    const { models: texts } = this.texts;
    const { capabilities: found, prefersCpu } = loupe.models;
    if (!found) return texts.checking;
    if (found.engine === 'gpu' && !prefersCpu) return texts.runsOnGpu(found.adapter || 'WebGPU');
    return texts.runsOnCpu(found.threads, texts.verdicts[found.gpu]);
  }

  #inUse() {
    return html`<span class="row current">${icon(Check)}${this.texts.models.inUse}</span>`;
  }

  #listing(model: ModelListing) {
    const { id, name, place } = model;
    const { models: texts } = this.texts;
    const { guardian, chosenId, download, capabilities, prefersCpu } = loupe.models;
    const lacksGpu = model.layout === 'mlc' && (capabilities?.engine !== 'gpu' || prefersCpu);
    const facts = [
      formatMegabytes(model.bytes, this.language),
      place === 'installed' && loupe.installation.isOfflineReady
        ? texts.offlineReady
        : texts.places[place],
      model.licence,
      !model.measured && texts.notMeasured,
      lacksGpu && texts.needsGpu,
    ];
    const state = chosenId === id ? guardian : null;
    return html`
      <li class="stack">
        <div class="row">
          <div class="grow">
            <strong>${name}</strong>
            ${model.recommended ? html`<span class="tag agent">${texts.recommended}</span>` : nothing}
          </div>
          ${state?.kind === 'ready' ? this.#inUse() : this.#useButton(model, lacksGpu || state?.kind === 'loading')}
          <button
            class="quiet"
            aria-label=${texts.remove(name)}
            ?hidden=${place !== 'installed'}
            ?disabled=${this.#isBusy}
            @click=${() => confirm(texts.confirmRemove(name)) && loupe.models.remove(id)}
          >
            ${icon(Trash2)}
          </button>
        </div>
        <p class="muted">${facts.filter(Boolean).join(' · ')}</p>
        ${download?.id === id ? html`<loupe-download model=${id}></loupe-download>` : nothing}
        ${state?.kind === 'loading' ? html`<progress aria-label=${texts.loading} value=${state.share}></progress>` : nothing}
        ${state?.kind === 'failed' ? html`<loupe-failure .failure=${state.failure}></loupe-failure>` : nothing}
      </li>
    `;
  }

  #useButton({ id, name, place, recommended }: ModelListing, isDisabled: boolean) {
    const label = place === 'installed' ? this.texts.models.use : this.texts.welcome.get;
    return html`
      <button
        class=${recommended ? 'primary' : ''}
        aria-label="${label}: ${name}"
        ?disabled=${isDisabled || this.#isBusy}
        @click=${() => loupe.useModel(id)}
      >
        ${place === 'installed' ? nothing : icon(Download)}${label}
      </button>
    `;
  }
}

import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleAlert, MonitorDown, RefreshCw, Share2, X } from 'lucide';
import { installPrompt } from '../state/install-prompt.ts';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';
import { notice } from '../styles/notice.ts';
import { LoupeElement } from './element.ts';
import { icon } from './icon.ts';

const closer = (label: string, close: () => unknown) =>
  html`<button class="quiet" title=${label} aria-label=${label} @click=${close}>
    ${icon(X)}
  </button>`;

/** What Loupe asks as an installed program: to take shared files, to update, to be installed. */
@customElement('loupe-app-notices')
export class LoupeAppNotices extends LoupeElement {
  static override styles = [base, notice];

  protected override readonly follows = [...loupe.models.parts, loupe.arrivals, installPrompt];

  override render() {
    const { arrivals, installation, models, preferences } = loupe;
    // Only once Loupe works without the network is there a reason to give.
    const invites =
      installPrompt.isOffered && models.readiness === 'ready' && !preferences.chosen.putOffInstall;
    return html`
      ${arrivals.shared.length > 0 ? this.#shared() : nothing}
      ${arrivals.hasShareFailed ? this.#shareFailed() : nothing}
      ${installation.update === 'offered' || installation.update === 'accepted' ? this.#update() : invites ? this.#install() : nothing}
    `;
  }

  #shared() {
    const { notices: texts } = this.texts;
    const { arrivals } = loupe;
    return html`
      <p class="notice row agent" role="status">
        ${icon(Share2)}
        <span class="grow">${texts.shared(arrivals.shared.map(({ file }) => file.name))}</span>
        <button class="primary" @click=${() => arrivals.acceptShared()}>${texts.add}</button>
        ${closer(texts.discard, () => arrivals.discardShared())}
      </p>
    `;
  }

  #shareFailed() {
    const { notices: texts, common } = this.texts;
    return html`
      <p class="notice row bad" role="alert">
        ${icon(CircleAlert)}<span class="grow">${texts.shareFailed}</span>
        ${closer(common.dismiss, () => loupe.arrivals.dismissFailure())}
      </p>
    `;
  }

  #update() {
    const { notices: texts } = this.texts;
    const { installation, models } = loupe;
    if (installation.update === 'accepted')
      return html`<p class="notice row agent" role="status">
        ${icon(RefreshCw)}${texts.updating}
      </p>`;
    return html`
      <p class="notice row agent" role="status">
        ${icon(RefreshCw)}<span class="grow">${texts.update}</span>
        <button ?disabled=${models.isBusy} @click=${() => installation.acceptUpdate()}>
          ${texts.reload}
        </button>
        ${closer(texts.later, () => installation.putOffUpdate())}
      </p>
    `;
  }

  #install() {
    const { notices: texts } = this.texts;
    const putOff = () => loupe.preferences.set({ putOffInstall: true });
    const install = () => {
      putOff();
      void installPrompt.show();
    };
    return html`
      <p class="notice row agent" role="status">
        ${icon(MonitorDown)}<span class="grow">${texts.installable}</span>
        <button @click=${install}>${texts.install}</button>
        ${closer(texts.later, putOff)}
      </p>
    `;
  }
}

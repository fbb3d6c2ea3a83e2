import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Pause, Play, RotateCcw, Wifi, X, type IconNode } from 'lucide';
import { loupe } from '../../state/loupe.ts';
import type { Activity, Wish } from '../../state/models/downloads.ts';
import { base } from '../../styles/base.ts';
import { dotted, formatWait } from '../../text/format.ts';
import { icon } from '../icon.ts';
import '../loupe-failure.ts';
import { ModelsElement, panels } from './models-element.ts';

@customElement('loupe-queue')
export class LoupeQueue extends ModelsElement {
  static override styles = [
    base,
    panels,
    css`
      li.stack {
        gap: 8px;
      }
      .muted {
        font-variant-numeric: tabular-nums;
      }
      .actions {
        gap: 0;
        margin-right: -8px;
      }
    `,
  ];

  override willUpdate(): void {
    this.toggleAttribute('hidden', loupe.models.downloads.wishes.length === 0);
  }

  override render() {
    return html`
      <section class="stack">
        <h2>${this.texts.models.queue.title}</h2>
        <ul class="card divided">
          ${this.#gate()} ${loupe.models.downloads.wishes.map((wish) => this.#wish(wish))}
        </ul>
      </section>
    `;
  }

  #gate() {
    const { queue } = this.texts.models;
    const { connection, downloads } = loupe.models;
    const { clearance } = connection;
    if (clearance === 'go' || downloads.activity) return nothing;
    return html`
      <li class="stack bridge">
        <p class="row note" role="status">${icon(Wifi)}${queue[clearance]}</p>
        <div class="row wrap">
          <button
            class="primary"
            ?hidden=${clearance !== 'unknown'}
            @click=${() => connection.vouch(true)}
          >
            ${queue.vouch}
          </button>
          <button @click=${() => loupe.preferences.set({ wifiOnly: false })}>
            ${queue.anyNetwork}
          </button>
        </div>
      </li>
    `;
  }

  #state({ status }: Wish, activity: Activity | null): string {
    const { queue } = this.texts.models;
    if (!activity) return status.kind === 'failed' ? '' : queue[status.kind];
    const { done, total, bytesPerSecond: speed } = activity;
    if (!speed) return queue.starting;
    return queue.pace(this.size(speed), formatWait((total - done) / speed, this.language));
  }

  #wish(wish: Wish) {
    const { queue, progress } = this.texts.models;
    const { downloads } = loupe.models;
    const { order, status } = wish;
    const name = this.texts.message(wish.name);
    const activity = downloads.activity?.id === order.id ? downloads.activity : null;
    const { done, total } = activity ?? wish;
    const figures = [progress(this.size(done), this.size(total)), this.#state(wish, activity)];
    const action = (shape: IconNode, label: string, act: () => unknown) =>
      html`<button class="quiet" title=${label} aria-label=${label} @click=${act}>
        ${icon(shape)}
      </button>`;
    const cancel = () =>
      (done < 50e6 || confirm(queue.confirmCancel(name))) && downloads.cancel(order.id);
    const isGoing = activity !== null || status.kind === 'waiting';
    const resumption = status.kind === 'failed' ? RotateCcw : Play;
    return html`
      <li class="stack">
        <div class="row">
          <div class="grow">
            <strong>${name}</strong>
            <p class="muted">${dotted(...figures)}</p>
          </div>
          <div class="row actions">
            ${
              isGoing
                ? action(Pause, queue.pause(name), () => downloads.pause(order.id))
                : action(resumption, queue.resume(name), () => downloads.resume(order.id))
            }
            ${action(X, queue.cancel(name), cancel)}
          </div>
        </div>
        <progress
          class=${activity ? '' : 'idle'}
          aria-label=${name}
          max=${total || 1}
          value=${done}
        ></progress>
        ${status.kind === 'failed' && !activity ? this.#failure(status) : nothing}
      </li>
    `;
  }

  #failure({ failure, retryAt }: Extract<Wish['status'], { kind: 'failed' }>) {
    const time = retryAt && new Date(retryAt).toLocaleTimeString(this.language);
    return html`
      <loupe-failure role="alert" .failure=${failure}></loupe-failure>
      ${time ? html`<p class="muted">${this.texts.models.queue.retriesAt(time)}</p>` : nothing}
    `;
  }
}

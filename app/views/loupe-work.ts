import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { ListChecks } from 'lucide';
import { workOf } from '../../workers/contracts/work.ts';
import { LoupeElement } from '../components/element.ts';
import { icon } from '../components/icon.ts';
import { Portions } from '../components/portions.ts';
import '../components/work/loupe-task.ts';
import { TASK_TONES } from '../components/work/status-marks.ts';
import { loupe } from '../state/loupe.ts';
import type { Turn } from '../state/turns.ts';
import { passedIn } from '../state/work/status.ts';
import { base, unseen } from '../styles/base.ts';
import { page } from '../styles/page.ts';
import { dotted } from '../text/format.ts';

const TASKS_AT_A_TIME = 100;

/** The tasks of this chat, and the tree of one of them. */
@customElement('loupe-work')
export class LoupeWork extends LoupeElement {
  static override styles = [
    base,
    page,
    css`
      :host {
        --page-width: 1120px;
      }
      .page.stack {
        gap: 16px;
      }
      header label {
        padding: 8px 0;
        font-size: 14px;
        cursor: pointer;
      }
      .panes {
        display: grid;
        grid-template-columns: 280px minmax(0, 1fr);
        align-items: start;
        gap: 12px 20px;
      }
      nav {
        position: sticky;
        top: 12px;
        max-height: calc(100dvh - 180px);
        overflow-y: auto;
      }
      nav button.quiet {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr);
        gap: 0 10px;
        width: 100%;
        margin-bottom: 2px;
        padding: 8px 12px;
        outline-offset: -2px;
        color: var(--ink);
        font-weight: 400;
        text-align: left;
      }
      nav button.quiet[aria-current='true'] {
        background: color-mix(in srgb, var(--ink) 8%, transparent);
        font-weight: 550;
      }
      nav .muted {
        grid-column: 2;
        font-weight: 400;
      }
      .task {
        outline: 0;
      }
      select {
        display: none;
      }
      @media (max-width: 899px) {
        .page.stack {
          gap: 8px;
          padding-top: 8px;
        }
        /* The tab above says it. */
        header .grow {
          ${unseen}
        }

        nav ol {
          display: none;
        }
        .panes {
          grid-template-columns: minmax(0, 1fr);
        }
        nav {
          position: static;
          overflow: visible;
        }
        select {
          display: block;
          width: 100%;
        }
      }
    `,
  ];

  protected override readonly follows = [loupe.conversation];
  protected override readonly isLarge = true;
  /** The log is walked once for each change of a task, not for each token of a reply. */
  readonly #counts = new WeakMap<Turn, [passed: number, steps: number] | null>();

  readonly #portions = new Portions(this, 30);
  @state() private most = TASKS_AT_A_TIME;
  #shown: string | undefined;

  override updated(): void {
    const { watched } = loupe.conversation;
    if (watched?.id !== this.#shown) this.scrollTo({ top: 0 });
    this.#shown = watched?.id;
  }

  override render() {
    const { work, header } = this.texts;
    const { conversation, preferences } = loupe;
    const { reviewsPlans } = preferences.chosen;
    return html`
      <div class="page stack">
        <header class="row wrap">
          <div class="grow">
            <h2>${header.work}</h2>
            <p class="muted">${work.lead}</p>
          </div>
          <label class="row">
            <input
              type="checkbox"
              .checked=${reviewsPlans}
              @change=${() => preferences.set({ reviewsPlans: !reviewsPlans })}
            />
            ${work.review.setting}
          </label>
        </header>
        ${conversation.watched ? this.#panes(conversation.watched) : this.#empty()}
      </div>
    `;
  }

  #empty() {
    const { empty } = this.texts.work;
    return html`
      <div class="card stack empty">
        ${icon(ListChecks)}
        <h3>${empty.title}</h3>
        <p>${empty.text}</p>
        <ul class="stack">
          <li>${empty.example}</li>
        </ul>
        <button @click=${() => loupe.layout.show('chat')}>${empty.toChat}</button>
      </div>
    `;
  }

  #panes(shown: Turn) {
    const { work, sessions } = this.texts;
    const { conversation } = loupe;
    const all = conversation.turns.reverse();
    const listed = all.filter((turn, at) => at < this.most || turn === shown);
    const isCut = listed.length < all.length;
    const earlier = () => (isCut ? (this.most += TASKS_AT_A_TIME) : conversation.showEarlier());
    const turns = this.#portions.fromStart(listed, ({ id }) => id);
    const isLocked = !!conversation.request;
    const task = html`<loupe-task
      .turn=${shown}
      .status=${conversation.statusOf(shown)}
      ?latest=${shown === conversation.tasks.at(-1)}
      ?locked=${isLocked}
    ></loupe-task>`;
    const pick = ({ target }: Event) => conversation.watch((target as HTMLSelectElement).value);
    return html`
      <div class="panes">
        <nav aria-label=${work.tasks}>
          <ol role="list">
            ${repeat(
              turns,
              ({ id }) => id,
              (turn) => this.#item(turn, turn === shown),
            )}
          </ol>
          <select aria-label=${work.tasks} @change=${pick}>
            ${turns.map((turn) => html`<option value=${turn.id} .selected=${live(turn === shown)}>${this.#facts(turn)} · ${turn.start.text.slice(0, 60)}</option>`)}
          </select>
          ${isCut || conversation.hasEarlier ? html`<button ?disabled=${isLocked} @click=${earlier}>${sessions.showEarlier}</button>` : nothing}
        </nav>
        <div class="task" tabindex="-1">${keyed(shown.id, task)}</div>
      </div>
    `;
  }

  #item(turn: Turn, isShown: boolean) {
    const { conversation } = loupe;
    const status = conversation.statusOf(turn);
    return html`
      <li>
        <button class="quiet" aria-current=${isShown} @click=${() => conversation.watch(turn.id)}>
          <span class="dot ${TASK_TONES[status]} ${status === 'running' ? 'pulse' : ''}"></span>
          <span class="clip">${turn.start.text}</span>
          <span class="muted clip">${this.#facts(turn)}</span>
        </button>
      </li>
    `;
  }

  #facts(turn: Turn): string {
    const { work: texts } = this.texts;
    if (!this.#counts.has(turn)) {
      const work = workOf(turn.events);
      this.#counts.set(turn, work && [passedIn(work), work.steps.length]);
    }
    const counts = this.#counts.get(turn);
    const { from } = turn.start;
    return dotted(
      from && texts.branches[from.how],
      texts.statuses[loupe.conversation.statusOf(turn)],
      counts?.join('/'),
    );
  }
}

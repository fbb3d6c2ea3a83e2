import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { ArrowRight, ArrowUp } from 'lucide';
import { LoupeElement } from '../components/element.ts';
import { erasedLine, erasedStyle } from '../components/erased-line.ts';
import { FollowEnd } from '../components/follow-end.ts';
import { icon } from '../components/icon.ts';
import '../components/loupe-composer.ts';
import '../components/files/loupe-file-chips.ts';
import '../components/models/loupe-demo-hint.ts';
import '../components/loupe-welcome.ts';
import { Portions } from '../components/portions.ts';
import { repeat } from '../components/repeat.ts';
import { loupe } from '../state/loupe.ts';
import { caseAfter } from '../state/tour.ts';
import { isTurn, type Forgotten, type Turn } from '../state/turns.ts';
import { base } from '../styles/base.ts';
import { bubble } from '../styles/bubble.ts';

const EVENTS_A_BLOCK = 60;
/** The blocks before these are laid out only once they come into sight. */
const NEAR_BLOCKS = 2;

type Task = Turn | Forgotten;

/** By their place in the log, so that a task stays in its block as the list grows at either end. */
function inBlocks(tasks: Task[]): [block: number, tasks: Task[]][] {
  const blocks = new Map<number, Task[]>();
  let block = -1;
  for (const task of tasks) {
    if (isTurn(task)) block = Math.floor((task.events[0]?.seq ?? 0) / EVENTS_A_BLOCK);
    blocks.set(block, [...(blocks.get(block) ?? []), task]);
  }
  return [...blocks];
}

@customElement('loupe-chat')
export class LoupeChat extends LoupeElement {
  static override styles = [
    base,
    bubble,
    erasedStyle,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      }
      .scroller {
        overflow-y: auto;
        /* What goes on below the composer fades, and is not cut. */
        mask-image: linear-gradient(to top, transparent, #000 16px);
      }
      .column {
        width: 100%;
        max-width: 720px;
        margin: 0 auto;
        padding: 0 clamp(14px, 3vw, 28px);
      }
      .scroller .column {
        gap: 22px;
        padding-block: 24px;
      }
      footer.column {
        gap: 6px;
        padding-block: 6px max(14px, env(safe-area-inset-bottom));
      }
      .earlier {
        justify-self: center;
      }
      .task {
        outline: 0;
      }
      .block.stack {
        gap: inherit;
        contain-intrinsic-height: auto 1200px;
      }
      .block.far {
        content-visibility: auto;
        overflow-clip-margin: 4px;
      }
      .forgotten + .forgotten {
        margin-top: -16px;
      }
      .next {
        justify-self: start;
        margin-top: -8px;
      }
    `,
  ];

  protected override readonly follows = [loupe.conversation, loupe.models.roles];
  protected override readonly isLarge = true;
  readonly #scroll = new FollowEnd(this);
  readonly #portions = new Portions(this, 6);
  #inPage: Task[] = [];
  /** The task that was first when the user asked for earlier ones. It keeps its place on the screen. */
  #anchor: HTMLElement | null = null;
  /** The ids of the first and the last task that are shown, and whether one was asked for. */
  #shown: { first?: string; last?: string; isAsked: boolean } | null = null;

  override willUpdate(): void {
    const tasks = (this.#inPage = this.#portions.fromEnd(loupe.conversation.tasks, ({ id }) => id));
    const hasGrownAbove = tasks.findIndex(({ id }) => id === this.#shown?.first) > 0;
    const anchor = this.#anchor;
    if (!hasGrownAbove || !anchor?.isConnected) return;
    this.#scroll.hold(anchor);
    // The button has moved out of sight, or is gone.
    if (this.shadowRoot?.activeElement?.matches('.earlier')) anchor.focus({ preventScroll: true });
  }

  override updated(): void {
    const { tasks, request } = loupe.conversation;
    const before = this.#shown;
    const now = { first: this.#inPage[0]?.id, last: tasks.at(-1)?.id, isAsked: request !== null };
    if (!before || now.last !== before.last || (now.isAsked && !before.isAsked))
      this.#scroll.isFollowing = now.isAsked || tasks.length > 0;
    this.#shown = now;
  }

  override render() {
    const { conversation } = loupe;
    const { session, tasks, request, hasEarlier } = conversation;
    const isKnown = session !== null || loupe.installation.isFirstVisit;
    const isEmpty = isKnown && tasks.length === 0 && !request;
    return html`
      <div class="scroller">
        <div class="column stack">
          ${isEmpty ? html`<loupe-welcome></loupe-welcome>` : nothing}
          <button
            class="earlier"
            ?hidden=${!hasEarlier || this.#inPage.length < tasks.length}
            ?disabled=${!!request}
            @click=${this.#showEarlier}
          >
            ${icon(ArrowUp)}${this.texts.sessions.showEarlier}
          </button>
          ${this.#tasks()} ${request ? this.#waiting(request.text) : this.#next()}
        </div>
      </div>
      <footer class="column stack">
        <loupe-file-chips></loupe-file-chips>
        <loupe-composer></loupe-composer>
      </footer>
    `;
  }

  readonly #showEarlier = () => {
    this.#anchor = this.renderRoot.querySelector('.task');
    this.#scroll.stay();
    void loupe.conversation.showEarlier();
  };

  #tasks() {
    const blocks = inBlocks(this.#inPage);
    const { request, running } = loupe.conversation;
    return repeat(
      blocks,
      ([block]) => block,
      ([, tasks], at) => {
        const [isFar, isLast] = [at < blocks.length - NEAR_BLOCKS, at === blocks.length - 1];
        const content = () =>
          repeat(
            tasks,
            ({ id }) => id,
            (task) => this.#task(task),
          );
        const causes = [...tasks, !!request, this.language, isLast && running];
        return html`<div class="block stack ${isFar ? 'far' : ''}">${guard(causes, content)}</div>`;
      },
    );
  }

  #task(task: Task) {
    const { conversation } = loupe;
    if (!isTurn(task))
      return html`<div class="task forgotten" tabindex="-1">
        ${erasedLine(this.texts.memory.forgotten)}
      </div>`;
    return html`<div class="task" tabindex="-1">
      <loupe-turn
        .turn=${task}
        ?latest=${task === conversation.tasks.at(-1)}
        .status=${conversation.statusOf(task)}
        ?locked=${!!conversation.request}
      ></loupe-turn>
    </div>`;
  }

  #waiting(text: string) {
    const { seats, holder } = loupe.models.roles;
    const { session, running } = loupe.conversation;
    const isWaiting = seats.guardian.kind === 'loading' || holder === 'silent' || session === null;
    if (running || !isWaiting) return nothing;
    return html`
      <div class="stack">
        <p class="bubble">${text}</p>
        <p class="row model"><span class="dot pulse"></span>${this.texts.turn.waiting}</p>
      </div>
    `;
  }

  #next() {
    const last = loupe.conversation.turns.at(-1);
    const next = last && caseAfter(last.start);
    if (!next)
      return last?.end && last.start.model.engine === 'demo'
        ? html`<loupe-demo-hint></loupe-demo-hint>`
        : nothing;
    const { tour } = this.texts;
    return html`
      <button class="next" @click=${() => loupe.tour(next)}>
        ${tour.next}: ${tour.cases[next.id].title} ${icon(ArrowRight)}
      </button>
    `;
  }
}

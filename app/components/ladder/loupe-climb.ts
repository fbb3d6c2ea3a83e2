import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { CircleStop } from 'lucide';
import type { LogEvent } from '../../../workers/contracts/events.ts';
import { climb } from '../../state/ladder/instance.ts';
import { rowsOf } from '../../state/work/audit-rows.ts';
import { dotted, formatWait } from '../../text/format.ts';
import { runName } from '../../text/ladder.ts';
import { icon } from '../icon.ts';
import '../work/loupe-audit-row.ts';
import { LadderElement, ladderStyles } from './ladder-element.ts';

const LAST_STEPS = 4;

/** The series under way: which run, its steps, and the time left. */
@customElement('loupe-climb')
export class LoupeClimb extends LadderElement {
  static override styles = [
    ladderStyles,
    css`
      :host {
        overflow: hidden;
      }
      .wrap > div.grow {
        flex-basis: 220px;
      }
      .figures {
        justify-content: space-between;
        row-gap: 0;
        font-variant-numeric: tabular-nums;
      }
      /* Its height is fixed, so that the page below stays still while the steps come. */
      ol {
        height: 146px;
        overflow-y: auto;
        border-block: 1px solid var(--line);
        background: var(--inset);
      }
      ol.all {
        height: 420px;
      }
      footer {
        padding: 8px 16px;
      }
      footer p.grow {
        flex-basis: 260px;
      }
      @media (max-width: 820px) {
        ol {
          height: 190px;
        }
      }
    `,
  ];

  protected override readonly follows = [climb];

  @state() private showsAll = false;

  override render() {
    if (!climb.live) return nothing;
    const { live: texts, ways, sets, languages } = this.ladder;
    const { begun, phase, total, left, events } = climb.live;
    const [order] = left;
    const done = total - left.length;
    const seconds = climb.secondsLeft;
    const time =
      seconds === null
        ? texts.leftUnknown
        : texts.left(formatWait(Math.max(seconds, 1), this.language));
    return html`
      <div class="stack panel">
        <div class="row wrap">
          <div class="grow">
            <h3 class="row model">
              <span class="dot pulse"></span>${order ? runName(order, this.language) : texts.title}
            </h3>
            <p class="muted">
              ${dotted(begun.subject.name, ways[begun.order.way].name, sets[begun.order.set], order && languages[order.language])}
            </p>
          </div>
          <button @click=${() => climb.stop()}>${icon(CircleStop)}${texts.stop}</button>
        </div>
        <progress class="model" aria-label=${texts.title} max=${total} value=${done}></progress>
        <p class="row wrap muted figures">
          <span role="status"
            >${phase === 'running' ? texts.position(done + 1, total) : texts[phase]}</span
          >
          <span>${time}</span>
        </p>
      </div>
      ${this.#steps(events)}
      <footer class="row wrap muted">
        <p class="grow">${texts.note}</p>
        <button class="link" @click=${() => (this.showsAll = !this.showsAll)}>
          ${this.showsAll ? texts.lastSteps : texts.allSteps}
        </button>
      </footer>
    `;
  }

  /** The newest first, as in the Audit. */
  #steps(events: LogEvent[]) {
    const rows = rowsOf(events)
      .slice(this.showsAll ? 0 : -LAST_STEPS)
      .reverse();
    return html`
      <ol
        class="divided ${this.showsAll ? 'all' : ''}"
        role="list"
        aria-label=${this.ladder.live.steps}
      >
        ${repeat(
          rows,
          ({ event }) => event.id,
          (row) => html`<li><loupe-audit-row .row=${row}></loupe-audit-row></li>`,
        )}
      </ol>
    `;
  }
}

import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { GitBranch } from 'lucide';
import type { ForkPoint } from '../../state/work/forks.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { LoupeElement } from '../element.ts';
import { focusIn } from '../focus.ts';
import { icon } from '../icon.ts';
import { Portions } from '../portions.ts';
import './loupe-fork-form.ts';

const POINTS_AT_A_TIME = 100;

/** Some passes of a task, each with the way to fork from it. */
@customElement('loupe-decisions')
export class LoupeDecisions extends LoupeElement {
  static override styles = [
    base,
    parts,
    css`
      ol {
        border: 1px solid var(--line);
        border-radius: 9px;
      }
      li {
        padding: 6px 4px 6px 12px;
        font-size: 13.5px;
      }
      code {
        display: block;
        color: var(--model);
        font: 12.5px/1.55 var(--mono);
      }
      li button {
        font-size: 13px;
      }
      .more {
        margin-top: 8px;
      }
      loupe-fork-form {
        margin: 8px 8px 6px 0;
      }
    `,
  ];

  @property() task = '';
  @property() heading = '';
  @property({ attribute: false }) points: ForkPoint[] = [];
  @property({ type: Boolean }) locked = false;
  /** A row-by-row job has hundreds, so they are rendered only when they show. */
  @property({ type: Boolean }) open = false;
  @state() private forking: number | null = null;
  @state() private most = POINTS_AT_A_TIME;
  readonly #portions = new Portions(this, 15);

  override render() {
    const count = this.texts.work.decisions(this.points.length);
    const listed = this.open ? this.points.slice(0, this.most) : [];
    const shown = this.#portions.fromStart(listed, ({ pass }) => pass);
    const follow = ({ target }: Event) => (this.open = (target as HTMLDetailsElement).open);
    return html`
      <details ?open=${this.open} @toggle=${follow}>
        <summary>${this.heading ? `${this.heading}: ${count}` : count}</summary>
        <ol class="divided" role="list">
          ${shown.map((point) => this.#point(point))}
        </ol>
        <button
          class="more"
          ?hidden=${this.points.length <= this.most}
          @click=${() => (this.most += POINTS_AT_A_TIME)}
        >
          ${this.texts.files.later}
        </button>
      </details>
    `;
  }

  #point(point: ForkPoint) {
    const { watch, work } = this.texts;
    const { pass, decision, reply } = point;
    const isForking = this.forking === pass;
    const close = () => {
      this.forking = null;
      void focusIn(this, `#fork-${pass}`);
    };
    return html`
      <li>
        <div class="row">
          <div class="grow">
            <p>
              <span class="muted">${watch.pass(pass)} ·</span>
              ${watch.decisions[decision] ?? decision}
            </p>
            <code class="clip">${reply}</code>
          </div>
          <button
            id="fork-${pass}"
            class="quiet"
            aria-label=${work.fork.from(watch.pass(pass))}
            aria-expanded=${isForking}
            ?disabled=${this.locked}
            @click=${() => (this.forking = isForking ? null : pass)}
          >
            ${icon(GitBranch)}${work.fork.open}
          </button>
        </div>
        ${isForking ? html`<loupe-fork-form task=${this.task} .point=${point} ?locked=${this.locked} @close=${close}></loupe-fork-form>` : nothing}
      </li>
    `;
  }
}

import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Responder } from '../../../workers/contracts/completion.ts';
import { loupe } from '../../state/loupe.ts';
import { forkFrom, type ForkPoint } from '../../state/work/forks.ts';
import { base } from '../../styles/base.ts';
import { fields } from '../../styles/fields.ts';
import { parts } from '../../styles/parts.ts';
import { LoupeElement } from '../element.ts';
import { focusAround, focusIn } from '../focus.ts';

/** Starts a new task from one pass. Fires `close` if the user thinks better of it. */
@customElement('loupe-fork-form')
export class LoupeForkForm extends LoupeElement {
  static override styles = [
    base,
    parts,
    fields,
    css`
      pre {
        max-height: 180px;
        overflow: auto;
      }
      textarea {
        font-family: var(--mono);
      }
      select {
        justify-self: start;
        max-width: 100%;
      }
    `,
  ];

  protected override readonly follows = [loupe.models.roles, loupe.models.library];

  @property() task = '';
  @property({ attribute: false }) point!: ForkPoint;
  @property({ type: Boolean }) locked = false;

  override firstUpdated(): void {
    void focusIn(this, 'textarea');
  }

  override render() {
    const { work, watch, common } = this.texts;
    const { fork } = work;
    return html`
      <form
        class="stack"
        aria-label=${fork.from(watch.pass(this.point.pass))}
        @submit=${this.#start}
        @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.#close()}
      >
        <p class="muted">${fork.hint}</p>
        <pre tabindex="0" role="group" aria-label=${watch.toModel}>${this.point.question}</pre>
        <div class="stack field">
          <label class="muted" for="reply">${fork.reply}</label>
          <textarea
            id="reply"
            name="reply"
            rows="1"
            spellcheck="false"
            aria-describedby="hint"
            .value=${this.point.reply ?? ''}
          ></textarea>
          <p id="hint" class="muted">${fork.replyHint}</p>
        </div>
        <div class="stack field">
          <label class="muted" for="responder">${fork.responder}</label>
          <select id="responder" name="responder">
            ${this.#responders().map(([value, name]) => html`<option value=${value}>${name}</option>`)}
          </select>
        </div>
        <div class="row wrap">
          <button class="primary" ?disabled=${this.locked}>${fork.start}</button>
          <button type="button" class="quiet" @click=${this.#close}>${common.cancel}</button>
        </div>
      </form>
    `;
  }

  #responders(): [Responder | '', string][] {
    const { work, turn, models: texts } = this.texts;
    const { roles, library } = loupe.models;
    const { guardian } = roles.seats;
    const planner = roles.lineup.planner && library.listing(roles.idOf('planner'));
    const offered: [Responder | '', string][] = [['', work.fork.same]];
    if (guardian.kind === 'ready' && guardian.info.engine !== 'demo')
      offered.push(['guardian', `${texts.roles.guardian.name}: ${guardian.info.name}`]);
    if (planner) offered.push(['planner', `${texts.roles.planner.name}: ${planner.name}`]);
    return [...offered, ['demo', turn.demo]];
  }

  readonly #close = () => this.dispatchEvent(new Event('close'));

  readonly #start = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const [reply, responder] = [
      form.get('reply') as string,
      form.get('responder') as Responder | '',
    ];
    focusAround(this);
    void loupe.control.branch(forkFrom(this.task, this.point, reply, responder || null));
  };
}

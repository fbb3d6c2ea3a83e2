import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { BookOpen, Play } from 'lucide';
import { LEVELS, SETS, TRACKS, WAYS } from '../../../workers/contracts/ladder.ts';
import { MOST_SEED } from '../../../workers/contracts/series.ts';
import { countOf, WINDOWS } from '../../state/ladder/choice.ts';
import { choice, climb, scenarios } from '../../state/ladder/instance.ts';
import { loupe } from '../../state/loupe.ts';
import { icon } from '../icon.ts';
import { LadderElement, ladderStyles, selectField } from './ladder-element.ts';

/** Picks a part of the ladder, to run or to read. */
@customElement('loupe-series-form')
export class LoupeSeriesForm extends LadderElement {
  static override styles = [
    ladderStyles,
    css`
      input {
        height: 36px;
        padding: 0 10px;
        border: 1px solid var(--line-field);
        border-radius: 9px;
        background: var(--card);
        font-size: 14px;
      }
      details .stack {
        align-content: start;
        gap: 4px;
      }
      .actions p {
        flex-basis: 240px;
      }
      @media (max-width: 520px) {
        .actions button {
          flex: auto;
        }
      }
      @media (pointer: coarse) {
        input {
          height: 42px;
          font-size: 16px;
        }
      }
    `,
  ];

  protected override readonly follows = [choice, climb, ...loupe.models.parts];

  override render() {
    const { form, sets, tracks, ways, level: levelName } = this.ladder;
    const { chosen, order, rung } = choice;
    const read = () => scenarios.open({ ...rung, seed: chosen.seed, language: this.language });
    const start = (event: Event) => {
      event.preventDefault();
      void climb.start(choice.order);
    };
    return html`
      <form class="stack panel" aria-labelledby="title" @submit=${start}>
        <h3 id="title">${form.title}</h3>
        <div class="fields">
          ${selectField(
            form.set,
            SETS.map((set) => [set, sets[set]]),
            chosen.set,
            (set) => choice.set({ set }),
          )}
          ${selectField(
            form.track,
            [null, ...TRACKS].map((track) => [track, track ? tracks[track] : form.allTracks]),
            chosen.track,
            (track) => choice.set({ track }),
          )}
          ${selectField<number | null>(
            form.level,
            [null, ...LEVELS].map((level) => [level, level ? levelName(level) : form.allLevels]),
            chosen.level,
            (level) => choice.set({ level }),
          )}
          ${selectField(
            form.way,
            WAYS.map((way) => [way, ways[way].name]),
            chosen.way,
            (way) => choice.set({ way }),
          )}
        </div>
        ${this.#more()}
        <div class="row wrap actions">
          <p class="muted grow">${ways[chosen.way].about}</p>
          <button type="button" @click=${read}>${icon(BookOpen)}${form.read}</button>
          <button ?disabled=${!climb.canStart}>${icon(Play)}${form.start(countOf(order))}</button>
        </div>
      </form>
    `;
  }

  #more() {
    const { form } = this.ladder;
    const { seed, window } = choice.chosen;
    const setSeed = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.validity.valid) choice.set({ seed: input.valueAsNumber });
    };
    // The browser can point at a wrong value only while that shows.
    const reveal = () => this.renderRoot.querySelector('details')?.toggleAttribute('open', true);
    return html`
      <details>
        <summary>${form.more}</summary>
        <div class="fields">
          <div class="stack">
            <label class="field stack">
              <span class="muted">${form.seed}</span>
              <input
                type="number"
                required
                min="0"
                max=${MOST_SEED}
                value=${seed}
                @input=${setSeed}
                @invalid=${reveal}
              />
            </label>
            <small>${form.seedHint}</small>
          </div>
          <div class="stack">
            ${selectField(
              form.window,
              [null, ...WINDOWS].map((size) => [size, size ? form.tokens(size) : form.ownWindow]),
              window,
              (size) => choice.set({ window: size }),
            )}
            <small>${form.windowHint}</small>
          </div>
        </div>
      </details>
    `;
  }
}

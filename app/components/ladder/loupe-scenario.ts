import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Dices, TriangleAlert } from 'lucide';
import { LEVELS, TRACKS, type ScenarioView } from '../../../workers/contracts/ladder.ts';
import { scenarios } from '../../state/ladder/instance.ts';
import { icon } from '../icon.ts';
import '../loupe-failure.ts';
import { LadderElement, ladderStyles, selectField } from './ladder-element.ts';

/** A scenario with the values of one seed: its request, its files and what its check demands. */
@customElement('loupe-scenario')
export class LoupeScenario extends LadderElement {
  static override styles = [
    ladderStyles,
    css`
      .all.stack {
        gap: 14px;
        padding-top: 4px;
        font-size: 14px;
      }
      .fields {
        align-items: end;
      }
      section.stack {
        gap: 6px;
      }
      h3 {
        font-size: 16px;
      }
      h4 {
        margin: 0;
        color: var(--muted);
        font-size: 13px;
        font-weight: 600;
      }
      pre {
        max-height: 280px;
        overflow: auto;
        border: 1px solid var(--line);
        background: var(--card);
      }
      ul {
        padding-left: 18px;
        list-style: disc;
      }
    `,
  ];

  protected override readonly follows = [scenarios];

  override render() {
    const { reading, view } = scenarios;
    if (!reading) return nothing;
    const { scenario: texts, form, tracks, languages, level: levelName, run } = this.ladder;
    const content = () => {
      if (!view) return html`<p class="muted" role="status">${run.loading}</p>`;
      if (!view.ok)
        return html`<loupe-failure role="alert" .failure=${view.error}></loupe-failure>`;
      return this.#view(view.value, reading.language, reading.seed);
    };
    return html`
      <div class="all stack">
        <div class="fields">
          ${selectField(
            form.track,
            TRACKS.map((track) => [track, tracks[track]]),
            reading.track,
            (track) => scenarios.change({ track }),
          )}
          ${selectField<number>(
            form.level,
            LEVELS.map((level) => [level, levelName(level)]),
            reading.level,
            (level) => scenarios.change({ level }),
          )}
          ${selectField(
            texts.language,
            (['de', 'en'] as const).map((language) => [language, languages[language]]),
            reading.language,
            (language) => scenarios.change({ language }),
          )}
          <button @click=${() => scenarios.redraw()}>${icon(Dices)}${texts.redraw}</button>
        </div>
        ${reading.set === 'test' ? html`<p class="row note muted bridge">${icon(TriangleAlert)}${texts.sealed}</p>` : nothing}
        ${content()}
      </div>
    `;
  }

  #view({ title, request, files, demands }: ScenarioView, language: string, seed: number) {
    const { scenario: texts } = this.ladder;
    const listed = Object.entries(files).map(
      ([name, text]) => html`
        <details>
          <summary>
            ${name} <small>${texts.lines(text.trimEnd().split('\n').length)}</small>
          </summary>
          <pre tabindex="0" lang=${language}>${text}</pre>
        </details>
      `,
    );
    return html`
      <div role="status">
        <h3 lang=${language}>${title}</h3>
        <p class="muted">${texts.seed(seed)}</p>
      </div>
      <section class="stack">
        <h4>${texts.request}</h4>
        <p class="card panel words" lang=${language}>${request}</p>
      </section>
      <section class="stack">
        <h4>${texts.files}</h4>
        ${listed.length > 0 ? listed : html`<p>${texts.noFiles}</p>`}
      </section>
      <section class="stack">
        <h4>${texts.demands}</h4>
        <ul lang=${language}>
          ${demands.map((demand) => html`<li>${demand}</li>`)}
        </ul>
      </section>
    `;
  }
}

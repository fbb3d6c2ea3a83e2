import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { ModelListing } from '../../../workers/contracts/library.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import './loupe-model-row.ts';
import './loupe-model-set.ts';
import { ModelsElement, panels } from './models-element.ts';

const SECTIONS = ['own', 'guardian', 'planner', 'packs'] as const;

const sectionOf = ({ layout, role }: ModelListing) =>
  layout === 'pack' ? 'packs' : (role ?? 'own');

const rows = (builds: ModelListing[]) =>
  repeat(
    builds,
    ({ id }) => id,
    (model) => html`<loupe-model-row .model=${model}></loupe-model-row>`,
  );

/** Every model, each with the build that suits this device in front. */
@customElement('loupe-model-list')
export class LoupeModelList extends ModelsElement {
  static override styles = [
    base,
    panels,
    css`
      :host {
        display: grid;
        gap: 28px;
      }
      li.stack {
        gap: 6px;
      }
      loupe-model-row + loupe-model-row {
        margin-top: 8px;
      }
      details loupe-model-row {
        padding-left: 12px;
        border-left: 2px solid var(--line);
      }
    `,
  ];

  override render() {
    const { models } = loupe.models.library;
    const sections = SECTIONS.map((section) => {
      const members = models.filter((model) => sectionOf(model) === section);
      const names = [...new Set(members.map(({ name }) => name))];
      if (names.length === 0) return nothing;
      return html`
        <section class="stack">
          <h2>${this.texts.models.list[section]}</h2>
          <ul class="card divided">
            ${names.map((name) => this.#family(members.filter((model) => model.name === name)))}
          </ul>
        </section>
      `;
    });
    return html`${sections} ${this.#namedPair()}`;
  }

  #family(builds: ModelListing[]) {
    const isAtHand = ({ id, install, source }: ModelListing) =>
      install.kind !== 'absent' || source === 'beside' || loupe.models.downloads.wishFor(id);
    const suited = builds.find(({ obstacle }) => !obstacle);
    const hasSuited = builds.some((build) => isAtHand(build) && !build.obstacle);
    const front = builds.filter((build) => isAtHand(build) || (build === suited && !hasSuited));
    const rest = builds.filter((build) => !front.includes(build));
    return html`
      <li class="stack">
        ${rows(front)}
        <details ?hidden=${rest.length === 0}>
          <summary>${this.texts.models.list.otherBuilds(rest.length)}</summary>
          ${rows(rest)}
        </details>
      </li>
    `;
  }

  #namedPair() {
    const { sets } = this.texts.models;
    const { library } = loupe.models;
    const set = library.stock?.named;
    if (!set) return nothing;
    const nameOf = (id: string | null) => library.listing(id)?.name ?? '';
    return html`
      <section class="stack">
        <div>
          <h2>${sets.named(nameOf(set.guardian), nameOf(set.planner))}</h2>
          <p class="muted">${sets.namedText}</p>
        </div>
        <loupe-model-set class="card panel" .set=${set}></loupe-model-set>
      </section>
    `;
  }
}

import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { FilePlus, FolderInput, RefreshCw } from 'lucide';
import { loupe } from '../../state/loupe.ts';
import { IMPORT } from '../../state/models/library.ts';
import { base } from '../../styles/base.ts';
import { icon } from '../icon.ts';
import '../loupe-failure.ts';
import { pick } from '../picking.ts';
import './loupe-chore.ts';
import { ModelsElement, panels } from './models-element.ts';

const pickAndImport = (what: 'files' | 'folder') =>
  pick(what, (picked) => loupe.models.import(picked));

/** The ways to a model other than the list: a file, a folder, a newer revision. */
@customElement('loupe-model-sources')
export class LoupeModelSources extends ModelsElement {
  static override styles = [
    base,
    panels,
    css`
      .wrap > button {
        flex: auto;
      }
    `,
  ];

  override render() {
    const { manage, queue } = this.texts.models;
    const { library, connection, hub } = loupe.models;
    const { updateCheck: check } = library;
    const isImporting = library.chores.get(IMPORT)?.kind === 'running';
    const hasUpdatable = library.models.some(
      ({ install, source }) => install.kind !== 'absent' && source,
    );
    return html`
      <section class="card panel stack">
        <div>
          <h2>${manage.title}</h2>
          <p class="muted">${manage.text}</p>
        </div>
        <div class="row wrap">
          <button ?disabled=${isImporting} @click=${() => pickAndImport('files')}>
            ${icon(FilePlus)}${manage.addGguf}
          </button>
          <button ?disabled=${isImporting} @click=${() => pickAndImport('folder')}>
            ${icon(FolderInput)}${manage.importFolder}
          </button>
          <button
            ?hidden=${!hasUpdatable}
            ?disabled=${check?.kind === 'running'}
            @click=${() => library.checkForUpdates(hub)}
          >
            ${icon(RefreshCw)}${check?.kind === 'running' ? manage.checking : manage.check}
          </button>
        </div>
        <loupe-chore key=${IMPORT}></loupe-chore>
        <div class="news" role="status">${this.#updates()}</div>
        <label class="row note">
          <input
            type="checkbox"
            .checked=${connection.wifiOnly}
            @change=${() => loupe.preferences.set({ wifiOnly: !connection.wifiOnly })}
          />
          ${queue.wifiOnly}
        </label>
      </section>
    `;
  }

  #updates() {
    const { library } = loupe.models;
    const { updateCheck: check } = library;
    if (check?.kind !== 'over') return nothing;
    if (check.failure) return html`<loupe-failure .failure=${check.failure}></loupe-failure>`;
    const open = library.models.filter((model) => library.updateFor(model));
    return html`<p class="note">${this.texts.models.manage.found(open.length)}</p>`;
  }
}

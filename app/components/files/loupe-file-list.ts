import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { FilePlus, Folder, FolderPlus } from 'lucide';
import { baseName, type FileEntry } from '../../../workers/contracts/files.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { formatBytes } from '../../text/format.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';
import { pick } from '../picking.ts';
import { fileIcon } from './file-icon.ts';
import './loupe-folder-link.ts';

const FILTER_FROM = 10;

const folderOf = ({ name }: FileEntry) => name.slice(0, Math.max(name.lastIndexOf('/'), 0));

@customElement('loupe-file-list')
export class LoupeFileList extends LoupeElement {
  static override styles = [
    base,
    css`
      .wrap > button {
        flex: auto;
      }
      ul {
        margin: 0 -9px;
      }
      li button.quiet {
        gap: 8px;
        width: 100%;
        color: var(--ink);
        font-weight: 400;
        text-align: left;
      }
      li button.quiet[aria-current='true'] {
        background: color-mix(in srgb, var(--accent) 13%, transparent);
      }
      li .icon {
        color: var(--muted);
      }
      h2.muted {
        margin-top: 6px;
        font-size: 13px;
        font-weight: 500;
      }
    `,
  ];

  protected override readonly follows = [loupe.files];

  @state() private filter = '';

  override render() {
    const { files: texts } = this.texts;
    const { files } = loupe;
    const filter = files.entries.length < FILTER_FROM ? '' : this.filter.toLowerCase();
    const shown = files.entries
      .filter(({ name }) => name.toLowerCase().includes(filter))
      .sort((a, b) => a.name.localeCompare(b.name, this.language, { numeric: true }));
    const folders = [...new Set(shown.map(folderOf))].sort();
    const add = (what: 'files' | 'folder') => pick(what, (picked) => files.add(picked));
    return html`
      <div class="stack">
        <div class="row wrap">
          <button class="primary" @click=${() => add('files')}>
            ${icon(FilePlus)}${texts.addFiles}
          </button>
          <button @click=${() => add('folder')}>${icon(FolderPlus)}${texts.addFolder}</button>
        </div>
        <loupe-folder-link></loupe-folder-link>
        <p class="muted">
          ${texts.types}
          ${files.entries.some(({ origin }) => origin === 'sample') ? texts.samples : ''}
        </p>
        <input
          type="text"
          ?hidden=${files.entries.length < FILTER_FROM}
          aria-label=${texts.filter}
          placeholder=${texts.filter}
          @input=${({ target }: Event) => (this.filter = (target as HTMLInputElement).value)}
        />
        ${folders.map(
          (folder) => html`
            ${folder ? html`<h2 class="row muted">${icon(Folder)}<span class="clip">${folder}</span></h2>` : nothing}
            <ul>
              ${shown.filter((file) => folderOf(file) === folder).map((file) => this.#row(file))}
            </ul>
          `,
        )}
      </div>
    `;
  }

  #row(file: FileEntry) {
    const { name, size } = file;
    return html`
      <li>
        <button
          class="quiet"
          title=${name}
          aria-current=${loupe.files.preview?.name === name}
          @click=${() => loupe.files.open(name)}
        >
          ${fileIcon(file)}<span class="grow clip">${baseName(name)}</span>
          <span class="muted">${formatBytes(size, this.language)}</span>
        </button>
      </li>
    `;
  }
}

import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { ArrowLeft, Download, FileSearch, Pencil, Trash2, Undo2, type IconNode } from 'lucide';
import type { FileEntry } from '../../workers/contracts/files.ts';
import { LoupeElement } from '../components/element.ts';
import '../components/files/loupe-file-list.ts';
import '../components/files/loupe-preview.ts';
import '../components/files/loupe-save-to-folder.ts';
import { focusIn } from '../components/focus.ts';
import { icon } from '../components/icon.ts';
import { saveFile } from '../components/save-file.ts';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';
import { dotted, formatBytes } from '../text/format.ts';

const focus = (input?: Element) =>
  queueMicrotask(() => (input as HTMLElement | undefined)?.focus());

/** The workspace, and one file of it as Loupe reads it. A narrow screen shows one of the two. */
@customElement('loupe-files')
export class LoupeFiles extends LoupeElement {
  static override styles = [
    base,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) / 340px minmax(0, 1fr);
      }
      loupe-file-list,
      section {
        padding: 20px 20px max(32px, env(safe-area-inset-bottom));
        overflow-y: auto;
      }
      section.stack {
        align-content: start;
        border-left: 1px solid var(--line);
      }
      section.empty {
        place-content: center;
        justify-items: center;
        text-align: center;
      }
      .empty .icon {
        color: var(--accent);
        font-size: 26px;
      }
      .empty p {
        max-width: 44ch;
        font-size: 14px;
      }
      h2 {
        font-size: 17px;
      }
      .title {
        flex-basis: 240px;
      }
      .actions {
        gap: 0;
        margin: 0 -9px;
      }
      .back {
        display: none;
        justify-self: start;
        margin: -8px -9px 0;
      }
      @media (max-width: 899px) {
        :host {
          grid-template-columns: minmax(0, 1fr);
        }
        loupe-file-list,
        section.stack {
          padding-inline: 14px;
          border: 0;
        }
        .behind,
        section.empty {
          display: none;
        }
        .back {
          display: inline-flex;
        }
      }
    `,
  ];

  protected override readonly follows = [loupe.files, loupe.conversation];

  @state() private renaming: string | null = null;

  override render() {
    const { files: texts } = this.texts;
    const { entries, preview } = loupe.files;
    const file = entries.find(({ name }) => name === preview?.name);
    const detail = (open: FileEntry) => html`
      <section class="stack" aria-label=${open.name}>
        <button class="quiet back" @click=${() => loupe.files.open(null)}>
          ${icon(ArrowLeft)}${texts.back}
        </button>
        ${this.renaming === open.name ? this.#renamer(open) : this.#heading(open)}
        <loupe-preview .file=${open}></loupe-preview>
      </section>
    `;
    return html`
      <loupe-file-list class=${file ? 'behind' : ''}></loupe-file-list>
      ${
        file
          ? keyed(file.name, detail(file))
          : html`<section class="stack empty muted">
              ${icon(FileSearch)}
              <p>${texts.pickOne}</p>
            </section>`
      }
    `;
  }

  #heading({ name, size, origin, earlierVersions }: FileEntry) {
    const { files: texts } = this.texts;
    const { files, conversation } = loupe;
    const change = (id: string, shape: IconNode, label: string, act: () => unknown) => html`
      <button
        id=${id}
        class="quiet"
        ?hidden=${origin === 'sample'}
        ?disabled=${!!conversation.request}
        @click=${act}
      >
        ${icon(shape)}${label}
      </button>
    `;
    const undo = () => confirm(texts.confirmUndo(name)) && files.undo(name);
    const facts = [formatBytes(size, this.language), texts.origins[origin]];
    return html`
      <div class="row wrap">
        <div class="grow title">
          <h2 tabindex="-1" data-landing>${name}</h2>
          <p class="muted">${dotted(...facts)}</p>
        </div>
        <div class="row wrap actions">
          <button class="quiet" @click=${() => saveFile(name)}>
            ${icon(Download)}${texts.download}
          </button>
          ${origin === 'agent' ? html`<loupe-save-to-folder file=${name}></loupe-save-to-folder>` : nothing}
          ${change('rename', Pencil, texts.rename, () => (this.renaming = name))}
          ${earlierVersions > 0 ? change('undo', Undo2, texts.undo, undo) : nothing}
          ${change('remove', Trash2, texts.remove, () => confirm(texts.confirmRemove(name)) && files.remove(name))}
        </div>
      </div>
    `;
  }

  #renamer({ name }: FileEntry) {
    const { files: texts, common } = this.texts;
    const submit = async (event: SubmitEvent) => {
      event.preventDefault();
      const to = (event.target as HTMLFormElement).querySelector('input')?.value.trim() ?? name;
      if ((await loupe.files.rename(name, to)).ok) this.#stopRenaming();
    };
    return html`
      <form
        class="row"
        @submit=${submit}
        @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.#stopRenaming()}
      >
        <input
          class="grow"
          type="text"
          required
          aria-label=${texts.newName}
          value=${name}
          ${ref(focus)}
        />
        <button class="primary">${texts.rename}</button>
        <button type="button" class="quiet" @click=${this.#stopRenaming}>${common.cancel}</button>
      </form>
    `;
  }

  readonly #stopRenaming = () => {
    this.renaming = null;
    void focusIn(this, '#rename');
  };
}

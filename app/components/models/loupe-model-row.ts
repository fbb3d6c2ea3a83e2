import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import {
  Download,
  FlaskConical,
  FolderOutput,
  RefreshCw,
  ShieldCheck,
  Trash2,
  Wrench,
  type IconNode,
} from 'lucide';
import type { ModelListing } from '../../../workers/contracts/library.ts';
import { loupe } from '../../state/loupe.ts';
import { ROLES } from '../../state/models/models.ts';
import { base } from '../../styles/base.ts';
import { FAILURES } from '../../text/failures.ts';
import { formatShare } from '../../text/format.ts';
import { icon } from '../icon.ts';
import { saveBlob } from '../save-file.ts';
import './loupe-chore.ts';
import './loupe-test-report.ts';
import { ModelsElement, panels, ROLE_TONES } from './models-element.ts';

type FolderPicker = (options: { mode: 'readwrite' }) => Promise<FileSystemDirectoryHandle>;

/** Into a folder of the user's choice or, where the browser has no such picker, as a ZIP. */
async function exportModel(id: string): Promise<void> {
  const { showDirectoryPicker: pick } = window as { showDirectoryPicker?: FolderPicker };
  const folder = pick ? await pick({ mode: 'readwrite' }).catch(() => undefined) : null;
  if (folder === undefined) return;
  await loupe.models.library.export(id, folder, (zip) => saveBlob(zip, `${id}.zip`));
}

/** One build of a model: its facts, and all that can be done with it. */
@customElement('loupe-model-row')
export class LoupeModelRow extends ModelsElement {
  static override styles = [
    base,
    panels,
    css`
      .stack {
        gap: 6px;
      }
      .about {
        flex-basis: 240px;
      }
      .tag {
        margin-left: 4px;
      }
      .tools {
        gap: 0;
        margin: 0 -9px -4px;
      }
      .tools button {
        font-size: 13px;
      }
    `,
  ];

  @property({ attribute: false }) model!: ModelListing;

  override render() {
    const { list, roles } = this.texts.models;
    const { model } = this;
    const { id, install, source } = model;
    const name = this.texts.message(model.name);
    const tag = (tone: string, text: string) => html` <span class="tag ${tone}">${text}</span>`;
    const held = ROLES.filter((role) => loupe.models.roles.idOf(role) === id);
    return html`
      <div class="stack" role="group" aria-label=${`${name} ${this.buildOf(model)}`.trim()}>
        <div class="row wrap">
          <div class="grow about">
            <p>
              <strong>${name}</strong>
              ${install.kind === 'ready' ? tag('', list.installed) : nothing}
              ${install.kind === 'damaged' ? tag('bad', list.damaged) : nothing}
              ${held.map((role) => tag(ROLE_TONES[role], roles[role].name))}
            </p>
            ${this.factsOf(model)}
          </div>
          ${this.#mainAction(held.length > 0)}
        </div>
        ${install.kind === 'damaged' && !source ? html`<p class="muted">${list.importAgain}</p>` : nothing}
        ${install.kind === 'absent' ? nothing : this.#tools()}
        <loupe-chore key=${id}></loupe-chore>
        ${install.kind === 'ready' ? html`<loupe-test-report model=${id}></loupe-test-report>` : nothing}
      </div>
    `;
  }

  get #canRun(): boolean {
    const { install, layout, obstacle } = this.model;
    return install.kind === 'ready' && layout !== 'pack' && !obstacle;
  }

  #mainAction(hasRole: boolean) {
    const { list } = this.texts.models;
    const { models } = loupe;
    const { id, install, source } = this.model;
    const action = (shape: IconNode, label: string, act: () => unknown) =>
      html`<button @click=${act}>${icon(shape)}${label}</button>`;
    if (models.downloads.wishFor(id)) return html`<span class="muted">${this.#queueState()}</span>`;
    if (install.kind === 'absent') return action(Download, list.download, () => models.get(id));
    if (install.kind === 'damaged')
      return source ? action(Wrench, list.repair, () => models.get(id)) : nothing;
    const bytes = models.library.updateFor(this.model)?.downloadBytes;
    if (bytes)
      return action(RefreshCw, list.update(this.size(bytes)), () => models.update(id, bytes));
    if (hasRole || !this.#canRun) return nothing;
    // A planner is of no use without a guardian.
    const hasGuardian = loupe.preferences.chosen.engine.engine !== 'demo';
    const role = (hasGuardian && this.model.role) || 'guardian';
    return html`
      <button ?disabled=${models.isBusy} @click=${() => models.roles.choose(role, id)}>
        ${list.useAs[role]}
      </button>
    `;
  }

  /** The queue itself may be scrolled out of sight. */
  #queueState(): string {
    const { list } = this.texts.models;
    const { downloads } = loupe.models;
    const { activity } = downloads;
    const { status } = downloads.wishFor(this.model.id) ?? {};
    if (activity?.id === this.model.id) return formatShare(activity.done, activity.total);
    return status?.kind === 'failed' ? FAILURES[status.failure.code][this.language] : list.queued;
  }

  #tools() {
    const { list } = this.texts.models;
    const { models } = loupe;
    const { id, name, install } = this.model;
    const isAtWork = models.library.chores.get(id)?.kind === 'running';
    const isQueued = !!models.downloads.wishFor(id);
    const tool = (shape: IconNode, label: string, act: () => unknown, isOff: boolean) => html`
      <button class="quiet" ?disabled=${isOff || isAtWork} @click=${act}>
        ${icon(shape)}${label}
      </button>
    `;
    const remove = () => confirm(list.confirmRemove(this.texts.message(name))) && models.remove(id);
    return html`
      <div class="row wrap tools">
        ${this.#canRun ? tool(FlaskConical, list.test, () => models.tests.run(id), models.isBusy) : nothing}
        ${tool(ShieldCheck, list.verify, () => models.library.verify(id), isQueued)}
        ${tool(FolderOutput, list.export, () => exportModel(id), isQueued || install.kind !== 'ready')}
        ${tool(Trash2, list.remove, remove, models.isBusy)}
      </div>
    `;
  }
}

import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Pencil, Pin, Trash2, Undo2 } from 'lucide';
import { withEarlier, type MemoryEntry } from '../../../workers/contracts/memory.ts';
import type { Skill } from '../../../workers/contracts/plan.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { formatDay, formatMoment } from '../../text/format.ts';
import { LoupeElement } from '../element.ts';
import { focusIn } from '../focus.ts';
import { iconButton } from '../icon-button.ts';
import { icon } from '../icon.ts';
import { outline, planStyle } from '../work/plan-parts.ts';
import { KIND_ICONS } from './kind-icons.ts';
import './loupe-entry-form.ts';
import './loupe-forgetting.ts';

/** Beyond either, an entry is folded. */
const MOST_SHOWN = { characters: 280, lines: 5 };

function openingOf(text: string): string {
  const lines = text.slice(0, MOST_SHOWN.characters).split('\n').slice(0, MOST_SHOWN.lines);
  const opening = lines.join('\n');
  return opening === text ? text : `${opening.replace(/\s+\S{0,30}$/, '')} …`;
}

/** One entry in the Memory view, with what can be done to it. Its words are text, never markup. */
@customElement('loupe-entry')
export class LoupeEntry extends LoupeElement {
  static override styles = [
    base,
    parts,
    planStyle,
    css`
      article {
        display: grid;
        grid-template:
          'icon subject subject actions'
          'icon kind meta actions'
          'ask ask ask ask'
          / auto auto minmax(0, 1fr) auto;
        align-items: start;
      }
      article > .icon {
        grid-area: icon;
        margin: 3px 12px 0 0;
        color: var(--accent);
      }
      #subject {
        grid-area: subject;
      }
      .kind,
      .meta {
        min-height: 24px;
      }
      .kind {
        grid-area: kind;
        margin-right: 10px;
        font-weight: 550;
      }
      .meta {
        grid-area: meta;
        gap: 0 6px;
      }
      .actions {
        grid-area: actions;
        gap: 0;
        margin: -6px -8px -6px 12px;
      }
      #pin[aria-pressed='true'] {
        color: var(--accent);
      }
      #pin[aria-pressed='true'] .icon {
        fill: currentColor;
      }
      .skill.stack {
        gap: 8px;
        margin: 8px 0;
        font-size: 14px;
      }
      #whole {
        color: var(--accent);
        font-size: 13px;
      }
      loupe-forgetting {
        grid-area: ask;
        margin-top: 8px;
      }
      :host([outdated]) {
        padding-left: 12px;
      }
      :host([outdated]) #subject {
        color: var(--muted);
        font-size: 14px;
      }
      @media (max-width: 600px) {
        article {
          grid-template:
            'icon kind actions'
            'subject subject subject'
            'meta meta meta'
            'ask ask ask'
            / auto minmax(0, 1fr) auto;
          align-items: center;
        }
        article > .icon {
          margin: 0 8px 0 0;
        }
        .actions {
          margin: -8px -8px -4px 0;
        }
      }
    `,
  ];

  @property({ attribute: false }) entry!: MemoryEntry;
  /** All earlier versions that are listed with it. */
  @property({ attribute: false }) versions: MemoryEntry[] = [];
  @property({ type: Boolean, reflect: true }) outdated = false;
  /** While a task runs, nothing can be changed. */
  @property({ type: Boolean }) locked = false;
  @state() private doing: 'edit' | 'forget' | null = null;
  @state() private isUnfolded = false;

  override render() {
    const { entry, outdated } = this;
    const { memory: texts } = this.texts;
    if (this.doing === 'edit')
      return html`<loupe-entry-form .entry=${entry} @close=${this.#leave}></loupe-entry-form>`;
    const opening = entry.skill ? entry.text : openingOf(entry.text);
    return html`
      <article>
        ${outdated ? nothing : icon(KIND_ICONS[entry.kind])}
        <div id="subject">
          ${entry.title ? html`<h3>${entry.title}</h3>` : nothing}
          ${entry.skill ? this.#skill(entry.skill) : html`<p class="words">${this.isUnfolded ? entry.text : opening}</p>`}
          <button
            id="whole"
            class="link"
            ?hidden=${opening === entry.text}
            aria-expanded=${this.isUnfolded}
            @click=${() => (this.isUnfolded = !this.isUnfolded)}
          >
            ${this.isUnfolded ? texts.less : texts.whole}
          </button>
        </div>
        <p class="row muted kind">
          ${outdated ? html`<span class="tag">${texts.outdated}</span>` : texts.kinds[entry.kind].one}
        </p>
        <p class="row wrap muted meta">
          <span>${this.#origin()} ·</span>
          <time datetime=${entry.created} title=${formatMoment(entry.created, this.language)}
            >${formatDay(entry.created, this.language)}</time
          >
          ${entry.tags.map((tag) => html`<span class="tag clip">${tag}</span>`)}
        </p>
        <div class="row actions">${this.#actions()}</div>
        ${this.doing === 'forget' ? this.#confirmation() : nothing}
      </article>
    `;
  }

  #skill({ plan, files }: Skill) {
    const { skill } = this.texts.work;
    const needed = files.map(
      ({ name, columns }) =>
        html`<p class="muted">
          <b>${skill.files} ${name}</b>${columns.length > 0 ? ` · ${columns.join(', ')}` : ''}
        </p>`,
    );
    // Its text begins as a list of the steps. Only what the user has written since says more.
    const said = this.entry.text
      .split('\n')
      .filter((line) => !plan.subtasks.some(({ text }) => line.replace(/^\d+\. /, '') === text));
    return html`<div class="stack skill">
      ${said.length > 0 ? html`<p class="words">${said.join('\n')}</p>` : nothing}
      ${outline(plan, this.texts)} ${needed}
    </div>`;
  }

  #origin() {
    const { origins, importedFrom } = this.texts.memory;
    const { origin } = this.entry;
    if (origin.by === 'user') return origins.user;
    if (origin.by === 'import') return importedFrom(origin.from);
    const show = () => loupe.memory.showWorkpaper(origin.session);
    return html`<button class="link" @click=${show}>${origins[origin.by]}</button>`;
  }

  #actions() {
    const { memory: texts } = this.texts;
    const { entries } = loupe.memory;
    const { id, pinned } = this.entry;
    const isDisabled = this.locked;
    const forget = iconButton({
      id: 'forget',
      shape: Trash2,
      label: texts.forget.forget,
      isDisabled,
      act: () => (this.doing = 'forget'),
    });
    if (this.outdated) {
      return html`
        <button
          class="quiet"
          aria-describedby="subject"
          ?disabled=${isDisabled}
          @click=${() => entries.reinstate(id)}
        >
          ${icon(Undo2)}${texts.reinstate}
        </button>
        ${forget}
      `;
    }
    const pin = iconButton({
      id: 'pin',
      shape: Pin,
      label: texts.pin,
      isDisabled,
      isPressed: pinned,
      act: () => entries.pin(id, !pinned),
    });
    const edit = iconButton({
      id: 'edit',
      shape: Pencil,
      label: texts.edit,
      isDisabled,
      act: () => (this.doing = 'edit'),
    });
    return [pin, edit, forget];
  }

  #confirmation() {
    const { entry, versions } = this;
    const byId = new Map([entry, ...versions].map((version) => [version.id, version]));
    const earlier = withEarlier([entry.id], byId).filter((id) => id !== entry.id && byId.has(id));
    return html`<loupe-forgetting
      entry=${entry.id}
      question=${this.texts.memory.forget.question(earlier.length)}
      @keep=${this.#leave}
    ></loupe-forgetting>`;
  }

  readonly #leave = () => {
    const opener = `#${this.doing}`;
    this.doing = null;
    void focusIn(this, opener);
  };
}

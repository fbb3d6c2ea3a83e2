import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { extensionOf, PICTURE_TYPES } from '../../../workers/contracts/files.ts';
import { hasOtherScripts, sandboxedFrame } from '../../sandbox/frame.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { LoupeElement } from '../element.ts';

const TYPES: Record<string, string> = { ...PICTURE_TYPES, svg: 'image/svg+xml' };

export const isPicture = (name: string) => Object.hasOwn(TYPES, extensionOf(name));
export const isPage = (name: string) => /\.html?$/i.test(name);

/** Unlike a `blob:` URL, this has no origin if the user opens the picture in a tab. */
function dataUrl(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => (reader.onloadend = () => resolve(reader.result as string)));
}

/** A picture or a page as it looks. A page runs in the sandbox. */
@customElement('loupe-rendering')
export class LoupeRendering extends LoupeElement {
  static override styles = [
    base,
    css`
      img,
      iframe {
        display: block;
        border: 1px solid var(--line);
        border-radius: 8px;
        background: white;
      }
      p {
        margin-bottom: 10px;
      }
      img {
        max-width: min(100%, 820px);
      }
      iframe {
        width: 100%;
        height: max(420px, 100dvh - 250px);
      }
    `,
  ];

  protected override readonly follows = [loupe.files];

  @property() file = '';
  /** The hash of the page whose scripts the user has allowed. */
  @state() private allowed = '';

  override render() {
    const entry = loupe.files.entries.find(({ name }) => name === this.file);
    const content = () => (entry ? until(this.#content(entry.sha256)) : nothing);
    return guard([this.file, entry?.sha256, this.allowed, this.language], content);
  }

  async #content(sha256: string) {
    const { file } = this;
    const bytes = await loupe.files.bytesOf(file);
    if (!bytes.ok) return nothing;
    const blob = new Blob([bytes.value.slice()], { type: TYPES[extensionOf(file)] });
    if (!isPage(file)) return html`<img alt=${file} src=${await dataUrl(blob)} />`;
    const { files: texts } = this.texts;
    const page = await blob.text();
    const isAllowed = sha256 !== '' && this.allowed === sha256;
    return html`
      <p class="row wrap muted" ?hidden=${isAllowed || !(await hasOtherScripts(page))}>
        <span class="grow">${texts.scriptsOff}</span>
        <button @click=${() => (this.allowed = sha256)}>${texts.runScripts}</button>
      </p>
      ${sandboxedFrame({ title: file, html: page, runs: isAllowed ? 'all' : 'own' })}
    `;
  }
}

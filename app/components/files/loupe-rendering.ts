import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { extensionOf, PICTURE_TYPES } from '../../../workers/contracts/files.ts';
import { sandboxedFrame } from '../../sandbox/frame.ts';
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

  override render() {
    const entry = loupe.files.entries.find(({ name }) => name === this.file);
    return guard([this.file, entry?.sha256], () => (entry ? until(this.#content()) : nothing));
  }

  async #content() {
    const { file } = this;
    const bytes = await loupe.files.bytesOf(file);
    if (!bytes.ok) return nothing;
    const blob = new Blob([bytes.value.slice()], { type: TYPES[extensionOf(file)] });
    if (isPage(file)) return sandboxedFrame({ title: file, html: await blob.text() });
    return html`<img alt=${file} src=${await dataUrl(blob)} />`;
  }
}

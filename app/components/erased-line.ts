import { css, html, type TemplateResult } from 'lit';
import { Eraser } from 'lucide';
import { icon } from './icon.ts';

export const erasedStyle = css`
  .erased {
    gap: 6px;
  }
  .erased::before,
  .erased::after {
    flex: 1;
    margin: 0 6px;
    border-top: 1px dashed var(--line-strong);
    content: '';
  }
`;

/** Stands where something was forgotten. */
export function erasedLine(text: string): TemplateResult {
  return html`<p class="row muted erased">${icon(Eraser)}${text}</p>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import { icon } from './icon.ts';

interface Action {
  /** The button's id, by which the focus finds its way back to it. */
  id: string;
  shape: IconNode;
  label: string;
  act: () => unknown;
  isDisabled?: boolean;
  isPressed?: boolean;
}

/** One of a row's actions. The row's element `#subject` tells a screen reader what it acts on. */
export function iconButton(action: Action): TemplateResult {
  const { id, shape, label, act, isDisabled = false, isPressed } = action;
  return html`
    <button
      id=${id}
      class="quiet"
      title=${label}
      aria-label=${label}
      aria-describedby="subject"
      aria-pressed=${isPressed ?? nothing}
      ?disabled=${isDisabled}
      @click=${act}
    >
      ${icon(shape)}
    </button>
  `;
}

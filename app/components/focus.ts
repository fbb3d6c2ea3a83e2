import type { LitElement } from 'lit';

/** Moves the focus to a part of the element, once that is rendered. */
export async function focusIn(host: LitElement, selector: string): Promise<void> {
  await host.updateComplete;
  host.renderRoot.querySelector<HTMLElement>(selector)?.focus();
}

/** The element that has the focus, through the shadow roots. */
export function focused(root: DocumentOrShadowRoot = document): HTMLElement | null {
  const element = root.activeElement;
  const inner = element?.shadowRoot && focused(element.shadowRoot);
  return inner ?? (element instanceof HTMLElement ? element : null);
}

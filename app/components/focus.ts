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

/** Before a button goes: moves the focus out to the part that it is in, so that it is not lost. */
export function focusAround(element: Element): void {
  const root = element.getRootNode();
  const part = element.closest<HTMLElement>('[tabindex="-1"]');
  if (part) part.focus({ preventScroll: true });
  else if (root instanceof ShadowRoot) focusAround(root.host);
}

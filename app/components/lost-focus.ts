/**
 * A render may remove, hide or disable the control that has the focus. The browser then drops the
 * focus, and a screen reader starts again at the top of the page. This gives it a place nearby.
 */
import { focused } from './focus.ts';

/** No custom element is among them: Tab skips all within a shadow host that has a negative index. */
const PARTS = 'li, form, article, section, dialog, div[role="group"], [tabindex="-1"]';

let isWatching = false;
/** A control that is out of use while its work runs, and where the focus waits for it. */
let awaited: { control: HTMLElement; place: HTMLElement } | null = null;

const isUsable = (element: HTMLElement) =>
  element.checkVisibility() && !element.matches(':disabled');

function ancestorsOf(element: Element): Element[] {
  const { assignedSlot, parentNode } = element;
  const parent = assignedSlot ?? (parentNode instanceof ShadowRoot ? parentNode.host : parentNode);
  return parent instanceof Element ? [parent, ...ancestorsOf(parent)] : [];
}

/** The nearest part that is still there. An element may name its own place with `data-landing`. */
function placeAmong(ancestors: Element[]): HTMLElement | undefined {
  return ancestors
    .map((it) => (it.matches(PARTS) ? it : it.shadowRoot?.querySelector('[data-landing]')))
    .filter((it) => it instanceof HTMLElement)
    .find(isUsable);
}

function land(place: HTMLElement): void {
  if (!place.hasAttribute('tabindex')) {
    place.tabIndex = -1;
    place.addEventListener('blur', () => place.removeAttribute('tabindex'), { once: true });
  }
  place.focus({ preventScroll: true });
}

function recover(control: HTMLElement, ancestors: Element[]): void {
  const now = focused();
  if (awaited?.place !== now) awaited = null;
  if (awaited && isUsable(awaited.control)) return awaited.control.focus({ preventScroll: true });
  if (isUsable(control) || (now && now !== document.body && isUsable(now))) return;
  const place = placeAmong(ancestors);
  if (!place) return;
  land(place);
  awaited = control.matches(':disabled') ? { control, place } : null;
}

/** Call it before a render. It looks again before the next paint, when all renders are through. */
export function watchFocus(): void {
  const control = isWatching ? null : focused();
  if (!control || control === document.body) return;
  const ancestors = ancestorsOf(control);
  isWatching = true;
  requestAnimationFrame(() => {
    isWatching = false;
    recover(control, ancestors);
  });
}

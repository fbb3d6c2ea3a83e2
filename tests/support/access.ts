/** What a page must offer to a user of the keyboard or of a screen reader, in any state. */
import axe from 'axe-core';
import type { Page } from 'playwright-core';

const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 700 };

/** A theme changes only colours, so each size meets all rules in one and these in the other. */
const ON_COLOURS = ['color-contrast', 'link-in-text-block'];
const LOOKS = [
  { size: PHONE, theme: 'light', only: ON_COLOURS },
  { size: PHONE, theme: 'dark', only: undefined },
  { size: DESKTOP, theme: 'dark', only: ON_COLOURS },
  { size: DESKTOP, theme: 'light', only: undefined },
] as const;

declare global {
  interface Window {
    axe: typeof axe;
    /** The controls that Tab has yet to reach. */
    unreached: Set<Element>;
    focused(): Element | null;
  }
}

export async function equip(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  await page.evaluate(() => {
    const within = (root: DocumentOrShadowRoot): Element | null =>
      (root.activeElement?.shadowRoot && within(root.activeElement.shadowRoot)) ??
      root.activeElement;
    window.focused = () => within(document);
    window.unreached = new Set();
    addEventListener('keyup', () => window.unreached.delete(window.focused() ?? document.body));
  });
}

function violationsOf(page: Page, only: string[] | undefined): Promise<string[]> {
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({
      ...(runOnly ? { runOnly } : { rules: { 'target-size': { enabled: true } } }),
      resultTypes: ['violations'],
      // A frame holds a page of the user's, and the policy lets axe fetch no styles.
      iframes: false,
      preload: false,
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id}: ${target.join()}: ${failureSummary}`),
    );
  }, only);
}

/** What axe finds at both sizes and in both themes. It leaves the page at the desktop's size. */
export async function violationsIn(page: Page): Promise<string[]> {
  const found: string[] = [];
  for (const { size, theme, only } of LOOKS) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme: theme });
    const violations = await violationsOf(page, only);
    found.push(...violations.map((violation) => `${size.width} px, ${theme}: ${violation}`));
  }
  return found;
}

/** How many elements have an animation or a transition. */
export function motionsIn(page: Page): Promise<number> {
  return page
    .locator('body *')
    .evaluateAll(
      (all) =>
        all
          .map((it) => getComputedStyle(it))
          .filter((it) => it.animationName !== 'none' || it.transitionDuration !== '0s').length,
    );
}

/** The tag and the name of what has the focus. Null where the focus is lost. */
export function focusOf(page: Page): Promise<string | null> {
  return page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const element = window.focused();
    if (!element?.checkVisibility() || element.matches('body, :disabled')) return null;
    return `${element.localName}: ${element.ariaLabel ?? element.textContent.trim()}`;
  });
}

/** The controls in sight that Tab does not reach on its way once around the page or the dialog. */
export async function unreachedIn(page: Page): Promise<string[]> {
  const scope = page.locator(
    (await page.locator('loupe-dialog').count()) ? 'loupe-dialog' : 'body',
  );
  const controls = scope.locator(
    ':is(button, a[href], input, select, textarea, summary, [tabindex="0"]):not(:disabled, [type=radio]:not(:checked))',
  );
  const count = await controls.evaluateAll(
    (all) => (window.unreached = new Set(all.filter((it) => it.checkVisibility()))).size,
  );
  const unreached = () =>
    page.evaluate(() => [...window.unreached].map((it) => it.outerHTML.slice(0, 120)));
  for (let left = count; left > 0; left--) await page.keyboard.press('Tab');
  // What scrolls is a stop too, and so are the browser's own controls.
  for (let spare = 30; spare > 0 && (await unreached()).length > 0; spare--)
    await page.keyboard.press('Tab');
  return unreached();
}

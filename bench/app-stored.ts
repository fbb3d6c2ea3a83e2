import type { Page } from 'playwright-core';

const STORED = `navigator.serviceWorker?.ready.then(({ active }) => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve();
  active.postMessage('store', [port2]);
}))`;

/** Resolves once the app has started, and its service worker has stored all of it that it can. */
export async function appStored(page: Page): Promise<void> {
  await page.locator('html[data-started]').waitFor({ state: 'attached' });
  await page.evaluate(STORED);
}

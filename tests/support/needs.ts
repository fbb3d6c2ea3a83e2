import type { TestContext } from 'vitest';
import { findBrowser } from '../../cli/browser.ts';

/** Skips the test, with the reason, where something is missing. In CI nothing may be. */
export function need<T>(context: TestContext, thing: T | null, reason: string): T {
  if (thing !== null) return thing;
  if (process.env['CI']) throw new Error(reason);
  return context.skip(reason);
}

export function needBrowser(context: TestContext): string {
  return need(context, findBrowser(), 'Needs Chromium or Chrome, on the PATH or in LOUPE_BROWSER.');
}

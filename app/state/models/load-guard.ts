/** A phone ends a tab that loads too large a model, and would do so at each start. */
import { BUILD, TAB_LOCKS } from '../../../workers/contracts/handshake.ts';
import type { Preferences } from '../preferences.ts';
import type { Roles } from './roles.ts';

const THIS_TAB = `${TAB_LOCKS}${BUILD}/${crypto.randomUUID()}`;

/** Tells other tabs, and the service worker, that this tab is alive and which version it runs. */
export function announceTab(): Promise<void> {
  return new Promise((resolve) => {
    void navigator.locks.request(THIS_TAB, () => new Promise(() => resolve()));
  });
}

/** Writes down each load while it lasts. One that a dead tab left is not tried again unasked. */
export async function guardLoads(roles: Roles, preferences: Preferences): Promise<void> {
  const left = preferences.chosen.loading;
  const { held = [] } = await navigator.locks.query();
  if (left && !held.some(({ name }) => name === left.tab)) {
    preferences.set({ loading: null, fatal: left.rung });
  }
  let noted: string | null = null;
  const note = (rung: string | null) => {
    if (rung !== noted)
      preferences.set({ loading: rung === null ? null : { rung, tab: THIS_TAB } });
    noted = rung;
  };
  const stop = roles.subscribe(() => note(roles.loadingRung));
  // A tab that the user closes or reloads gets to say so. One that is killed does not.
  addEventListener('pagehide', ({ persisted }) => {
    if (!persisted) stop();
    note(null);
  });
}

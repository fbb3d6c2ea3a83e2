import type { ModelListing } from '../../../workers/contracts/library.ts';

export type Readiness =
  'ready' | 'no-model' | 'downloading' | 'incomplete' | 'not-loading' | 'no-app';

export interface OfflineFacts {
  /** The service worker holds the app. */
  hasApp: boolean;
  /** The guardian, then the planner if one is chosen. Undefined for one that is nowhere. */
  chosen: (ModelListing | undefined)[];
  /** Whether a model that is to take a role is still in the queue. */
  isFetching: boolean;
  hasGuardianFailed: boolean;
}

/** "Ready for offline" is said only of what is in this browser's storage now. */
export function readinessOf(facts: OfflineFacts): Readiness {
  const { hasApp, chosen, isFetching, hasGuardianFailed } = facts;
  if (isFetching) return 'downloading';
  if (chosen.length === 0) return 'no-model';
  if (chosen.some((model) => model?.install.kind !== 'ready')) return 'incomplete';
  if (hasGuardianFailed) return 'not-loading';
  return hasApp ? 'ready' : 'no-app';
}

import type { Role } from '../../../workers/contracts/completion.ts';
import type { ModelListing, Stock } from '../../../workers/contracts/library.ts';

function plannerFor({ models, recommended }: Stock): ModelListing | undefined {
  const planners = models.filter(({ role, obstacle }) => role === 'planner' && !obstacle);
  const chosen =
    planners.find(({ install }) => install.kind === 'ready') ??
    planners.find(({ id }) => id === recommended.planner);
  // A slow CPU only takes long. Where memory is short, the tab would die.
  if (chosen || recommended.reason !== 'slow-cpu') return chosen;
  return planners.toSorted((a, b) => a.downloadBytes - b.downloadBytes)[0];
}

/** What one click gets someone who has no planner. Empty if none suits the device. */
export function largerSet(
  stock: Stock,
  hasGuardian: boolean,
): { role: Role; model: ModelListing }[] {
  const planner = plannerFor(stock);
  if (!planner) return [];
  // No planner is seated beside the demo responder.
  const guardian = stock.models.filter(
    ({ id }) => !hasGuardian && id === stock.recommended.guardian,
  );
  return [
    ...guardian.map((model) => ({ role: 'guardian' as const, model })),
    { role: 'planner', model: planner },
  ];
}

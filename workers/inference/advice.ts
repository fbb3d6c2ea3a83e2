/** Which models suit a device. */
import type { Role } from '../contracts/completion.ts';
import type { Capabilities } from '../contracts/inference-api.ts';
import type { ModelListing, ModelSet, SetReason, Stock } from '../contracts/library.ts';
import { DEFAULT_GUARDIAN, NAMED_PAIR } from './catalogue.ts';

/** With fewer, a planner needs minutes to read one prompt. */
const PLANNER_THREADS = 4;
/** Browsers report no more than this, so it also stands for "plenty". */
const PLANNER_MEMORY_BYTES = 8e9;
/** On a CPU time grows with size, so only the smallest planners are of use. */
const LARGEST_CPU_PLANNER_BYTES = 2e9;

export const cpuCarriesPlanner = ({ threads }: Capabilities) => threads >= PLANNER_THREADS;

const isAtHand = ({ install, source }: ModelListing) =>
  install.kind === 'ready' || source === 'beside';

/** The first that needs no hub, else the first. */
const nearest = (models: ModelListing[]) => models.find(isAtHand) ?? models[0];

function whyNoPlanner(device: Capabilities): SetReason | null {
  // Phones end a tab that takes gigabytes, whatever their GPU could do.
  if (device.isHandheld) return 'handheld';
  if ((device.memoryBytes ?? Infinity) < PLANNER_MEMORY_BYTES) return 'little-memory';
  return device.engine === 'cpu' && !cpuCarriesPlanner(device) ? 'slow-cpu' : null;
}

/** `models` is in the catalogue's order, which is best first. */
export function recommendedSet(
  models: ModelListing[],
  device: Capabilities,
  budgetBytes: number,
): Stock['recommended'] {
  const usable = (role: Role) => models.filter((model) => model.role === role && !model.obstacle);
  const guardian = nearest(usable('guardian'));
  const alone = { guardian: guardian?.id ?? DEFAULT_GUARDIAN, planner: null };
  const reason = whyNoPlanner(device);
  if (reason) return { ...alone, reason };
  const taken = guardian?.engine === 'gpu' ? guardian.vramBytes : 0;
  const room = device.engine === 'gpu' ? budgetBytes - taken : LARGEST_CPU_PLANNER_BYTES;
  const planner = nearest(
    usable('planner').filter((model) => model.engine === device.engine && model.vramBytes <= room),
  );
  return planner
    ? { ...alone, planner: planner.id, reason: 'both-fit' }
    : { ...alone, reason: 'budget' };
}

export function namedSet(models: ModelListing[]): ModelSet {
  const buildOf = (role: Role) => {
    const builds = models.filter(
      ({ name, layout }) => name === NAMED_PAIR[role] && layout === 'mlc',
    );
    return (nearest(builds.filter(({ obstacle }) => !obstacle)) ?? builds[0])?.id ?? '';
  };
  return { guardian: buildOf('guardian'), planner: buildOf('planner') };
}

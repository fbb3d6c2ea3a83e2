import type { ModelInfo } from '../../contracts/completion.ts';

const SIZE = /(?<![\d.])(\d+(?:\.\d+)?) ?([mb])(?![a-z\d])/i;

/** Below a billion parameters, prose runs in circles and German falls apart. */
function isSmall({ engine, adapter, name }: ModelInfo): boolean {
  if (engine === 'demo' || adapter) return true;
  const [, count, unit = ''] = SIZE.exec(name) ?? [];
  return count !== undefined && Number(count) < (unit.toLowerCase() === 'm' ? 1000 : 1);
}

/** Whether a model is at hand that may write. One whose name tells no size is the user's own choice. */
export const canWrite = (hasPlanner: boolean, guardian: ModelInfo | null) =>
  hasPlanner || (guardian !== null && !isSmall(guardian));

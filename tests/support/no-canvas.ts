/** Node has no canvas. Unit tests share their modules, so this stands in for all of them. */
import { vi } from 'vitest';

vi.mock('../../workers/agent/artifacts/charts/raster.ts', () => ({
  pngOf: async () => ({ bytes: new Uint8Array([137, 80, 78, 71]), width: 4, height: 3 }),
}));

import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

/** A real model takes every core that it can get, so these run last, and one at a time. */
const WITH_MODEL = ['tests/browser/{bridge-run,engines,guardian,meaning,offline}.test.ts'];
const IN_BROWSER = {
  testTimeout: 300_000,
  hookTimeout: 900_000,
  // Each look at a page takes time from the app that it waits for.
  expect: { poll: { timeout: 60_000, interval: 250 } },
};

export default defineConfig({
  define: {
    __BUILD__: JSON.stringify('test'),
    __PROVENANCE__: JSON.stringify({ commit: null, libraries: {} }),
  },
  test: {
    env: { LOUPE_SITE: resolve('dist/site') },
    // A browser test spends much of its time waiting.
    maxWorkers: 2,
    // Importing the agent or Playwright anew costs more than many a file's tests.
    isolate: false,
    unstubEnvs: true,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/unit/**/*.test.ts'],
          setupFiles: ['tests/support/no-canvas.ts'],
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          exclude: WITH_MODEL,
          ...IN_BROWSER,
        },
      },
      {
        extends: true,
        test: {
          name: 'model',
          include: WITH_MODEL,
          maxWorkers: 1,
          sequence: { groupOrder: 1 },
          ...IN_BROWSER,
        },
      },
    ],
  },
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

const IMPORT = /(?:^import |^(?:import|export) .* from |\bimport\()'([^']+)'/gm;

test('the dependencies are just what the built command imports: the rest is in the app’s bundles', () => {
  const files = new Set(['./loupe.js']);
  const packages = new Set<string>();
  for (const file of files) {
    for (const [, name = ''] of readFileSync(`dist/cli/${file}`, 'utf8').matchAll(IMPORT)) {
      if (name.startsWith('./')) files.add(name);
      else if (!name.startsWith('node:')) packages.add(/^(@.*?\/)?[^/]+/.exec(name)?.[0] ?? name);
    }
  }
  expect([...packages].sort()).toEqual(Object.keys(manifest.dependencies));
});

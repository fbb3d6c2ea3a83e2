import { cp, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { injectManifest } from 'workbox-build';
import { SANDBOX_PAGE } from '../workers/contracts/sandbox.ts';
import { POLICIES } from '../workers/contracts/security.ts';
import { WLLAMA_ASSETS, WLLAMA_VERSION } from '../workers/contracts/vendor.ts';
import { copyPacks } from './packs.ts';
import { weighShell, type Shell } from './shell.ts';

const VENDOR_SOURCES: Record<keyof typeof WLLAMA_ASSETS, string> = {
  wasm: 'node_modules/@wllama/wllama/esm/wasm/wllama.wasm',
  compatScript: 'node_modules/@wllama/wllama-compat/wasm/wllama.js',
  compatWasm: 'node_modules/@wllama/wllama-compat/wasm/wllama.wasm',
};

async function copyVendorFiles(site: string): Promise<void> {
  const wllama = await readFile('node_modules/@wllama/wllama/package.json', 'utf8');
  if ((JSON.parse(wllama) as { version: string }).version !== WLLAMA_VERSION) {
    throw new Error(
      'WLLAMA_VERSION differs from the installed wllama: users would keep the old files.',
    );
  }
  for (const [key, source] of Object.entries(VENDOR_SOURCES)) {
    await cp(source, join(site, WLLAMA_ASSETS[key as keyof typeof WLLAMA_ASSETS]));
  }
}

/** Adds the static files to the bundles, and lists them all in the service worker. */
export async function finishSite(site: string, build: string, shell: Shell): Promise<void> {
  await cp('public', site, { recursive: true });
  await cp('manifest.webmanifest', join(site, 'manifest.webmanifest'));
  await copyVendorFiles(site);
  await copyPacks(site);
  // Without these, the browser would learn of each script only from the one before.
  const preloads = shell.scripts
    .map((path) => `<link rel="modulepreload" href="${path}" />`)
    .join('');
  const pages = { 'index.html': POLICIES.page, [SANDBOX_PAGE]: POLICIES.sandbox };
  for (const [name, policy] of Object.entries(pages)) {
    const page = await readFile(join('public', name), 'utf8');
    const filled = page
      .replaceAll('%BUILD%', build)
      .replace('%POLICY%', policy.join('; '))
      .replace('<!-- %PRELOADS% -->', preloads);
    await writeFile(join(site, name), filled);
  }

  const worker = join(site, 'sw.js');
  const { warnings } = await injectManifest({
    swSrc: worker,
    swDest: `${worker}.filled`,
    globDirectory: site,
    globPatterns: ['**/*'],
    globIgnores: ['sw.js*', 'packs/*/**', WLLAMA_ASSETS.compatScript, WLLAMA_ASSETS.compatWasm],
    dontCacheBustURLsMatching: /^(adapters|assets|vendor)\//,
    maximumFileSizeToCacheInBytes: 16 * 1024 * 1024,
  });
  // Workbox only warns of a file that it skipped, and the app would then fail offline.
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
  await rename(`${worker}.filled`, worker);
  await weighShell(site, shell);
}

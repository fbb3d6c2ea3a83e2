/**
 * Serves the app offline, and adds the security headers that a static host does not send.
 * It deletes no cache but its own precache: the others hold the user's models.
 */
import { cacheNames, type WorkboxPlugin } from 'workbox-core';
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { BUILD, TAB_LOCKS } from '../workers/contracts/handshake.ts';
import { INSTALLED_PATH } from '../workers/contracts/models.ts';
import { securityHeaders } from '../workers/contracts/security.ts';
import { SHARE_TARGET } from '../workers/contracts/shared-files.ts';
import { WLLAMA_ASSETS } from '../workers/contracts/vendor.ts';
import { serveInstalled } from './installed.ts';
import { receiveShare } from './share.ts';
import { isGenuine, storeMissing } from './storing.ts';

declare const self: ServiceWorkerGlobalScope;

const secure: WorkboxPlugin = {
  handlerWillRespond({ request, response }) {
    const headers = new Headers(response.headers);
    const added = securityHeaders(new URL(request.url).pathname, self.navigator.userAgent);
    for (const [name, value] of Object.entries(added)) {
      headers.set(name, value);
    }
    return Promise.resolve(new Response(response.body, { status: response.status, headers }));
  },
};

const refuseFallbackPages: WorkboxPlugin = {
  cacheWillUpdate: ({ request, response }) =>
    Promise.resolve(isGenuine(request.url, response) ? response : null),
};

/** As wllama decides it. */
function needsCompatBuild(): boolean {
  try {
    new WebAssembly.Memory({ address: 'i64', initial: 1n } as never);
    return !('Suspending' in WebAssembly);
  } catch {
    return true;
  }
}

const plugins = [secure, refuseFallbackPages];
const precache = new PrecacheController({ plugins });
const compat = [WLLAMA_ASSETS.compatScript, WLLAMA_ASSETS.compatWasm];
precache.addToCacheList(self.__WB_MANIFEST);
precache.addToCacheList(needsCompatBuild() ? compat.map((url) => ({ url, revision: null })) : []);
registerRoute(new PrecacheRoute(precache));

const root = new URL(self.registration.scope);
const isFrontPage = new RegExp(`^${root.pathname.replace(/\W/g, '\\$&')}(index\\.html)?(\\?|$)`);
registerRoute(
  new NavigationRoute(precache.createHandlerBoundToURL('index.html'), { allowlist: [isFrontPage] }),
);

const pathOf = ({ href }: URL) => (href.startsWith(root.href) ? href.slice(root.href.length) : '');

// What an earlier version precached, for the tabs that still run it.
registerRoute(
  ({ url }) => /^(assets|vendor)\//.test(pathOf(url)),
  new CacheFirst({ cacheName: cacheNames.precache, plugins }),
);

registerRoute(
  ({ url }) => pathOf(url).startsWith(INSTALLED_PATH),
  ({ url }) => serveInstalled(pathOf(url).slice(INSTALLED_PATH.length)),
);

registerRoute(
  ({ url }) => pathOf(url) === SHARE_TARGET.action,
  ({ request }) => receiveShare(request, root),
  'POST',
);

let storing: Promise<boolean> | null = null;

/** Tells the page whether the whole app is stored. Tabs that ask at once share the work. */
async function store([page]: readonly MessagePort[]): Promise<void> {
  storing ??= storeMissing(precache.getURLsToCacheKeys())
    .catch(() => false)
    .finally(() => (storing = null));
  const isWhole = await storing;
  page?.postMessage(isWhole);
}

/** Deletes the files of earlier versions, once no tab runs one. Workbox would not wait for that. */
async function tidy(): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  const [keys, { held = [] }] = await Promise.all([cache.keys(), navigator.locks.query()]);
  const { installing, waiting } = self.registration;
  const isOtherTab = ({ name = '' }) =>
    name.startsWith(TAB_LOCKS) && !name.startsWith(TAB_LOCKS + BUILD);
  if (installing || waiting || held.some(isOtherTab)) return;
  const current = new Set(precache.getURLsToCacheKeys().values());
  for (const key of keys) if (!current.has(key.url)) await cache.delete(key);
}

// An update is stored whole before it is offered. A first visit waits for this worker, so there
// the app is stored later, once the page is up and asks for it.
self.addEventListener('install', (event) => {
  if (self.registration.active) void precache.install(event);
});
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  // An update waits until the user agrees to it.
  if (event.data === 'take-over') void self.skipWaiting();
  // After a forced reload the page is outside this worker's control.
  if (event.data === 'claim') void self.clients.claim();
  if (event.data === 'store') event.waitUntil(store(event.ports));
  if (event.data === 'tidy') event.waitUntil(tidy());
});

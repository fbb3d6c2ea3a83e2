/**
 * Serves the app offline, and adds the security headers that a static host does not send.
 * It deletes no cache but its own precache: the others hold the user's models.
 */
import type { WorkboxPlugin } from 'workbox-core';
import { addPlugins, createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { CACHES } from '../workers/contracts/caches.ts';
import { securityHeaders } from '../workers/contracts/security.ts';
import { WLLAMA_ASSETS } from '../workers/contracts/vendor.ts';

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

/** Some hosts answer for a missing file with their front page and status 200. */
const refuseFallbackPages: WorkboxPlugin = {
  cacheWillUpdate({ request, response }) {
    const isPage = response.headers.get('Content-Type')?.includes('text/html');
    const isExpected = new URL(request.url).pathname.endsWith('.html');
    return Promise.resolve(response.ok && (!isPage || isExpected) ? response : null);
  },
};

addPlugins([secure, refuseFallbackPages]);
precacheAndRoute(self.__WB_MANIFEST);

const root = new URL(self.registration.scope);
const isFrontPage = new RegExp(`^${root.pathname.replace(/\W/g, '\\$&')}(index\\.html)?(\\?|$)`);
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('index.html'), { allowlist: [isFrontPage] }),
);

for (const path of [WLLAMA_ASSETS.compatScript, WLLAMA_ASSETS.compatWasm]) {
  registerRoute(
    new URL(path, root).href,
    new CacheFirst({ cacheName: CACHES.engines, plugins: [secure, refuseFallbackPages] }),
  );
}

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  // An update waits until the user agrees to it.
  if (event.data === 'take-over') void self.skipWaiting();
  // After a forced reload the page is outside this worker's control.
  if (event.data === 'claim') void self.clients.claim();
});

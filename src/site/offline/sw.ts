// The site's service worker. A release takes over as soon as it is stored, so that one reload always reaches it.
// Pages that are still open go on with their own scripts, which stay stored until none of those pages is left.
import { cacheNames } from 'workbox-core';
import { PrecacheController } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

const release = new PrecacheController();
release.addToCacheList(self.__WB_MANIFEST);

/** The solver is a megabyte that few people need, so it is in no release's list. It has a cache of its own. */
const SOLVER_FILE = /\/solver-wasm-[\w-]+\.js$/;
const SOLVER_CACHE = `${cacheNames.precache}-solver`;

/** Fetches the solver once, and keeps it in place of any other version. */
async function solverFrom(url: string): Promise<Response> {
  const cache = await caches.open(SOLVER_CACHE);
  const stored = await cache.match(url);
  if (stored) return stored;
  const response = await fetch(url);
  // Some hosts answer for a missing file with their index page.
  if (!response.ok || !response.headers.get('content-type')?.includes('javascript')) return response;
  await Promise.all((await cache.keys()).map((other) => cache.delete(other)));
  // With storage full, the solver still works while there is a connection.
  await cache.put(url, response.clone()).catch(() => {});
  return response;
}

/** With these on a page and on its workers' script, the browser lets the workers share memory. */
const ISOLATION = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

/** Adds the headers for isolation, unless the host has its own say in either. A redirect cannot be copied. */
function isolated(response: Response): Response {
  const headers = new Headers(response.headers);
  if (!response.ok || Object.keys(ISOLATION).some((name) => headers.has(name))) return response;
  for (const [name, value] of Object.entries(ISOLATION)) headers.set(name, value);
  return new Response(response.body, { headers });
}

/** Deletes the files of other releases, if the page that is being opened is the only one. */
async function dropOtherReleases(navigation: FetchEvent): Promise<void> {
  const openPages = await self.clients.matchAll({ type: 'window' });
  const isAlone = openPages.every(({ id }) => id === navigation.resultingClientId);
  // A newer release may be storing its files beside ours just now.
  if (isAlone && !self.registration.installing && !self.registration.waiting) await release.activate(navigation);
}

self.addEventListener('install', (event) => event.waitUntil(release.install(event).then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate') event.waitUntil(dropOtherReleases(event));
  const file = request.url.split(/[?#]/)[0].replace(/\/$/, '/index.html');
  const isCode = file.startsWith(self.registration.scope) && /\.(?:js|css)$/.test(file);
  if (isCode && SOLVER_FILE.test(file)) return event.respondWith(solverFrom(file));
  // Code that this release lacks may be stored for a page of another.
  const key = release.getCacheKeyForURL(file) ?? (isCode ? file : undefined);
  if (key === undefined || request.method !== 'GET') return;
  const response = caches.match(key, { cacheName: cacheNames.precache }).then((stored) => stored ?? fetch(request));
  event.respondWith(['document', 'worker'].includes(request.destination) ? response.then(isolated) : response);
});

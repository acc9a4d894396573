// The site's service worker. A release takes over as soon as it is stored, so that one reload always reaches it.
// Pages that are still open go on with their own scripts, which stay stored until none of those pages is left.
import { cacheNames } from 'workbox-core';
import { PrecacheController } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

const release = new PrecacheController();
release.addToCacheList(self.__WB_MANIFEST);

const openPages = () => self.clients.matchAll({ type: 'window' });

/**
 * Early releases stored `index.html` under its bare address and never replaced it, though they did delete its
 * script. Such a page is blank, so it has nothing to lose and no way to ask for a reload.
 */
async function pagesAreBlank(): Promise<boolean> {
  const cache = await caches.open(cacheNames.precache);
  const html = await (await cache.match('index.html'))?.text();
  await cache.delete('index.html');
  const script = html && /<script [^>]*src="([^"]+)"/.exec(html)?.[1];
  return script ? !(await cache.match(script)) : false;
}

async function takeOver(): Promise<void> {
  const areBlank = await pagesAreBlank();
  await self.clients.claim();
  // Not awaited, since a navigation waits for this worker to be active.
  for (const page of areBlank ? await openPages() : []) page.navigate(page.url).catch(() => {});
}

async function dropOtherReleases(visit: FetchEvent): Promise<void> {
  const isAlone = (await openPages()).every(({ id }) => id === visit.resultingClientId);
  // A newer release may be storing its files beside ours just now.
  if (isAlone && !self.registration.installing && !self.registration.waiting) await release.activate(visit);
}

self.addEventListener('install', (event) => event.waitUntil(release.install(event).then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate') event.waitUntil(dropOtherReleases(event));
  const file = request.url.split(/[?#]/)[0].replace(/\/$/, '/index.html');
  const isCode = file.startsWith(self.registration.scope) && /\.(?:js|css)$/.test(file);
  // Code that this release lacks may be stored for a page of another.
  const key = release.getCacheKeyForURL(file) ?? (isCode ? file : undefined);
  if (key === undefined || request.method !== 'GET') return;
  event.respondWith(caches.match(key, { cacheName: cacheNames.precache }).then((stored) => stored ?? fetch(request)));
});

/** Keeps one whole release of the page, so that it opens with no network. */

declare const self: ServiceWorkerGlobalScope;

/** Filled in by the build. */
declare const FILES: string[];
declare const RELEASE: string;

/** Another copy of the page may be served from the same origin. */
const FAMILY = `sudoku ${self.registration.scope} `;
const CACHE = FAMILY + RELEASE;

async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};

/**
 * The service worker: keeps one whole build for offline use, and waits to be told to take over.
 *
 * A file is kept only if it has the build's hash. Any page of the origin may clear the cache, so
 * the page asks what is there.
 */

import { PrecacheController, PrecacheRoute } from "workbox-precaching";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cache = new PrecacheController({ cacheName: `twostars ${worker.registration.scope}` });
const route = new PrecacheRoute(cache, { ignoreURLParametersMatching: [/./] });
cache.precache(BUILT_FILES);

/** The files that the cache lacks, each as its URL and its key. */
async function missing() {
  const held = await (await caches.open(cache.strategy.cacheName)).keys();
  const keys = new Set(held.map(({ url }) => url));
  return [...cache.getURLsToCacheKeys()].filter(([, key]) => !keys.has(key));
}

/** @param {ExtendableEvent} event */
async function refill(event) {
  for (const [url, cacheKey] of await missing()) {
    const request = new Request(url, { cache: "no-cache" });
    const params = { cacheKey, integrity: cache.getIntegrityForCacheKey(cacheKey) };
    await Promise.all(cache.strategy.handleAll({ event, request, params }));
  }
}

/** @param {ExtendableMessageEvent} event */
async function tellIfWhole(event) {
  if (event.data.refill) await refill(event).catch(() => {}); // the reply says that it failed
  event.ports[0].postMessage((await missing()).length === 0);
}

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const asked = { event, request: event.request, url, sameOrigin: url.origin === location.origin };
  const params = asked.request.method === "GET" && route.match(asked);
  if (!params) return;
  // If the page is not in the cache, the host may have a newer build, whose hash is another.
  const page = event.request.mode === "navigate";
  const request = page ? new Request(event.request, { cache: "no-cache" }) : event.request;
  const kept = route.handler.handle({ ...asked, request, params });
  event.respondWith(kept.catch(() => fetch(request)));
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data?.type === "SKIP_WAITING") worker.skipWaiting();
  if (event.data?.type === "IS_WHOLE") event.waitUntil(tellIfWhole(event));
});

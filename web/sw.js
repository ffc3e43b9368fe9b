/** The service worker: keeps one whole build for offline use, and waits to be told to take over. */

import { PrecacheController, PrecacheRoute } from "workbox-precaching";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cache = new PrecacheController({ cacheName: `twostars ${worker.registration.scope}` });
const route = new PrecacheRoute(cache, { ignoreURLParametersMatching: [/./] });
cache.precache(BUILT_FILES);

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const asked = { event, request, url, sameOrigin: url.origin === location.origin };
  const params = request.method === "GET" && route.match(asked);
  if (params) event.respondWith(route.handler.handle({ ...asked, params }));
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", ({ data }) => {
  if (data?.type === "SKIP_WAITING") worker.skipWaiting();
});

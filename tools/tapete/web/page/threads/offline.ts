// The service worker: it keeps one whole version of the site, for use offline.

declare const self: ServiceWorkerGlobalScope;
declare const APP: string;
declare const PAGE: string;
declare const FILES: string[];

const prefix = `tapete ${self.registration.scope} `;
const name = prefix + APP;
const PATIENCE_MS = 3000;

async function keep(): Promise<void> {
  const cache = await caches.open(name);
  await cache.addAll(FILES);
  await self.skipWaiting();
}

/** The version before this one stays, for a tab that still runs it. */
async function dropOlder(): Promise<void> {
  const others = (await caches.keys()).filter((it) => it.startsWith(prefix) && it !== name);
  for (const other of others.slice(0, -1)) await caches.delete(other);
  await self.clients.claim();
}

/** The page comes from the host while that answers, so that a new version shows at once. */
async function page(request: Request): Promise<Response> {
  // Not the host's copy: a browser will not show a kept page that came by a redirect.
  const kept = new Response(PAGE, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  const fresh = fetch(request).then((response) => (response.status < 400 ? response : kept));
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(keep());
self.onactivate = (event) => event.waitUntil(dropOlder());
self.onfetch = (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).replace(self.registration.scope, "");
  if (path === "" || path === "index.html") event.respondWith(page(event.request));
  else if (/^app-[0-9a-f]{12}\//.test(path)) event.respondWith(file(event.request));
};

export {};

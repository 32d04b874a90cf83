// Serves one whole release from the device. It is never a mix of two: a release's files are all
// stored before it may take over, and the earlier ones are then deleted, unless a tab may use them.

// These placeholders are replaced when the site is exported.
const RELEASE = "$RELEASE";
const FILES = "$FILES".split(" ");

const worker = self as unknown as ServiceWorkerGlobalScope;
// Other sites, or another copy of this one, may share the origin.
const PREFIX = `elocuente ${worker.registration.scope} `;

// A folder that is named after its content never changes, so any release's copy will do.
const isFixed = (address: string) => /(^|\/)(assets|runtime)-[0-9a-f]+\/[^/]+$/.test(address);

async function store(cache: Cache, file: string) {
  const kept = isFixed(file) && (await caches.match(file));
  const response = kept || (await fetch(file, { cache: isFixed(file) ? "default" : "reload" }));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  await cache.put(file, response);
}

async function install() {
  const cache = await caches.open(PREFIX + RELEASE);
  await Promise.all(FILES.map((file) => store(cache, file)));
}

async function activate() {
  await worker.clients.claim();
  // Only the tab that asked is reloaded. Any other still needs the files of its own release.
  if ((await worker.clients.matchAll()).length > 1) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== PREFIX + RELEASE) await caches.delete(name);
  }
}

async function respond(request: Request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const cacheName = isFixed(address) ? undefined : PREFIX + RELEASE;
  const kept = (at: string) => caches.match(at, { cacheName, ignoreVary: true });
  const response = await kept(address);
  if (response) return response;
  // A host would add the last slash, but there may be no host to ask.
  return (await kept(`${address}/`)) ? Response.redirect(`${address}/`) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

export {};

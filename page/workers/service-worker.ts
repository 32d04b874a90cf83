// Serves one whole release from the device. It is never a mix of two: a release's files are all
// stored before it may take over, and the one before is then deleted.

// Set when the page is built.
const RELEASE = "$RELEASE";
const FILES = "$FILES".split(" ");

const worker = self as unknown as ServiceWorkerGlobalScope;
// Other sites, or another copy of this one, may share the origin.
const PREFIX = `elocuente ${worker.registration.scope} `;

async function store(cache: Cache, file: string) {
  // A folder that is named after its content never changes, so an earlier copy will do.
  const fixed = /^(assets|runtime)-/.test(file);
  const kept = fixed && (await caches.match(file));
  const response = kept || (await fetch(file, { cache: fixed ? "default" : "reload" }));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  await cache.put(file, response);
}

async function install() {
  const cache = await caches.open(PREFIX + RELEASE);
  await Promise.all(FILES.map((file) => store(cache, file)));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== PREFIX + RELEASE) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function respond(request: Request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const kept = (at: string) => caches.match(at, { cacheName: PREFIX + RELEASE, ignoreVary: true });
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

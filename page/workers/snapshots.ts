// Python's memory with the package loaded, kept in the browser's cache. Whatever goes wrong here
// only means a cold start.

// The folder is named after its content and the runtime's, so each release has its own address.
const ADDRESS = new URL("snapshot", import.meta.url).href;
const CACHE = `elocuente-snapshot ${new URL("..", import.meta.url)}`;
const CHECKSUM = "X-Checksum";

export interface Snapshot {
  readonly bytes: Uint8Array;
  /** Damaged memory would load all the same, and might give a wrong figure. */
  readonly isWhole: Promise<boolean>;
}

async function checksum(bytes: Uint8Array): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes as BufferSource)).join();
}

export async function loadSnapshot(): Promise<Snapshot | undefined> {
  try {
    const response = await caches.match(ADDRESS, { cacheName: CACHE });
    if (!response) return undefined;
    const bytes = new Uint8Array(await response.arrayBuffer());
    return {
      bytes,
      isWhole: checksum(bytes).then((sum) => sum === response.headers.get(CHECKSUM)),
    };
  } catch {
    return undefined;
  }
}

export async function saveSnapshot(bytes: Uint8Array): Promise<void> {
  const headers = { [CHECKSUM]: await checksum(bytes) };
  await dropSnapshot();
  await (await caches.open(CACHE)).put(ADDRESS, new Response(bytes as BodyInit, { headers }));
}

export async function dropSnapshot(cause?: unknown): Promise<undefined> {
  if (cause) console.warn(cause);
  await caches.delete(CACHE).catch(() => false);
  return undefined;
}

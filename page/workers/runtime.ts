// Loads and starts Pyodide from the page's own files.

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Snapshot } from "./snapshots.ts";

// `$RUNTIME` is replaced when the site is exported.
const RUNTIME = new URL("../$RUNTIME/", import.meta.url);

export type Python = PyodideAPI;
export type Runtime = Awaited<ReturnType<typeof fetchRuntime>>;

export interface Options {
  readonly makesSnapshot?: boolean;
  readonly snapshot?: Snapshot;
}

const fromNetwork = fetch.bind(self);

async function download(url: URL): Promise<ArrayBuffer> {
  const response = await fromNetwork(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

export const fetchLibrary = (name: string) => download(new URL(`${name}.zip`, import.meta.url));

export async function fetchRuntime() {
  const address = (name: string) => new URL(name, RUNTIME);
  const [wasm, stdlib, lock, loader, module] = await Promise.all([
    download(address("pyodide.asm.wasm")),
    download(address("python_stdlib.zip")),
    download(address("pyodide-lock.json")),
    import(address("pyodide.js").href) as Promise<{ loadPyodide: typeof loadPyodide }>,
    import(address("pyodide.asm.js").href),
  ]);
  return { wasm, stdlib, lock, loader, module };
}

export function startPython(
  runtime: Runtime,
  { makesSnapshot, snapshot }: Options,
): Promise<Python> {
  const { wasm, stdlib, lock, loader, module } = runtime;
  // Pyodide would wait for ever on a failed download, and needs a content type that some hosts do
  // not send. So it is handed what was fetched before, and can reach nothing else.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(String(url).endsWith(".zip") ? stdlib : lock);
  async function createPyodideModule(settings: unknown) {
    const instance = await module.default(settings);
    // The checksum was computed while the module loaded, and the snapshot is loaded next.
    if (snapshot && !(await snapshot.isWhole)) throw new Error("The snapshot is damaged");
    // Pyodide does not make room for a snapshot that has outgrown the memory it starts with.
    const size = snapshot?.bytes.length ?? 0;
    if (size > instance.HEAP8.length) instance.growMemory(size);
    return instance;
  }
  // These are private to Pyodide, whose version is pinned.
  const options = { _makeSnapshot: makesSnapshot, _loadSnapshot: snapshot?.bytes };
  return loader.loadPyodide({ indexURL: RUNTIME.href, createPyodideModule, ...options });
}

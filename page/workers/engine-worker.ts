// Runs the Python package under Pyodide. It says "warm", "cold" or "failed", then answers in JSON.
// Under the name "snapshot" it only prepares the next visit's warm start, and listens to nobody.

import {
  fetchLibrary,
  fetchRuntime,
  type Options,
  type Python,
  type Runtime,
  startPython,
} from "./runtime.ts";
import { dropSnapshot, loadSnapshot, saveSnapshot } from "./snapshots.ts";

const PACKAGES = "/packages";
const OWN_PACKAGE = "elocuente";

function install(python: Python, archive: ArrayBuffer): void {
  python.unpackArchive(archive, "zip", { extractDir: PACKAGES });
  python.runPython("import importlib; importlib.invalidate_caches()");
}

async function startCold(runtime: Runtime, options: Options = {}): Promise<Python> {
  const [python, archive] = await Promise.all([
    startPython(runtime, options),
    fetchLibrary(OWN_PACKAGE),
  ]);
  install(python, archive);
  python.runPython(`import sys; sys.path.append("${PACKAGES}"); import elocuente.web.bridge`);
  return python;
}

async function makeSnapshot(): Promise<void> {
  const python = await startCold(await fetchRuntime(), { makesSnapshot: true });
  python.runPython("from elocuente.web.bridge.warming import warm_up; warm_up()");
  await saveSnapshot(python.makeMemorySnapshot());
}

async function serve(): Promise<void> {
  const [runtime, snapshot] = await Promise.all([fetchRuntime(), loadSnapshot()]);
  const warm = snapshot && (await startPython(runtime, { snapshot }).catch(dropSnapshot));
  const python = warm || (await startCold(runtime));
  self.onmessage = ({ data }) => answer(python, data).then((reply) => postMessage(reply), fail);
  postMessage(warm ? "warm" : "cold");
}

async function answer(python: Python, { files = [], ...request }: { files?: File[] }) {
  const bridge = python.pyimport("elocuente.web.bridge");
  const uploads: [string, Uint8Array | null][] = [];
  for (const file of files) {
    // One byte past the limit is enough for the bridge to refuse it. A file that has changed on
    // disk since it was chosen can no longer be read.
    const content = file.slice(0, bridge.protocol.LARGEST_FILE + 1).arrayBuffer();
    uploads.push([
      file.name,
      await content.then(
        (bytes) => new Uint8Array(bytes),
        () => null,
      ),
    ]);
  }
  for (;;) {
    const converted = python.toPy(uploads);
    const reply: string = bridge.answer(JSON.stringify(request), converted);
    converted.destroy();
    if (!reply.startsWith('{"needs"')) return reply;
    // A snapshot holds loaded modules but no files, so they are installed when an answer needs
    // them.
    if (!python.FS.analyzePath(PACKAGES).exists) install(python, await fetchLibrary(OWN_PACKAGE));
    const { needs } = JSON.parse(reply);
    if (needs !== OWN_PACKAGE) install(python, await fetchLibrary(needs));
  }
}

function fail(error: unknown): void {
  console.error(error);
  postMessage("failed");
}

if (self.name === "snapshot") makeSnapshot().catch(console.error).finally(close);
else serve().catch(fail);

import { ask } from "../engine/client.ts";
import type { Problem, Request } from "../engine/protocol.ts";
import { notify } from "./notices.ts";
import { say } from "./page.ts";

// A phone may choose the app that opens a download by its type, whatever its name is.
const MEDIA_TYPES: Partial<Record<string, string>> = {
  csv: "text/csv",
  html: "text/html",
  json: "application/json",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  zip: "application/zip",
};

export function saveFile(content: BlobPart, name: string): void {
  const type = MEDIA_TYPES[name.slice(name.lastIndexOf(".") + 1)];
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Save the file that the engine makes. Return any problem that stopped all or part of it. */
export async function download(request: Request, kind: string): Promise<Problem | undefined> {
  const {
    file = "",
    name = "",
    error,
  } = await ask(`download ${kind}`, { ...request, download: kind });
  if (file)
    saveFile(
      Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0)),
      name,
    );
  return error;
}

export async function copy(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(done);
  } catch {
    // Browsers keep the clipboard from pages that are not on https.
    prompt(say("Copy this:"), text);
  }
}

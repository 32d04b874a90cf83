// Keeps the page on the device, and moves to a new release.

import { signal } from "@preact/signals";
import { notify } from "./notices.ts";
import { asset, say } from "./page.ts";

export const worksOffline = signal(false);
/** Set while a new release waits: it makes that one take over. */
export const update = signal<() => void>();

export async function keepOffline(): Promise<void> {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  let isKept = Boolean(workers?.controller);
  worksOffline.value = isKept;
  const address = asset("../service-worker.js");
  const registration = await workers?.register(address).catch(() => undefined);
  if (!workers || !registration) return; // Not on https, or blocked: it works online all the same.

  workers.addEventListener("controllerchange", () => {
    // The files of the release in use are gone once another takes over.
    if (isKept) return location.reload();
    isKept = worksOffline.value = true;
    notify(say("The page now works offline too."));
  });
  const takeOver = () => registration.waiting?.postMessage("take over");
  // One that was left waiting takes over as the page opens, before a file has been chosen.
  if (isKept && registration.waiting) return takeOver();
  const offer = () => {
    if (isKept && registration.waiting) update.value = takeOver;
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
}

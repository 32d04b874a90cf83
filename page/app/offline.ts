// Keeps the page on the device, and moves to a new release.

import { signal } from "@preact/signals";
import { notify } from "./notices.ts";
import { asset, say } from "./page.ts";

export const worksOffline = signal(false);
/** Once a newer release is available, this holds the function that reloads the tab with it. */
export const update = signal<() => void>();

export async function keepOffline(): Promise<void> {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  let isCached = Boolean(workers?.controller);
  worksOffline.value = isCached;
  const address = asset("../service-worker.js");
  const registration = await workers?.register(address).catch(() => undefined);
  if (!workers || !registration) return; // Not on https, or blocked: it works online all the same.

  // A reload loses the chosen file, so only the tab's own user may ask for one. The browser lets a
  // waiting release take over by itself once every tab is closed.
  const takeOver = () => {
    if (!registration.waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  };
  workers.addEventListener("controllerchange", () => {
    if (isCached) update.value = takeOver;
    else notify(say("The page now works offline too."));
    isCached = worksOffline.value = true;
  });
  const offer = () => {
    if (isCached && registration.waiting) update.value = takeOver;
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}

// The Club place's code is fetched only when it is opened, so that no other screen waits for it.

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { asset, say } from "../app/page.ts";
import { Banner } from "../parts/frame/Banner.tsx";
import * as shared from "../shared.ts";

const loaded = signal<{ Club?: ComponentType }>();

async function load(): Promise<void> {
  Object.assign(globalThis, { elocuente: shared });
  loaded.value = await import(asset("club.js").href).catch(() => ({}));
}

export function ClubLoader() {
  useEffect(() => void (loaded.value || load()), []);
  if (!loaded.value) return null;
  const { Club } = loaded.value;
  // A browser does not try again to import what has failed.
  return Club ? (
    <Club />
  ) : (
    <Banner actions={[[say("Try again"), () => location.reload()]]}>
      {say("The full calculator could not be loaded. Check the connection.")}
    </Banner>
  );
}

// A calculator in a frame on another site neither reads nor writes what the visitor has saved.

import type { KeyValueStorage } from "../state/store.ts";

export const isEmbedded = document.body.classList.contains("embedded");

const items = new Map<string, string>();
const inMemory: KeyValueStorage = {
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, text) => items.set(key, text),
  removeItem: (key) => items.delete(key),
};

/** Return the storage to use. This throws if the browser blocks storage. */
export const storage = (): KeyValueStorage => (isEmbedded ? inMemory : localStorage);

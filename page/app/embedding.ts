// A calculator in a frame on someone else's site. It starts from the host's presets, and neither
// reads nor writes what the visitor has saved.

import { type Fields, pick } from "../state/record.ts";
import type { KeyValues } from "../state/store.ts";
import { page } from "./page.ts";

export const isEmbedded = page.peek().isEmbedded;

// The manual puts them after `#`, as in a link. A host who writes `?` means the same.
const inAddress = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`.toLowerCase());

/** The values that the fields have until the visitor changes them. */
export const presets: Fields = isEmbedded
  ? pick(Object.fromEntries(inAddress), page.peek().linkFields)
  : {};

const items = new Map<string, string>();
const inMemory: KeyValues = {
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, text) => items.set(key, text),
  removeItem: (key) => items.delete(key),
};

/** Throws where the browser blocks storage. */
export const storage = (): KeyValues => (isEmbedded ? inMemory : localStorage);

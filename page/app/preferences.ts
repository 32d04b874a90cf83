// The preferences that are saved between visits, apart from the record. Undo ignores them.

import type { Fields } from "../state/record.ts";
import { KEYS } from "../state/store.ts";
import { storage } from "./embedding.ts";

const VERSION = 1;

export interface Preferences {
  /** The language is set only after the user chooses one with the switch. */
  readonly language?: string;
  /** The screen, player, tournament and club that were shown last. */
  readonly screen?: string;
  readonly player?: string;
  readonly tournament?: string;
  readonly club?: string;
  /** The text in the paste box that has not been added yet. */
  readonly draft?: string;
  /** How many games the last download of the record had. */
  readonly backedUp?: number;
  /** How many results each club's last download had, by the club's id. */
  readonly clubsBackedUp?: Readonly<Partial<Record<string, number>>>;
  /** Tonight's attendance and pairings, by the club's id. */
  readonly tonight?: Readonly<Partial<Record<string, object>>>;
  /** The meanings that the user chose for a sheet's columns, by the sheet's headers. */
  readonly layouts?: Readonly<Partial<Record<string, string>>>;
  /** The tie-breaks, prizes and other rules that the user gave for each event, by its key. */
  readonly eventRules?: Readonly<Partial<Record<string, Fields>>>;
}

/** Return a stored text, or null if storage is blocked. The store reports that fault. */
export function readKey(key: string): string | null {
  try {
    return storage().getItem(key);
  } catch {
    return null;
  }
}

export function readPreferences(): Preferences {
  return readJson(KEYS.preferences, VERSION) ?? {};
}

/** Merge a change into the stored preferences, so that another tab's choices are kept. */
export function writePreferences(change: Preferences): void {
  writeJson(KEYS.preferences, VERSION, { ...readPreferences(), ...change });
}

export function readJson<T>(key: string, version: number | string): T | undefined {
  try {
    const stored = JSON.parse(readKey(key) ?? "null");
    return stored?.version === version ? stored : undefined;
  } catch {
    return undefined;
  }
}

export function writeJson(key: string, version: number | string, value: object): void {
  try {
    storage().setItem(key, JSON.stringify({ ...value, version }));
  } catch {
    // The page works without this value, and the store reports full or blocked storage.
  }
}

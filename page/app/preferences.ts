// What is remembered between visits besides the record. None of it is undone.

import { KEYS } from "../state/store.ts";
import { storage } from "./embedding.ts";

const VERSION = 1;

export interface Preferences {
  /** Only once it has been chosen with the switch. */
  readonly language?: string;
  /** Those that were last on show. */
  readonly screen?: string;
  readonly player?: string;
  readonly tournament?: string;
  readonly club?: string;
  /** What is in the box for pasting, and has not been added yet. */
  readonly draft?: string;
  /** How many games the last download of the record had. */
  readonly backedUp?: number;
  /** Likewise for each club, by its id. */
  readonly clubsBackedUp?: Readonly<Partial<Record<string, number>>>;
  /** By club, who is there tonight and their pairings. */
  readonly tonight?: Readonly<Partial<Record<string, object>>>;
  /** What the user said of a sheet's columns, by its headers. */
  readonly layouts?: Readonly<Partial<Record<string, string>>>;
}

/** Null where storage is blocked, which the store reports. */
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

/** Reads afresh before it writes, so that another tab's choices are kept. */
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
    // The page works without it, and the store says when storage is full or blocked.
  }
}

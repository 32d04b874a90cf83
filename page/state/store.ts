// The record in the browser's storage, which other tabs change too.

import { advance, begin, type History, redo, type Step, undo } from "./history.ts";
import { type Edit, EMPTY_RECORD, type UserRecord } from "./record.ts";
import { parse, serialise } from "./saved.ts";
import { fromVersion1, readVersion1 } from "./version1.ts";

export const KEYS = {
  version1: "elocuente",
  record: "elocuente-record",
  damaged: "elocuente-damaged",
  preferences: "elocuente-preferences",
  known: "elocuente-known",
};

export type StorageFault = "blocked" | "full" | "newer" | "damaged";
export type KeyValueStorage = Pick<Storage, "getItem" | "setItem" | "removeItem">;

export class Store {
  history: History<UserRecord> = begin(EMPTY_RECORD);
  fault: StorageFault | undefined;
  /** Whether this tab made the record from version 1. */
  readonly migrated: boolean = false;
  /** The text that was in storage when this tab last read or wrote it. */
  #text: string | null = null;
  /** Whether the stored record is unreadable and must not be overwritten. */
  #isForeign = false;
  readonly #storage: () => KeyValueStorage;

  /** `storage` may throw, as a browser's does where storage is blocked. */
  constructor(storage: () => KeyValueStorage, today: string) {
    this.#storage = storage;
    this.sync();
    const old =
      this.#text === null && !this.fault && readVersion1(storage().getItem(KEYS.version1));
    const parsed = old && parse(JSON.stringify({ version: 2, ...fromVersion1(old, today) }));
    this.history = begin(typeof parsed === "object" ? parsed : this.history.state);
    this.migrated = Boolean(old);
    if (old) this.#save();
  }

  /** Load another tab's change as a step of its own, so that no undo skips over it unseen. */
  sync(): void {
    let text: string | null;
    try {
      text = this.#storage().getItem(KEYS.record);
    } catch {
      this.fault = "blocked";
      return;
    }
    if (text === this.#text) return;
    this.#text = text;
    const parsed = text === null ? EMPTY_RECORD : parse(text);
    this.#isForeign = parsed === "newer" || (parsed === "damaged" && !this.#setAside(text ?? ""));
    this.fault = typeof parsed === "string" ? parsed : undefined;
    if (typeof parsed !== "string") this.history = advance(this.history, parsed);
  }

  change(edit: Edit<UserRecord>, step?: Step): void {
    this.#move((history) => advance(history, edit(history.state), step));
  }

  /** Apply an edit and return true, or change nothing and return false if storage is full. */
  keep(edit: Edit<UserRecord>, step?: Step): boolean {
    this.sync();
    const before = this.history;
    this.history = advance(before, edit(before.state), step);
    this.#save();
    if (this.fault === "full") this.history = before;
    return this.fault !== "full";
  }

  undo(): void {
    this.#move(undo);
  }

  redo(): void {
    this.#move(redo);
  }

  erase(step?: Step): void {
    this.history = advance(this.history, EMPTY_RECORD, step);
    try {
      for (const key of Object.values(KEYS)) this.#storage().removeItem(key);
      [this.#text, this.#isForeign, this.fault] = [null, false, undefined];
    } catch {
      this.fault = "blocked";
    }
  }

  #move(move: Edit<History<UserRecord>>): void {
    this.sync();
    this.history = move(this.history);
    this.#save();
  }

  #save(): void {
    if (this.#isForeign || this.fault === "blocked") return;
    const text = serialise(this.history.state);
    try {
      this.#storage().setItem(KEYS.record, text);
      this.#text = text;
      if (this.fault === "full") this.fault = undefined;
    } catch {
      this.fault = "full";
    }
  }

  #setAside(text: string): boolean {
    try {
      this.#storage().setItem(KEYS.damaged, text);
      return true;
    } catch {
      return false;
    }
  }
}

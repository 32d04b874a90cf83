// The state that the screens are drawn from, and the only ways to change it.

import { batch, computed, signal } from "@preact/signals";
import { inPlayer, setFields } from "../state/edits.ts";
import type { Step } from "../state/history.ts";
import { countGames, type Edit, type Player, type UserRecord } from "../state/record.ts";
import { KEYS, Store } from "../state/store.ts";
import { readVersion1 } from "../state/version1.ts";
import { storage } from "./embedding.ts";
import { notice } from "./notices.ts";
import { page, say, today } from "./page.ts";
import { type Preferences, readKey, readPreferences, writePreferences } from "./preferences.ts";

const store = new Store(storage, today());

if (store.migrated) {
  const { language, last } = readVersion1(readKey(KEYS.version1)) ?? {};
  writePreferences({ language, screen: last, ...readPreferences() });
}

export const history = signal(store.history);
export const fault = signal(store.fault);
export const preferences = signal(readPreferences());
export const record = computed(() => history.value.state);
export const player = computed(() => {
  const { players } = record.value;
  return players.find(({ id }) => id === preferences.value.player) ?? players[0];
});
export const gameCount = computed(() =>
  record.value.players.reduce((count, each) => count + countGames(each), 0),
);

let hasAskedToPersist = false;

const currentPlace = () => ({
  screen: page.value.screen,
  hash: location.hash,
  player: player.value.id,
});

function updateStore<T>(action: () => T): T {
  const outcome = action();
  batch(() => {
    // A notice that offers to undo is about the step before this one.
    if (history.value !== store.history && notice.value?.undoes) notice.value = undefined;
    history.value = store.history;
    fault.value = store.fault;
  });
  return outcome;
}

function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => false);
  hasAskedToPersist = true;
}

export function change(edit: Edit<UserRecord>, step?: Step): void {
  updateStore(() => store.change(edit, { ...step, where: currentPlace() }));
  if (gameCount.value) askToPersist();
}

/** Apply an edit only if storage has room for it, and tell whether it was applied. */
export function keep(edit: Edit<UserRecord>, step?: Step): boolean {
  askToPersist();
  return updateStore(() => store.keep(edit, { ...step, where: currentPlace() }));
}

export const changePlayer = (edit: Edit<Player>, step?: Step) =>
  change(inPlayer(player.value.id, edit), step);

export const undo = () => updateStore(() => store.undo());
export const redo = () => updateStore(() => store.redo());

export function erase(): void {
  updateStore(() => store.erase({ where: currentPlace() }));
  preferences.value = {};
}

export function prefer(choice: Preferences): void {
  preferences.value = { ...preferences.value, ...choice };
  writePreferences(choice);
}

export const nameOf = (who: Player) =>
  who.fields.name?.trim() ||
  say("Player {number}", { number: record.value.players.indexOf(who) + 1 });

/** Return the player with a number after a repeated name, since sheets and tables go by name. */
export function withUniqueName(who: Player): Player {
  const { players } = record.value;
  const earlier = players
    .slice(0, players.indexOf(who))
    .filter((e) => isSameName(nameOf(e), nameOf(who)));
  const isNamesake = earlier.some(({ fields }) => !fields.fide_id || !who.fields.fide_id);
  return setFields({ name: isNamesake ? `${nameOf(who)} (${earlier.length + 1})` : nameOf(who) })(
    who,
  );
}

const sortedWords = (name: string) =>
  name
    .split(/[\s,.-]+/)
    .filter(Boolean)
    .sort()
    .join(" ");

export const isSameName = (one: string, other: string) =>
  !sortedWords(one.toLowerCase()).localeCompare(sortedWords(other.toLowerCase()), "en", {
    sensitivity: "base",
  });

/** Load the changes that other tabs have saved. */
export const syncTabs = () => updateStore(() => store.sync());

addEventListener("storage", syncTabs);
// A tab that was frozen or kept for Back has missed those events.
addEventListener("pageshow", ({ persisted }) => persisted && syncTabs());
document.addEventListener("visibilitychange", syncTabs);

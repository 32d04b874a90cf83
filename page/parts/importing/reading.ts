// A paste or a file on its way into the record: it is read, perhaps asked about, and added.

import { signal } from "@preact/signals";
import { deskOf } from "../../app/desk.ts";
import { go } from "../../app/navigation.ts";
import { notify } from "../../app/notices.ts";
import { page, say, today } from "../../app/page.ts";
import { addressOf, link, route } from "../../app/route.ts";
import { change, nameOf, player, prefer, preferences, record } from "../../app/session.ts";
import { shownHistory, undoInPlace } from "../../app/undoing.ts";
import { ask } from "../../engine/client.ts";
import type { Finding, Reply } from "../../engine/protocol.ts";
import {
  destination,
  differingLists,
  type Found,
  joinPlayers,
  joinTournaments,
  rivalries,
} from "../../state/imports.ts";
import { type Fields, newId, newPlayer, type Player, pick } from "../../state/record.ts";

/** `open` is the tournament on show. */
export type Target =
  | { readonly into: "season" | "squad"; readonly open?: string }
  | { readonly into: "calculation"; readonly slot: string; readonly open?: string };

export interface Reading {
  readonly target: Target;
  readonly source: string | readonly File[];
  /** They belong to this source, and the next one starts without them. */
  readonly args: Fields;
  readonly visit: number;
  readonly stage: "reading" | "failed" | "who" | "whose" | "replace" | "added";
  readonly reply?: Reply;
  readonly found?: readonly Found[];
  readonly summary?: string;
  /** The state that adding it led to. */
  readonly after?: unknown;
}

export const reading = signal<Reading>();

export async function read(target: Target, source: Reading["source"], args: Fields = {}) {
  const begun: Reading = { target, source, args, visit: route.value.visit, stage: "reading" };
  reading.value = begun;
  if (typeof source === "string" && !preferences.value.draft?.trim()) keepDraft(source);
  const method = "slot" in target ? pick(deskOf(target.slot).fields, ["method"]) : {};
  const reply = await ask("import", {
    question: "import",
    args: { ...args, ...method, into: target.into },
    players: holders(target),
    tournament: target.open,
    files: typeof source === "string" ? [new File([source], "")] : source,
  });
  // If the user has moved on, a paste is still in its box.
  if (reading.value !== begun || begun.visit !== route.value.visit) return;
  if (!reply.found) {
    reading.value = { ...begun, reply, stage: reply.error ? "failed" : "who" };
  } else {
    const now = { ...begun, reply, found: reply.found.map(withIds) };
    const isUnsure = target.into !== "calculation" && reply.found.some((each) => each.unsure);
    if (isUnsure) reading.value = { ...now, stage: "whose" };
    else proceed(now);
  }
}

/** The same source with another option takes the place of what it has just added. */
export function readAgain({ target, source, args, after }: Reading, option: Fields): void {
  if (after === shownHistory().state) undoInPlace();
  read(target, source, { ...args, ...option });
}

export function cancel({ source }: Reading): void {
  if (source === preferences.value.draft) keepDraft("");
  reading.value = undefined;
}

const LONGEST_DRAFT = 200_000;

export const keepDraft = (text: string) =>
  prefer({ draft: text.length > LONGEST_DRAFT ? "" : text });

/** Those whom it may be for, with the one on show first. */
function holders(target: Target): Player[] {
  if ("slot" in target)
    return [{ ...newPlayer("desk"), tournaments: deskOf(target.slot).tournaments }];
  return [player.value, ...record.value.players.filter((each) => each !== player.value)];
}

function withIds({ player: id, fields, ratings, lists, tournaments }: Finding): Found {
  const numbered = <T>(each: T) => ({ ...each, id: newId() });
  return {
    id: id ?? newId(),
    fields,
    ratings,
    lists: lists.map(numbered),
    tournaments: tournaments.map((each) => ({
      ...numbered(each),
      games: each.games.map(numbered),
    })),
  };
}

const holderOf = (target: Target, found: Found) =>
  holders(target).find(({ id }) => "slot" in target || id === found.id) ?? newPlayer(found.id);

export function conflictsOf({ target, found = [] }: Reading) {
  return {
    tournaments: found.flatMap((each) => rivalries(holderOf(target, each), each)),
    lists: found.flatMap((each) => differingLists(holderOf(target, each), each)),
  };
}

export function proceed(now: Reading): void {
  const { tournaments, lists } = conflictsOf(now);
  if (tournaments.length + lists.length) reading.value = { ...now, stage: "replace" };
  else add(now, false);
}

export function addAsNewPlayer(now: Reading): void {
  const found = now.found?.map((each) => ({
    ...each,
    id: newId(),
    tournaments: each.tournaments.map(({ id, fields, games }) => ({ id, fields, games })),
  }));
  add({ ...now, found }, false);
}

export async function add(now: Reading, replace: boolean): Promise<void> {
  const { target, found = [], reply } = now;
  const [first] = found;
  if (!first) return;
  const isOnShow = "slot" in target || (first.id === player.value.id && !found[1]);
  const how = { replace, bare: reply?.bare, open: isOnShow ? target.open : undefined };
  const last = first.tournaments.at(-1);
  const landing = last && destination(holderOf(target, first), first, last, how);
  if ("slot" in target) deskOf(target.slot).edit(joinTournaments(first, how));
  else change(joinPlayers(found, { ...how, today: today() }));
  if (now.source === preferences.value.draft) keepDraft("");

  const [summary, after] = [summaryOf(now), shownHistory().state];
  if (target.into === "season" && !link.value) {
    prefer({ player: first.id, tournament: landing });
    const screen = page.value.screen === "report" ? "tournament" : page.value.screen;
    const isElsewhere = screen !== "season" && landing && landing !== target.open;
    if (isElsewhere) await go(addressOf(screen, { t: landing }));
  }
  reading.value = { ...now, stage: "added", summary, visit: route.value.visit, after };
  if (summary) notify(summary, true);
}

function summaryOf({ target, found = [] }: Reading): string {
  const fresh = found.filter((each) => each.lists.length || each.tournaments.some((t) => !t.known));
  const count = fresh
    .flatMap((each) => each.tournaments)
    .reduce((sum, each) => sum + (each.known ? 0 : each.games.length), 0);
  if (!fresh.length) return "";
  const added = count ? say("Games added: {count}", { count }) : say("Ratings added");
  if ("slot" in target || !record.value.players[1]) return `${added}.`;
  return `${added} (${fresh.map((each) => nameOf(holderOf(target, each))).join("; ")}).`;
}

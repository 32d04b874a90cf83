// The import of a paste, a file or a link into the record. The engine merges it, or returns a
// question for the user.

import { signal } from "@preact/signals";
import { calculatorOf } from "../../app/calculator.ts";
import { go } from "../../app/navigation.ts";
import { notify } from "../../app/notices.ts";
import { page, say } from "../../app/page.ts";
import { addressOf, link, route } from "../../app/route.ts";
import {
  change,
  nameOf,
  player,
  prefer,
  preferences,
  record,
  syncTabs,
} from "../../app/session.ts";
import { shownHistory, undoInPlace } from "../../app/undo.ts";
import { ask } from "../../engine/client.ts";
import type { Reply, Request } from "../../engine/protocol.ts";
import { inTournament, removeCalculation } from "../../state/edits.ts";
import { putPlayers, tournamentsToMerge, withIds } from "../../state/imports.ts";
import { type Calculation, type Fields, type Player, pick } from "../../state/record.ts";

/** Where the games go. `open` is the tournament on show, and `begun` its fields if it is new. */
export type Target =
  | { readonly into: "season" | "squad"; readonly open?: string; readonly begun?: Fields }
  | { readonly into: "calculation"; readonly slot: string; readonly open?: string };

export interface ImportJob {
  readonly target: Target;
  readonly source: string | readonly File[] | Calculation;
  /** The options for this source. The next import starts without them. */
  readonly args: Fields;
  readonly visit: number;
  readonly stage: "reading" | "asking" | "added";
  readonly reply?: Reply<"import">;
  readonly summary?: string;
  /** The state just after the import, which shows whether undo would still take it back. */
  readonly after?: unknown;
}

export const importJob = signal<ImportJob>();

export async function startImport(target: Target, source: ImportJob["source"], args: Fields = {}) {
  const begun: ImportJob = { target, source, args, visit: route.value.visit, stage: "reading" };
  importJob.value = begun;
  if (typeof source === "string" && !preferences.value.draft?.trim()) keepDraft(source);
  const request = requestFor(begun);
  const reply = await ask("import", request);
  // If the user has moved on, a paste is still in its box.
  if (importJob.value !== begun || begun.visit !== route.value.visit) return;
  // What was typed meanwhile, here or in another tab, must not be written over.
  syncTabs();
  if (JSON.stringify(requestFor(begun)) !== JSON.stringify(request))
    startImport(target, source, args);
  else if (reply.error || reply.stranger || reply.choices?.length || reply.conflicts?.length)
    importJob.value = { ...begun, reply, stage: "asking" };
  else await add({ ...begun, reply });
}

/** Import the same source with another option, in place of what it has just added. */
export function repeatImport({ target, source, args, after }: ImportJob, option: Fields): void {
  if (after === shownHistory().state) undoInPlace();
  startImport(target, source, { ...args, ...option });
}

export function cancelImport({ source }: ImportJob): void {
  if (source === preferences.value.draft) keepDraft("");
  importJob.value = undefined;
}

const LONGEST_DRAFT = 200_000;

export const keepDraft = (text: string) =>
  prefer({ draft: text.length > LONGEST_DRAFT ? "" : text });

export const isCalculation = (source: ImportJob["source"]): source is Calculation =>
  typeof source === "object" && "tournaments" in source;

export const filesOf = (source: ImportJob["source"]): readonly File[] =>
  typeof source === "string" ? [new File([source], "")] : isCalculation(source) ? [] : source;

function requestFor({ target, source, args }: ImportJob): Request<"import"> {
  const common = { question: "import", tournament: target.open, files: filesOf(source) } as const;
  if ("slot" in target) {
    const { fields, tournaments } = calculatorOf(target.slot);
    return {
      ...common,
      args: { ...args, ...pick(fields, ["method"]), into: target.into },
      tournaments,
    };
  }
  const { open, begun } = target;
  const shown = open ? inTournament(open, (each) => each, begun)(player.value) : player.value;
  const players = [shown, ...record.value.players.filter((each) => each !== player.value)];
  const tournaments = isCalculation(source) ? tournamentsToMerge(source, shown) : [];
  return { ...common, args: { ...args, into: target.into }, players, tournaments };
}

async function add(job: ImportJob): Promise<void> {
  const { target, source, reply } = job;
  const [players, landingId] = [
    (reply?.players ?? []).map(withIds),
    reply?.tournament ?? undefined,
  ];
  const [first] = players;
  if ("slot" in target) {
    if (first)
      calculatorOf(target.slot).edit((calculator) => ({
        ...calculator,
        tournaments: first.tournaments,
      }));
  } else if (isCalculation(source) && !link.value) {
    change((before) => removeCalculation("tournament")(putPlayers(players)(before)));
  } else if (first) {
    change(putPlayers(players));
  }
  if (source === preferences.value.draft) keepDraft("");

  const [summary, after] = [summaryOf(job, players), first && shownHistory().state];
  if (target.into === "season" && (!link.value || isCalculation(source))) {
    prefer({ player: (first ?? player.value).id, tournament: landingId });
    const screen = page.value.screen === "report" ? "tournament" : page.value.screen;
    const isElsewhere = screen !== "season" && landingId && landingId !== target.open;
    if (isElsewhere) await go(addressOf(screen, { t: landingId }));
  }
  importJob.value = { ...job, stage: "added", summary, visit: route.value.visit, after };
  if (summary) notify(summary, true);
}

function summaryOf({ target, reply }: ImportJob, players: readonly Player[]): string {
  if (!players.length) return "";
  const count = reply?.added ?? 0;
  const added = count
    ? say("Games added: {count}", { count })
    : say("No new games, but what you had is updated");
  if ("slot" in target || !record.value.players[1]) return `${added}.`;
  return `${added} (${players.map(nameOf).join("; ")}).`;
}

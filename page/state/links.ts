// A calculation as the fragment of a link. Its order matters: `event` starts a tournament, `game`
// adds a game to it, and `event_…` and `game_…` describe the last one.

import { type Calculation, type Fields, gamesOf, newId, pick } from "./record.ts";

const VERSION = "1";
const LONGEST = 200_000;
const EVENT_DETAILS = "date rating shown k rate end list printed_total monthly".split(" ");
const GAME_DETAILS = "name title federation deviation round date colour printed".split(" ");

type Draft = { id: string; fields: Record<string, string> };

const entries = (prefix: string, fields: Fields, names = Object.keys(fields)) =>
  Object.entries(pick(fields, names)).map(([name, text = ""]) => [prefix + name, text]);

export function encode({ fields, tournaments }: Calculation): string {
  const pairs = [["v", VERSION], ...entries("", fields)];
  for (const tournament of tournaments) {
    pairs.push(["event", tournament.fields.name ?? ""]);
    pairs.push(...entries("event_", tournament.fields, EVENT_DETAILS));
    for (const { fields: game } of gamesOf(tournament)) {
      pairs.push(["game", `${game.opponent ?? ""}:${game.result ?? ""}`]);
      pairs.push(...entries("game_", game, GAME_DETAILS));
    }
  }
  return new URLSearchParams(pairs).toString().replaceAll("%3A", ":");
}

export const isLink = (fragment: string) => new URLSearchParams(fragment).has("v");

/** Read a link's fragment. Return undefined if it is of another version, or is too long. */
export function decode(fragment: string, longest = LONGEST): Calculation | undefined {
  const pairs = new URLSearchParams(fragment.length > longest ? "" : fragment);
  if (pairs.get("v") !== VERSION) return undefined;
  const fields = new Map<string, string>();
  const tournaments: (Draft & { games: Draft[] })[] = [];
  for (const [key, value] of pairs) {
    if (key === "event" || (key === "game" && !tournaments.length)) {
      tournaments.push({ id: newId(), fields: { name: key === "event" ? value : "" }, games: [] });
    }
    const tournament = tournaments.at(-1);
    const game = tournament?.games.at(-1);
    const detail = key.slice(key.indexOf("_") + 1);
    if (key === "game") {
      const [, opponent = value, result = ""] = /^(.*):(.*)$/s.exec(value) ?? [];
      tournament?.games.push({ id: newId(), fields: { opponent, result } });
    } else if (tournament && key.startsWith("event_") && EVENT_DETAILS.includes(detail)) {
      tournament.fields[detail] = value;
    } else if (game && key.startsWith("game_") && GAME_DETAILS.includes(detail)) {
      game.fields[detail] = value;
    } else if (key !== "v" && key !== "event") {
      fields.set(key, value);
    }
  }
  return { fields: Object.fromEntries(fields), tournaments };
}

// Prepares games for the engine to merge, and puts the merged players in the record.

import { inPlayer, withPlayers } from "./edits.ts";
import {
  type Calculation,
  type Edit,
  filled,
  hasGames,
  hasSeason,
  newId,
  type Player,
  pick,
  type Row,
  rateOf,
  type Tournament,
  type UserRecord,
} from "./record.ts";

/** The fields that "What do I need?" and "Norm" set on a tournament. */
const GOAL_FIELDS =
  "goal target performance norm title rounds event_kind exemption host time_control".split(" ");

/** Tell whether a calculation can join a season, which has only FIDE's rules and scale. */
export const fitsSeason = ({ fields }: Calculation) => !fields.method || fields.method === "fide";

/** Return a calculation's tournaments, ready to merge into a season. The rating goes in as `shown`,
 * like a file's, and K goes in only if the player's is unknown. */
export function tournamentsToMerge(
  { fields: shared, tournaments }: Calculation,
  player: Player,
): Tournament[] {
  const played = tournaments.filter(hasGames);
  const isAlone = played.length === 1;
  return played.map(({ fields: { rating, shown, k, ...own }, games }, place) => {
    const rate = rateOf({ rate: own.rate || shared.rate });
    const hasOwnK =
      hasSeason(player, rate) ||
      player.statuses.some((e) => rateOf(e.fields) === rate && e.fields.rating);
    const fields = filled({
      ...own,
      ...(place === played.length - 1 && pick(shared, GOAL_FIELDS)),
      date: (isAlone && shared.date) || own.date || shared.date,
      shown: (isAlone && shared.rating) || rating || shown || shared.rating,
      k: hasOwnK ? "" : shared.k || k,
      rate: own.rate || shared.rate,
    });
    return { id: "", fields, games: games.map((game) => ({ ...game, id: "" })) };
  });
}

const withId = <T extends Row>(row: T): T => (row.id ? row : { ...row, id: newId() });

/** Give an id to the player and to each of their rows that lacks one. */
export const withIds = (player: Player): Player => ({
  ...withId(player),
  statuses: player.statuses.map(withId),
  lists: player.lists.map(withId),
  ...(player.norms && { norms: player.norms.map(withId) }),
  tournaments: player.tournaments.map((each) => ({ ...each, games: each.games.map(withId) })),
});

export const putPlayers =
  (players: readonly Player[]): Edit<UserRecord> =>
  (record) => {
    const all = players.reduce((updated, each) => inPlayer(each.id, () => each)(updated), record);
    // The nameless player that a new record starts with has no place in someone's squad.
    return withPlayers(
      all,
      all.players.filter((each) => !isUnused(each)),
    );
  };

export const isUnused = ({ id, fields, statuses, lists, tournaments, norms }: Player) =>
  id === "me" &&
  !lists.length &&
  !norms?.length &&
  !tournaments.length &&
  !Object.keys(filled(fields)).length &&
  statuses.every(
    (each) => !Object.keys(pick(each.fields, ["rating", "k", "games_played", "peak"])).length,
  );

// Every change that a user makes by hand, as a function from one state to the next.
// An edit to something that is not there yet creates it, so an empty row costs nothing to show.

import {
  type Calculation,
  type Edit,
  EMPTY_RECORD,
  type Fields,
  isFollowed,
  K_FACTS,
  NO_CALCULATION,
  newPlayer,
  type Player,
  type Rate,
  type Row,
  rateOf,
  type Tournament,
  type UserRecord,
} from "./record.ts";

function upsert<T extends Row>(items: readonly T[], blank: T, edit: Edit<T>): T[] {
  const known = items.some((each) => each.id === blank.id);
  return (known ? items : [...items, blank]).map((each) =>
    each.id === blank.id ? edit(each) : each,
  );
}

const without = <T extends Row>(items: readonly T[], id: string) =>
  items.filter((each) => each.id !== id);

export const setFields =
  (fields: Fields) =>
  <T extends { fields: Fields }>(holder: T): T => ({
    ...holder,
    fields: { ...holder.fields, ...fields },
  });

export const setGame =
  (id: string, fields: Fields): Edit<Tournament> =>
  (tournament) => ({
    ...tournament,
    games: upsert(tournament.games, { id, fields: {} }, setFields(fields)),
  });

export const removeGame =
  (id: string): Edit<Tournament> =>
  (tournament) => ({ ...tournament, games: without(tournament.games, id) });

/** `begun` has the fields that it starts with, if this is its first edit. */
export const inTournament =
  (id: string, edit: Edit<Tournament>, begun: Fields = {}) =>
  <T extends Calculation>(holder: T): T => ({
    ...holder,
    tournaments: upsert(holder.tournaments, { id, fields: begun, games: [] }, edit),
  });

export const removeTournament =
  (id: string) =>
  <T extends Calculation>(holder: T): T => ({
    ...holder,
    tournaments: without(holder.tournaments, id),
  });

/** A rating that was typed for it is the player's too, and stays if they have given no other. */
export const removeFromSeason =
  (id: string): Edit<Player> =>
  (player) => {
    const fields = player.tournaments.find((each) => each.id === id)?.fields ?? {};
    const [rate, { rating, date }] = [rateOf(fields), fields];
    const rest = removeTournament(id)(player);
    if (!rating || !date || player.ratings[rate]?.rating !== undefined) return rest;
    return setOwnFact(rate, "rating", rating, date.slice(0, 7))(rest);
  };

export const setList =
  (id: string, fields: Fields): Edit<Player> =>
  (player) => ({ ...player, lists: upsert(player.lists, { id, fields: {} }, setFields(fields)) });

export const removeList =
  (id: string): Edit<Player> =>
  (player) => ({ ...player, lists: without(player.lists, id) });

/** One of the facts that are known everywhere. They are of this `month`'s list, unless a season
 * already goes on from them. A fact behind K takes the place of a K that was typed. */
export const setOwnFact =
  (rate: Rate, name: string, value: string, month: string): Edit<Player> =>
  (player) => {
    const before = player.ratings[rate] ?? {};
    const isFirst =
      before.month === undefined || (name === "rating" && before.rating === undefined);
    const isNew = isFirst || (name === "rating" && !isFollowed(player, rate));
    const after: Fields = {
      ...before,
      ...(isNew && { month }),
      ...(K_FACTS.includes(name) && { k: "" }),
      ...(name !== "born" && { [name]: value }),
    };
    const fields = name === "born" ? { ...player.fields, born: value } : player.fields;
    return { ...player, fields, ratings: { ...player.ratings, [rate]: after } };
  };

export const inPlayer =
  (id: string, edit: Edit<Player>): Edit<UserRecord> =>
  (record) =>
    withPlayers(record, upsert(record.players, newPlayer(id), edit));

export const removePlayer =
  (id: string): Edit<UserRecord> =>
  (record) =>
    withPlayers(record, without(record.players, id));

export const inCalculation =
  (slot: string, edit: Edit<Calculation>): Edit<UserRecord> =>
  (record) => ({
    ...record,
    calculations: {
      ...record.calculations,
      [slot]: edit(record.calculations[slot] ?? NO_CALCULATION),
    },
  });

export const removeCalculation =
  (slot: string): Edit<UserRecord> =>
  (record) => {
    const { [slot]: _removed, ...calculations } = record.calculations;
    return { ...record, calculations };
  };

export function withPlayers(record: UserRecord, [first, ...others]: readonly Player[]): UserRecord {
  return { ...record, players: first ? [first, ...others] : EMPTY_RECORD.players };
}

// Every change that a user makes by hand, as a function from one state to the next.
// An edit to something that is not there yet creates it, so an empty row costs nothing to show.

import {
  type Calculation,
  CORRECTABLE,
  type Edit,
  EMPTY_RECORD,
  type Fields,
  NO_CALCULATION,
  newPlayer,
  type Player,
  type Row,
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

/** Edit a tournament. If it does not exist yet, it starts with the fields in `begun`. */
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

type RowKind = "statuses" | "lists" | "norms";

export const setRow =
  (kind: RowKind, id: string, fields: Fields): Edit<Player> =>
  (player) => ({
    ...player,
    [kind]: upsert<Row>(player[kind] ?? [], { id, fields: {} }, setFields(fields)),
  });

export const removeRow =
  (kind: RowKind, id: string): Edit<Player> =>
  (player) => ({ ...player, [kind]: without<Row>(player[kind] ?? [], id) });

/** Set a correction, and drop any that is left empty. `key` names the event and the player. */
export const setCorrection =
  (id: string, key: Fields, fields: Fields): Edit<UserRecord> =>
  (record) => {
    const all = upsert(record.corrections, { id, fields: key }, setFields(fields));
    const corrections = all.filter((each) => CORRECTABLE.some((name) => each.fields[name]));
    return { ...record, corrections };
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

// What the page keeps for its user. Every value is text, as it was typed: the engine reads it.

import type { Correction, SavedClub, SavedEvent, SavedPlayer } from "../engine/types.ts";

export type Fields = Readonly<Partial<Record<string, string>>>;

export const RATES = ["standard", "rapid", "blitz"] as const;
export type Rate = (typeof RATES)[number];

export const K_FACTS = ["born", "games_played", "peak"];
export const OWN_FACTS = ["rating", "k", ...K_FACTS];
/** The facts about the player that a norm depends on. */
export const PERSONAL = ["federation", "sex"];

export const PLAYER_FACTS = ["rating", "born", "federation", "sex", "title"];
export const CORRECTABLE = ["k", "games", "floor", ...PLAYER_FACTS];

/** A game, or a published rating. Its id lets an edit find it, whatever another tab has done. */
export interface Row {
  readonly id: string;
  readonly fields: Fields;
}

export type Tournament = SavedEvent;
export type Player = SavedPlayer;
export type Club = SavedClub;

/** The input of a calculator or a link, which belongs to no season. */
export interface Calculation {
  readonly fields: Fields;
  readonly tournaments: readonly Tournament[];
}

export interface UserRecord {
  /** There is always a player. A user who keeps only their own games is one unnamed player. */
  readonly players: readonly [Player, ...Player[]];
  readonly calculations: Readonly<Partial<Record<string, Calculation>>>;
  /** The user's corrections to tournament files. Each names its event and its player. */
  readonly corrections: readonly Correction[];
  readonly clubs: readonly Club[];
}

export type Edit<T> = (before: T) => T;

export const NO_CALCULATION: Calculation = { fields: {}, tournaments: [] };

export const newPlayer = (id: string, fields: Fields = {}): Player => ({
  id,
  fields,
  statuses: [],
  lists: [],
  tournaments: [],
});

// The id is fixed so that two tabs which both start empty mean the same player.
export const EMPTY_RECORD: UserRecord = {
  players: [newPlayer("me")],
  calculations: {},
  corrections: [],
  clubs: [],
};

export const newId = () => Math.random().toString(36).slice(2, 10).padEnd(8, "0");

export const isBlank = ({ fields }: Row) => Object.values(fields).every((text) => !text?.trim());

export const isOpen = ({ fields }: Row) => (fields.result || "open") === "open";

export const gamesOf = ({ games }: Tournament) => games.filter((game) => !isBlank(game));

export const hasGames = ({ games }: Tournament) => !games.every(isBlank);

export const rateOf = ({ rate }: Fields): Rate => RATES.find((each) => each === rate) ?? "standard";

/** Return the tournaments without the series of online games, which are not edited here. */
export const overTheBoard = ({ tournaments }: Calculation) =>
  tournaments.filter(({ fields }) => !fields.series);

/** Strip a player of norms and online games, which may be many and only My season uses. */
export const forRatings = ({ norms: _, ...player }: Player): Player => ({
  ...player,
  tournaments: overTheBoard(player),
});

export const hasSeason = (player: Player, rate: Rate) =>
  overTheBoard(player).some((each) => rateOf(each.fields) === rate && hasGames(each));

export const countGames = ({ tournaments }: Calculation) =>
  tournaments.reduce((count, each) => count + gamesOf(each).length, 0);

/** Sort tournaments newest first. Of two that start together, the one added last comes first. */
export const byRecency = (tournaments: readonly Tournament[]) =>
  tournaments
    .toReversed()
    .sort((one, other) => (other.fields.date ?? "").localeCompare(one.fields.date ?? ""));

/** Return the named fields that have a value, trimmed. */
export const pick = (fields: Fields, names: readonly string[]): Fields =>
  filled(Object.fromEntries(names.map((name) => [name, fields[name]])));

export const omit = (fields: Fields, names: readonly string[]): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));

/** Return the fields that have a value, trimmed. */
export const filled = (fields: Fields): Fields =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([name, text]) => (text?.trim() ? [[name, text.trim()]] : [])),
  );

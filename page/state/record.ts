// What the page keeps for its user. Every value is text, as it was typed: the engine reads it.

export type Fields = Readonly<Partial<Record<string, string>>>;

export const RATES = ["standard", "rapid", "blitz"] as const;
export type Rate = (typeof RATES)[number];

export const K_FACTS = ["born", "games_played", "peak"];
export const OWN_FACTS = ["rating", "k", ...K_FACTS];
/** What a norm needs to know of the player. */
export const PERSONAL = ["federation", "sex"];

/** A game, or a published rating. Its id lets an edit find it, whatever another tab has done. */
export interface Row {
  readonly id: string;
  readonly fields: Fields;
}

export interface Tournament extends Row {
  readonly games: readonly Row[];
}

/** What a calculator was given, or a link holds. It is in nobody's season. */
export interface Calculation {
  readonly fields: Fields;
  readonly tournaments: readonly Tournament[];
}

export interface Player extends Row, Calculation {
  /** For each rate of play: `rating`, `k`, `games_played` and `peak`, on the list of `month`. */
  readonly ratings: Readonly<Partial<Record<Rate, Fields>>>;
  readonly lists: readonly Row[];
}

export interface UserRecord {
  /** Never empty: someone who keeps only their own games is its one player, with no name. */
  readonly players: readonly [Player, ...Player[]];
  readonly calculations: Readonly<Partial<Record<string, Calculation>>>;
}

export type Edit<T> = (before: T) => T;

export const NO_CALCULATION: Calculation = { fields: {}, tournaments: [] };

export const newPlayer = (id: string, fields: Fields = {}): Player => ({
  id,
  fields,
  ratings: {},
  lists: [],
  tournaments: [],
});

// The id is fixed so that two tabs which both start empty mean the same player.
export const EMPTY_RECORD: UserRecord = { players: [newPlayer("me")], calculations: {} };

export const newId = () => Math.random().toString(36).slice(2, 10).padEnd(8, "0");

export const isBlank = ({ fields }: Row) => Object.values(fields).every((text) => !text?.trim());

export const isOpen = ({ fields }: Row) => (fields.result || "open") === "open";

export const gamesOf = ({ games }: Tournament) => games.filter((game) => !isBlank(game));

export const hasGames = ({ games }: Tournament) => !games.every(isBlank);

export const rateOf = ({ rate }: Fields): Rate => RATES.find((each) => each === rate) ?? "standard";

export const hasSeason = (player: Player, rate: Rate) =>
  player.tournaments.some((each) => rateOf(each.fields) === rate && hasGames(each));

/** Whether their rating is worked out from list to list, and is not just the one that they gave. */
export const isFollowed = (player: Player, rate: Rate) =>
  hasSeason(player, rate) ||
  player.lists.some(({ fields }) => rateOf(fields) === rate && fields.rating);

export const countGames = ({ tournaments }: Calculation) =>
  tournaments.reduce((count, each) => count + gamesOf(each).length, 0);

/** The newest first. Of two that start together, the one added last. */
export const byRecency = (tournaments: readonly Tournament[]) =>
  tournaments
    .toReversed()
    .sort((one, other) => (other.fields.date ?? "").localeCompare(one.fields.date ?? ""));

/** Those of the named fields that have a value. */
export const pick = (fields: Fields, names: readonly string[]): Fields =>
  filled(Object.fromEntries(names.map((name) => [name, fields[name]])));

export const omit = (fields: Fields, names: readonly string[]): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));

export const filled = (fields: Fields): Fields =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([name, text]) => (text?.trim() ? [[name, text.trim()]] : [])),
  );

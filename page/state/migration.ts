// Version 1 of the saved data, in which each calculator's form was kept as a link.

import { inCalculation, inPlayer, setFields } from "./edits.ts";
import { addToSeason, fitsSeason } from "./keeping.ts";
import { decode } from "./links.ts";
import {
  type Calculation,
  EMPTY_RECORD,
  type Fields,
  filled,
  gamesOf,
  hasGames,
  hasSeason,
  isOpen,
  OWN_FACTS,
  omit,
  PERSONAL,
  type Player,
  pick,
  type Rate,
  rateOf,
  type UserRecord,
} from "./record.ts";

export interface Version1 {
  readonly forms: Fields;
  readonly own: Fields;
  readonly language?: string;
  readonly last?: string;
}

const PROFILE = ["rating", "k", "games_played", "peak"];
const [ME] = EMPTY_RECORD.players;

/** Nothing if it is damaged, or is of another version. */
export function readVersion1(text: string | null): Version1 | undefined {
  if (text === null) return undefined;
  try {
    const { version, forms, own, language, last } = JSON.parse(text);
    const texts = (given: object): Fields =>
      Object.fromEntries(Object.entries(given).filter(([, each]) => typeof each === "string"));
    if (version !== 1) return undefined;
    return { forms: texts(forms), own: texts(own), ...texts({ language, last }) };
  } catch {
    return undefined;
  }
}

/** Every calculator opens with the figures that it had. A lone tournament begins the season.
 * Several were added up as one month, which a season might not do, so they stay a calculation. */
export function migrate({ forms, own }: Version1, today: string): UserRecord {
  const [month, saved] = [today.slice(0, 7), new Map<string, Calculation>()];
  for (const [slot, link = ""] of Object.entries(forms)) {
    const calculation = decode(link, Number.POSITIVE_INFINITY);
    if (calculation) saved.set(slot, calculation);
  }
  const [tournament, k, game] = ["tournament", "k", "game"].map((slot) => saved.get(slot));
  let me = withFacts(ME, "standard", own, month);
  if (
    tournament &&
    fitsSeason(tournament) &&
    tournament.fields.rating &&
    tournament.tournaments.filter(hasGames).length === 1
  ) {
    me = seasonFrom(tournament, today);
    saved.delete("tournament");
  } else if (tournament && !tournament.tournaments.some(hasGames)) {
    me = setFields(pick(tournament.fields, PERSONAL))(me);
    saved.delete("tournament");
  }
  if (k) {
    const rate = rateOf(k.fields);
    const { rating = k.fields.rating, k: typed } = me.ratings[rate] ?? {};
    const isMine = rating === k.fields.rating && (typed || !hasSeason(me, rate));
    if (isMine) me = withFacts(me, rate, k.fields, month);
    saved.set("k", ownFactsApart(k, !isMine));
  }
  if (game) {
    const profile = me.ratings[rateOf(game.fields)] ?? {};
    const isMine = ["rating", "k"].every((n) => game.fields[n] && game.fields[n] === profile[n]);
    const apart = !isMine || !fitsSeason(game) || hasSeason(me, rateOf(game.fields));
    saved.set("game", setFields({ result: game.fields.result ?? "" })(ownFactsApart(game, apart)));
  }
  const record = inPlayer(ME.id, () => me)(EMPTY_RECORD);
  return [...saved].reduce((sofar, [slot, each]) => inCalculation(slot, () => each)(sofar), record);
}

function seasonFrom({ fields, tournaments }: Calculation, today: string): Player {
  const played = tournaments.filter(hasGames);
  const games = played.flatMap(gamesOf);
  // The rounds left used to be open games, and their number was not asked.
  const shared = {
    ...omit(fields, OWN_FACTS),
    rounds: games.some(isOpen) ? `${games.length}` : "",
  };
  const own = played.map((each) => ({ ...each, fields: omit(each.fields, ["rating"]) }));
  const player = addToSeason({ fields: shared, tournaments: own }, today)(ME);
  const start = player.tournaments[0]?.fields.date ?? today;
  const known = withFacts(player, rateOf(fields), fields, start.slice(0, 7));
  return setFields(pick(fields, PERSONAL))(known);
}

function withFacts(player: Player, rate: Rate, facts: Fields, month: string): Player {
  const given = pick(facts, PROFILE);
  const profile = Object.keys(given).length && {
    [rate]: { month, ...given, ...player.ratings[rate] },
  };
  const fields = filled({ born: facts.born, ...player.fields });
  return { ...player, fields, ratings: { ...player.ratings, ...profile } };
}

/** A calculator with a `rating` of its own does not take the player's. */
const ownFactsApart = (calculation: Calculation, apart: boolean): Calculation => ({
  ...calculation,
  fields: apart ? { rating: "", ...calculation.fields } : omit(calculation.fields, OWN_FACTS),
});

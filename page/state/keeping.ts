// The explicit step that makes a calculation, such as a link's, part of a season.

import { inTournament, setFields } from "./edits.ts";
import {
  type Calculation,
  type Edit,
  type Fields,
  filled,
  gamesOf,
  hasGames,
  hasSeason,
  isOpen,
  type Player,
  pick,
  rateOf,
  type Tournament,
} from "./record.ts";

/** What "What do I need?" and "Norm" ask of a tournament. */
export const AIMS =
  "goal target performance norm title rounds event_kind exemption host time_control".split(" ");

/** A season has only FIDE's rules and scale. */
export const fitsSeason = ({ fields }: Calculation) => !fields.method || fields.method === "fide";

const TELLING = 3; // With fewer games, two tournaments may well have the same ones.

const rounds = (tournament: Tournament) =>
  gamesOf(tournament)
    .filter((game) => !isOpen(game))
    .map(({ fields }) => `${fields.opponent ?? ""}:${fields.result}`);

/** The player's own tournament that it is, perhaps as it stood some rounds earlier or later. */
export function counterpart(player: Player, tournament: Tournament, { date }: Fields) {
  const [theirs, start] = [rounds(tournament), date || tournament.fields.date];
  return player.tournaments.find((own) => {
    const shared = rounds(own).slice(0, theirs.length);
    const isTelling = shared.length >= TELLING || !start || start === own.fields.date;
    return shared.length > 0 && isTelling && shared.every((game, at) => game === theirs[at]);
  });
}

/** It changes nothing that the player has: a rating goes in as one that a file shows, K only where
 * theirs is not known, and of a tournament that they have, only its later rounds. */
export const addToSeason =
  ({ fields: shared, tournaments }: Calculation, today: string): Edit<Player> =>
  (player) => {
    const played = tournaments.filter(hasGames);
    const isAlone = played.length === 1;
    return played.reduce((sofar, tournament, place) => {
      const twin = counterpart(player, tournament, isAlone ? shared : {});
      if (twin) return inTournament(twin.id, withLaterRounds(tournament))(sofar);
      const { rating, shown, k, ...own } = tournament.fields;
      const rate = rateOf({ rate: own.rate || shared.rate });
      const hasOwnK = hasSeason(player, rate) || Boolean(player.ratings[rate]?.rating);
      const fields = filled({
        ...own,
        ...(place === played.length - 1 && pick(shared, AIMS)),
        date: (isAlone && shared.date) || own.date || shared.date || today,
        shown: (isAlone && shared.rating) || rating || shown || shared.rating,
        k: hasOwnK ? "" : shared.k || k,
        rate: own.rate || shared.rate,
      });
      return inTournament(tournament.id, () => ({ ...tournament, fields }))(sofar);
    }, player);
  };

const withLaterRounds =
  (other: Tournament): Edit<Tournament> =>
  (own) => {
    const [ours, theirs] = [gamesOf(own), gamesOf(other)];
    const decided = ours.map((game, at) => {
      const { opponent = "", result } = theirs[at]?.fields ?? {};
      const isSame = (game.fields.opponent || opponent) === opponent;
      return isOpen(game) && result && isSame ? setFields({ opponent, result })(game) : game;
    });
    return { ...own, games: [...decided, ...theirs.slice(ours.length)] };
  };

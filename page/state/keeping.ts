// The explicit step that makes a calculation, such as a link's, part of a season.

import { type Calculation, type Edit, filled, hasGames, type Player, pick } from "./record.ts";

/** What "What do I need?" and "Norm" ask of a tournament. */
export const AIMS = "goal target performance norm title rounds event_kind exemption host".split(
  " ",
);

/** A season has only FIDE's rules and scale. */
export const fitsSeason = ({ fields }: Calculation) => !fields.method || fields.method === "fide";

/** Its rating goes in as one that a file shows, so that it replaces none of the player's own. */
export const addToSeason =
  ({ fields: shared, tournaments }: Calculation, today: string): Edit<Player> =>
  (player) => {
    const played = tournaments.filter(hasGames);
    const isAlone = played.length === 1;
    const added = played.map((tournament, place) => {
      const { rating, shown, ...own } = tournament.fields;
      const fields = filled({
        ...own,
        ...(place === played.length - 1 && pick(shared, AIMS)),
        date: (isAlone && shared.date) || own.date || shared.date || today,
        shown: (isAlone && shared.rating) || rating || shown || shared.rating,
        k: shared.k || own.k,
        rate: own.rate || shared.rate,
      });
      return { ...tournament, fields };
    });
    const fresh = added.filter(({ id }) => !player.tournaments.some((each) => each.id === id));
    return { ...player, tournaments: [...player.tournaments, ...fresh] };
  };

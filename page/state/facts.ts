// Which rating and K are in force, and the only edits that change the player's own.

import { inCalculation, inPlayer, setFields, setRow } from "./edits.ts";
import {
  type Calculation,
  type Edit,
  type Fields,
  filled,
  hasSeason,
  K_FACTS,
  OWN_FACTS,
  omit,
  type Player,
  pick,
  type Rate,
  rateOf,
  type UserRecord,
} from "./record.ts";

/** Return the facts that the user gave for each list at a rate of play, earliest first. */
export const statusesAt = ({ statuses }: Player, rate: Rate) =>
  statuses
    .filter(({ fields }) => rateOf(fields) === rate)
    .sort((one, other) => (one.fields.month ?? "").localeCompare(other.fields.month ?? ""));

/** Tell whether the engine must work through the season to find the rating and K in force. */
export function needsSeason(player: Player, rate: Rate, month: string): boolean {
  const [first, second] = statusesAt(player, rate);
  // A junior's K ends with a year.
  const mayHaveAged =
    player.fields.born && first?.fields.k && (first.fields.month ?? month) < month.slice(0, 4);
  const isListed = player.lists.some(({ fields }) => rateOf(fields) === rate && fields.rating);
  return hasSeason(player, rate) || isListed || Boolean(second || mayHaveAged);
}

/** Return the facts of a player who needs no season. `derived` is set if K comes from the
 * others. */
export function plainFacts(player: Player, rate: Rate): Fields {
  const facts = pick(
    { ...statusesAt(player, rate)[0]?.fields, born: player.fields.born },
    OWN_FACTS,
  );
  return facts.k ? facts : { ...facts, derived: "1" };
}

/** Return the player's facts as a calculator's defaults. K is left out if a fact behind K was
 * typed, or if a rating was typed and K is derived. */
export function inForce(own: Fields, typed: Fields): Fields {
  const hasOtherFacts = K_FACTS.some((name) => typed[name]);
  return omit(pick(own, OWN_FACTS), hasOtherFacts || (typed.rating && own.derived) ? ["k"] : []);
}

/** Set facts in the status with that id. Giving a fact behind K clears a typed K. */
export const setStatus =
  (id: string, { born, ...facts }: Fields): Edit<Player> =>
  (player) => {
    const endsK = born !== undefined || K_FACTS.some((name) => name in facts);
    const person = born === undefined ? player : setFields({ born })(player);
    return setRow("statuses", id, { ...(endsK && { k: "" }), ...facts })(person);
  };

/** Set a fact that the season begins with. With no season yet, a rating belongs to `month`. */
export const setOwnFact =
  (rate: Rate, name: string, value: string, month: string): Edit<Player> =>
  (player) => {
    const [first] = statusesAt(player, rate);
    const isFirstRating = first?.fields.rating === undefined || !needsSeason(player, rate, month);
    const isNew = !first?.fields.month || (name === "rating" && isFirstRating);
    return setStatus(first?.id ?? rate, { rate, ...(isNew && { month }), [name]: value })(player);
  };

/** Make the facts typed in a calculator the player's own, on the list of `month`. */
export const saveAsMine =
  (id: string, rate: Rate, typed: Fields, month: string): Edit<UserRecord> =>
  (record) => {
    const save: Edit<Player> = (player) => {
      const own = statusesAt(player, rate);
      const row = needsSeason(player, rate, month)
        ? own.find((e) => e.fields.month === month)
        : own[0];
      const facts = { rate, month, ...pick(filled(typed), OWN_FACTS) };
      return setStatus(row?.id ?? `${rate} ${month}`, facts)(player);
    };
    return ["game", "k"].reduce(
      (updated, slot) => inCalculation(slot, withoutOwnFacts)(updated),
      inPlayer(id, save)(record),
    );
  };

export const withoutOwnFacts: Edit<Calculation> = (each) => ({
  ...each,
  fields: omit(each.fields, OWN_FACTS),
});

/** Remove a tournament. The rating typed for it stays as the player's, if they gave no other. */
export const removeFromSeason =
  (id: string): Edit<Player> =>
  (player) => {
    const fields = player.tournaments.find((each) => each.id === id)?.fields ?? {};
    const [rate, { rating, date }] = [rateOf(fields), fields];
    const rest = { ...player, tournaments: player.tournaments.filter((each) => each.id !== id) };
    if (!rating || !date || statusesAt(player, rate)[0]?.fields.rating !== undefined) return rest;
    return setOwnFact(rate, "rating", rating, date.slice(0, 7))(rest);
  };

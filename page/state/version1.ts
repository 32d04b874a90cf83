// Version 1 of the saved data, which kept each calculator's form as a link, and its migration to
// version 2. This file is frozen, and calls only the link reader, which is frozen too.

import { decode } from "./links.ts";
import type { Calculation2, Fields2 as Fields, Player2, Version2 } from "./version2.ts";

export interface Version1 {
  readonly forms: Fields;
  readonly own: Fields;
  readonly language?: string;
  readonly last?: string;
}

const PROFILE = ["rating", "k", "games_played", "peak"];
const OWN_FACTS = [...PROFILE, "born"];
const PERSONAL = ["federation", "sex"];
const AIMS = "goal target performance norm title event_kind exemption host time_control".split(" ");
const ME: Player2 = { id: "me", fields: {}, ratings: {}, lists: [], tournaments: [] };

const pick = (fields: Fields, names: readonly string[]): Fields =>
  Object.fromEntries(names.flatMap((n) => (fields[n]?.trim() ? [[n, fields[n].trim()]] : [])));
const filled = (fields: Fields) => pick(fields, Object.keys(fields));
const rateOf = ({ rate }: Fields) => (rate === "rapid" || rate === "blitz" ? rate : "standard");
const isFide = ({ fields }: Calculation2) => !fields.method || fields.method === "fide";
const played = ({ tournaments }: Calculation2) =>
  tournaments.filter(({ games }) => games.some((game) => Object.keys(filled(game.fields)).length));
const hasSeason = (me: Player2, rate: string) => played(me).some((e) => rateOf(e.fields) === rate);

/** Read version 1's data. Return undefined if it is damaged, or is of another version. */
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

/** Migrate to version 2, so that every calculator opens with the figures that it had. A lone
 * tournament begins the season. Several were added up as one month, which a season might not do, so
 * they stay a calculation. */
export function fromVersion1({ forms, own }: Version1, today: string): Version2 {
  const [month, saved] = [today.slice(0, 7), new Map<string, Calculation2>()];
  for (const [slot, link = ""] of Object.entries(forms)) {
    const calculation = decode(link, Number.POSITIVE_INFINITY);
    if (calculation) saved.set(slot, calculation);
  }
  const [tournament, k, game] = ["tournament", "k", "game"].map((slot) => saved.get(slot));
  let me = withFacts(ME, "standard", own, month);
  if (
    tournament &&
    isFide(tournament) &&
    tournament.fields.rating &&
    played(tournament).length === 1
  ) {
    me = seasonFrom(tournament, today);
    saved.delete("tournament");
  } else if (tournament && !played(tournament).length) {
    me = { ...me, fields: { ...me.fields, ...pick(tournament.fields, PERSONAL) } };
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
    const apart = !isMine || !isFide(game) || hasSeason(me, rateOf(game.fields));
    const kept = ownFactsApart(game, apart);
    saved.set("game", { ...kept, fields: { ...kept.fields, result: game.fields.result ?? "" } });
  }
  return { players: [me], calculations: Object.fromEntries(saved) };
}

function seasonFrom(calculation: Calculation2, today: string): Player2 {
  const shared = calculation.fields;
  const tournaments = played(calculation).map(({ id, fields: { rating: _, ...own }, games }) => {
    const rounds = games.filter((game) => Object.keys(filled(game.fields)).length);
    // The rounds left used to be open games, and their number was not asked.
    const hasOpen = rounds.some((game) => (game.fields.result || "open") === "open");
    const fields = filled({
      ...own,
      ...pick(shared, AIMS),
      rounds: hasOpen ? `${rounds.length}` : "",
      date: shared.date || own.date || today,
      rate: own.rate || shared.rate,
    });
    return { id, fields, games };
  });
  const month = (tournaments[0]?.fields.date ?? today).slice(0, 7);
  return withFacts(
    { ...ME, fields: pick(shared, PERSONAL), tournaments },
    rateOf(shared),
    shared,
    month,
  );
}

function withFacts(player: Player2, rate: string, facts: Fields, month: string): Player2 {
  const given = pick(facts, PROFILE);
  const profile = Object.keys(given).length && {
    [rate]: { month, ...given, ...player.ratings[rate] },
  };
  const fields = filled({ born: facts.born, ...player.fields });
  return { ...player, fields, ratings: { ...player.ratings, ...profile } };
}

/** Keep or drop a calculator's own facts. With a `rating` field, it does not take the player's. */
const ownFactsApart = (calculation: Calculation2, apart: boolean): Calculation2 => ({
  ...calculation,
  fields: apart
    ? { rating: "", ...calculation.fields }
    : Object.fromEntries(
        Object.entries(calculation.fields).filter(([n]) => !OWN_FACTS.includes(n)),
      ),
});

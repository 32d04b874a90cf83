// Builds the request about the games on show, and returns the answer.

import { useEffect, useMemo } from "preact/hooks";
import { today } from "../../app/page.ts";
import { digest, readCache, writeCache } from "../../engine/cache.ts";
import { type Outcome, useOutcome } from "../../engine/outcome.ts";
import { previewOf } from "../../engine/preview.ts";
import type { Problem, Request } from "../../engine/protocol.ts";
import { type Form, firstMissing } from "../../parts/form/context.ts";
import { inTournament, setFields } from "../../state/edits.ts";
import {
  type Calculation,
  type Fields,
  filled,
  forRatings,
  gamesOf,
  hasGames,
  K_FACTS,
  OWN_FACTS,
  overTheBoard,
  pick,
  type Row,
  type Tournament,
} from "../../state/record.ts";
import { argsOf, NATIONAL_FACTS, withKAlone } from "../own-facts.tsx";
import { missingDate } from "./parts.tsx";
import { type SeasonSubject, type Subject, statusAtStart } from "./subject.ts";

interface TournamentQuestion {
  readonly name: "tournament" | "need" | "norm";
  /** The arguments other than the rating, K, date and rate of play. */
  readonly args: Fields;
  /** The further fields that a link needs. */
  readonly linked?: Fields;
  readonly tournaments: readonly Tournament[];
  readonly needsRating: boolean;
  readonly missing?: Problem;
}

interface TournamentAnswer {
  readonly outcome: Outcome<"my_tournament">;
  readonly form: Form;
  readonly shared: Calculation;
}

const RULES = ["date", "rate"];

export function useAnswer(subject: Subject, question: TournamentQuestion): TournamentAnswer {
  const inSeason = subject.calculator || subject.example ? undefined : asIfDated(subject);
  const key = useMemo(
    () => inSeason && startDigest(inSeason),
    [inSeason?.player, inSeason?.tournament.id],
  );
  const start = inSeason && key ? (typedStart(inSeason) ?? readCache(key)) : undefined;
  const values = { ...subject.example?.fields, ...filled(subject.form.values) };
  const tournaments = question.tournaments.filter((each) => inSeason || hasGames(each));

  const isShown = (each: Tournament) => each.fields.rating || each.fields.shown;
  const hasRating = inSeason ? knowsAnyRating(inSeason) : tournaments.some(isShown);
  const needsRating = (question.needsRating || inSeason) && !hasRating;
  const isUndated = inSeason && !inSeason.tournament.fields.date;
  const missing = isUndated
    ? missingDate()
    : ((needsRating ? firstMissing(values, "rating") : undefined) ?? question.missing);
  const request = inSeason
    ? seasonRequest(inSeason, question)
    : standaloneRequest(values, { ...question, tournaments });
  const preview = previewOf(inSeason ? start && quickRequest(inSeason, start, question) : request);
  // Even with a value missing, the engine can give a season tournament's starting rating and K.
  const startRequest =
    inSeason && !needsRating && !isUndated
      ? seasonRequest(inSeason, { ...question, name: "tournament", args: {} })
      : undefined;
  const outcome: TournamentAnswer["outcome"] = useOutcome({
    request: missing ? startRequest : request,
    missing,
    preview: preview.blocks,
  });

  const learned = outcome.reply?.known;
  useEffect(() => {
    if (key && learned) writeCache(key, learned);
  }, [learned]);
  const k = `${preview.k ?? outcome.reply?.answer?.k ?? ""}`;
  const known = inSeason ? { k, ...(learned ?? start ?? outcome.latest?.known) } : { k };
  const derived = subject.example ? {} : pick(known, ["rating", "k"]);
  const linked = [...OWN_FACTS, ...RULES, ...NATIONAL_FACTS, "method"];
  const facts = { ...pick(values, linked), ...(inSeason && derived) };
  const sharedGames = inSeason
    ? tournaments.map((each) => ({ ...each, fields: pick(each.fields, ["name", "monthly"]) }))
    : tournaments;
  return {
    outcome,
    form: { ...subject.form, derived: { ...subject.form.derived, ...derived } },
    shared: {
      fields: {
        ...withKAlone(facts, inSeason || K_FACTS.some((n) => facts[n]) ? known.k : ""),
        ...question.args,
        ...question.linked,
      },
      tournaments: sharedGames,
    },
  };
}

/** Date a player's only tournament today if it has no date. Its figures are the same on any day of
 * this year, so it can have an answer while the date is still being asked for. */
function asIfDated(inSeason: SeasonSubject): SeasonSubject {
  const { player, tournament } = inSeason;
  const isAlone = overTheBoard(player).every((each) => each === tournament || !hasGames(each));
  if (tournament.fields.date || !isAlone) return inSeason;
  const dated = setFields({ date: today() })(tournament);
  return { ...inSeason, tournament: dated, player: inTournament(dated.id, () => dated)(player) };
}

const seasonRequest = (
  { player, tournament }: SeasonSubject,
  { name, args }: TournamentQuestion,
): Request => ({
  question: `my_${name}`,
  args,
  players: [forRatings(player)],
  tournament: tournament.id,
});

function standaloneRequest(
  values: Fields,
  { name, args, tournaments, needsRating }: TournamentQuestion,
): Request {
  const facts = name === "norm" ? ["rating"] : needsRating || args.norm ? OWN_FACTS : [];
  const question = name === "tournament" && tournaments[1] ? "period" : name;
  const method = ["method", ...(question === "tournament" ? NATIONAL_FACTS : [])];
  const wanted = [...facts, ...RULES, ...(name === "tournament" ? method : [])];
  return { question, args: { ...argsOf(values, wanted), ...args }, tournaments };
}

const knowsAnyRating = ({ player }: SeasonSubject) =>
  [...player.statuses, ...player.lists, ...player.tournaments].some(
    ({ fields }: Row) => fields.rating?.trim() || fields.shown,
  );

/** Hash all that a tournament's starting rating and K depend on, which excludes its own games. */
const startDigest = ({ player, tournament: { id } }: SeasonSubject) =>
  digest([id, inTournament(id, (each) => ({ ...each, games: [] }))(forRatings(player))]);

/** Return the typed rating and K for a player's only tournament, which needs no season worked
 * out. */
function typedStart({ player, tournament, form }: SeasonSubject): Fields | undefined {
  const isAlone =
    !player.lists.length && player.tournaments.every((t) => t === tournament || !hasGames(t));
  const status = statusAtStart(player, tournament);
  const profile: Fields = status?.fields ?? {};
  const fields: Fields = tournament.fields;
  const typed = pick({ ...profile, ...filled(form.values) }, ["rating", "k"]);
  if (!isAlone || player.statuses.some((each) => each !== status) || !typed.rating || fields.shown)
    return undefined;
  if (["rating", "k"].some((name) => profile[name] && fields[name])) return undefined;
  return { ...pick({ ...profile, born: player.fields.born }, K_FACTS), ...typed, alone: "1" };
}

/** Restate the request for the quick module, which knows nothing of leagues or of other tournaments
 * on the same list. */
function quickRequest(
  { tournament }: SeasonSubject,
  start: Fields,
  { name }: TournamentQuestion,
): Request | undefined {
  const games = gamesOf(tournament);
  if (name !== "tournament" || !start.alone || games.some(({ fields }) => fields.date))
    return undefined;
  const plain = games.map((game) => ({
    ...game,
    fields: pick(game.fields, ["opponent", "result"]),
  }));
  const args = argsOf({ ...start, ...pick(tournament.fields, RULES) }, [...OWN_FACTS, ...RULES]);
  return { question: name, args, tournaments: [{ id: tournament.id, fields: {}, games: plain }] };
}

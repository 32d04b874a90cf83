// The games that "Games", "What do I need?" and "Norm" are about: a tournament of the season, or
// a calculation that is in none.

import { useEffect, useMemo } from "preact/hooks";
import {
  type Calculator,
  calculatorOf,
  isAnyEdited,
  STANDALONE_ID,
  useExample,
} from "../../app/calculator.ts";
import { thisMonth } from "../../app/page.ts";
import { link, route } from "../../app/route.ts";
import { changePlayer, player, prefer, preferences, record } from "../../app/session.ts";
import type { Form } from "../../parts/form/context.ts";
import { inTournament, setFields } from "../../state/edits.ts";
import { setStatus, statusesAt } from "../../state/facts.ts";
import type { Step } from "../../state/history.ts";
import {
  byRecency,
  type Calculation,
  type Edit,
  type Fields,
  newId,
  OWN_FACTS,
  overTheBoard,
  PERSONAL,
  type Player,
  pick,
  rateOf,
  type Tournament,
} from "../../state/record.ts";
import { calculatorForm } from "../own-facts.tsx";

interface BaseSubject {
  readonly form: Form;
  /** The games on show, which are the example's if there is one. */
  readonly tournaments: readonly Tournament[];
  readonly example?: Calculation;
}

export interface StandaloneSubject extends BaseSubject {
  readonly calculator: Calculator;
}

export interface SeasonSubject extends BaseSubject {
  readonly calculator?: undefined;
  readonly tournament: Tournament;
  /** The player, whose tournaments include this one even if it is not saved yet. */
  readonly player: Player;
  edit(edit: Edit<Tournament>, step?: Step): void;
}

export type Subject = StandaloneSubject | SeasonSubject;

const TYPED = ["rating", "k", "name", "target", "performance", "rounds"];

/** Pick the tournament that the address names, else the last shown, the latest, or a new one. */
function chosenId(): string {
  const [tournaments, { calculations }] = [overTheBoard(player.value), record.value];
  const last = preferences.value.tournament;
  if (route.value.params.t) return route.value.params.t;
  if (last && tournaments.some(({ id }) => id === last)) return last;
  if (calculations.tournament && (last === STANDALONE_ID || !tournaments.length))
    return STANDALONE_ID;
  return byRecency(tournaments)[0]?.id ?? newId();
}

export function useSubject(): Subject {
  const who = player.value;
  const id = useMemo(chosenId, [who.id]);
  const saved = who.tournaments.find((each) => each.id === id);
  const isStandalone = Boolean(link.value) || id === STANDALONE_ID;
  const isKnown = Boolean(saved) || (id === STANDALONE_ID && !link.value);
  useEffect(() => {
    if (isKnown && !link.value) prefer({ tournament: id });
  }, [isKnown, id]);

  const isTouched = (each: Tournament) => each.games.length > 0 || isAnyEdited(each, TYPED);
  const hasRating = who.statuses.some((each) => isAnyEdited(each, OWN_FACTS));
  const isUntouched = !who.tournaments.some(isTouched) && !hasRating && !who.lists.length;
  const example = useExample(!isStandalone && isUntouched);
  if (isStandalone) {
    const calculator = calculatorOf("tournament");
    return { calculator, form: calculatorForm(calculator), tournaments: calculator.tournaments };
  }
  const begun = pick(route.value.params, ["rate"]);
  const tournament = saved ?? { id, fields: begun, games: [] };
  const edit: SeasonSubject["edit"] = (change, step) =>
    changePlayer(inTournament(id, change, begun), step);
  return {
    tournament,
    player: saved ? who : { ...who, tournaments: [...who.tournaments, tournament] },
    edit,
    form: { ...seasonForm(who, tournament, edit), example: example?.fields },
    tournaments: example?.tournaments ?? [tournament],
    example,
  };
}

/** Return the rating and K that the player gave for the list that a tournament starts from. */
export function statusAtStart(who: Player, { fields, games }: Tournament) {
  // A league that was begun today may then be given its earlier games.
  const days = [fields, ...games.map((game) => game.fields)].map(({ date }) => date);
  const month = days.filter(Boolean).sort()[0]?.slice(0, 7) || thisMonth();
  return statusesAt(who, rateOf(fields)).find((each) => each.fields.month === month);
}

function seasonForm(who: Player, tournament: Tournament, edit: SeasonSubject["edit"]): Form {
  // Until its date is given, a rating that is typed may be of any list, and so is the tournament's.
  const status = tournament.fields.date ? statusAtStart(who, tournament) : undefined;
  const profile = status?.fields ?? {};
  // A list has one rating and one K, so if the profile has them, these fields edit the profile.
  const hasRating = profile.rating !== undefined && (profile.rating || !tournament.fields.rating);
  const shared = [...(hasRating ? ["rating"] : []), ...(profile.k ? ["k"] : [])];
  return {
    values: { ...tournament.fields, ...pick(who.fields, PERSONAL), ...pickAll(profile, shared) },
    place: { tournament: tournament.id, row: status?.id },
    set(name, value, step) {
      if (PERSONAL.includes(name)) changePlayer(setFields({ [name]: value }), step);
      else if (status && shared.includes(name))
        changePlayer(setStatus(status.id, { [name]: value }), step);
      else edit(setFields({ [name]: value }), step);
    },
  };
}

const pickAll = (fields: Fields, names: readonly string[]): Fields =>
  Object.fromEntries(names.map((name) => [name, fields[name]]));

import { useState } from "preact/hooks";
import { say, thisMonth } from "../../app/page.ts";
import { changePlayer, player, preferences } from "../../app/session.ts";
import { useOutcome } from "../../engine/outcome.ts";
import { type Form, FormContext, missingValue } from "../../parts/form/context.ts";
import { choicesOf, Field, Line, Segments } from "../../parts/form/fields.tsx";
import { Backup } from "../../parts/frame/Backup.tsx";
import { PlayerSwitch } from "../../parts/frame/PlayerSwitch.tsx";
import { Screen } from "../../parts/frame/Screen.tsx";
import { Importer } from "../../parts/importing/Importer.tsx";
import { setFields } from "../../state/edits.ts";
import { needsSeason, setOwnFact, statusesAt } from "../../state/facts.ts";
import {
  hasGames,
  hasSeason,
  OWN_FACTS,
  omit,
  overTheBoard,
  RATES,
  type Rate,
  rateOf,
} from "../../state/record.ts";
import { missingDate } from "../tournament/parts.tsx";
import { newTournament } from "../tournament/TournamentGames.tsx";
import { Norms } from "./Norms.tsx";
import { Profile } from "./Profile.tsx";
import { PublishedRatings } from "./PublishedRatings.tsx";
import { TournamentList } from "./TournamentList.tsx";

/** Return the rate of play on show, and its setter. It is that of the last tournament opened or
 * added, unless the user has picked another since. */
function useRate(): [Rate, (rate: string) => void] {
  const [who, lastId] = [player.value, preferences.value.tournament];
  const [picked, setPicked] = useState<{ rate: string; lastId?: string }>();
  const last = who.tournaments.find(({ id }) => id === lastId);
  const usual = last?.fields ?? { rate: RATES.find((each) => hasSeason(who, each)) };
  const rate = rateOf(picked && picked.lastId === lastId ? { rate: picked.rate } : usual);
  return [rate, (chosen) => setPicked({ rate: chosen, lastId })];
}

export function Season() {
  const who = player.value;
  const [rate, setRate] = useRate();
  const [asOf, setAsOf] = useState("");
  const [first] = statusesAt(who, rate);
  const profile = omit(first?.fields ?? {}, ["rate"]);
  const isBegun = hasSeason(who, rate);
  const form: Form = {
    values: { ...who.fields, ...profile, as_of: asOf },
    place: { row: first?.id },
    set(name, value, step) {
      if (name === "as_of") setAsOf(value);
      else if ([...OWN_FACTS, "month"].includes(name))
        changePlayer(setOwnFact(rate, name, value, thisMonth()), step);
      else changePlayer(setFields({ [name]: value }), step);
    },
  };
  const hasOnline = who.tournaments.length > overTheBoard(who).length;
  const isEmpty = !needsSeason(who, rate, thisMonth()) && !profile.rating?.trim() && !hasOnline;
  const undated = overTheBoard(who).find((each) => hasGames(each) && !each.fields.date);
  const missing = undated
    ? { ...missingDate(), tournament: undated.id }
    : isEmpty
      ? missingValue("rating", say("Give your rating once, or 0 if you have none."))
      : undefined;
  const request = missing
    ? undefined
    : ({ question: "my_season", args: { rate, as_of: asOf }, players: [who] } as const);
  const outcome = useOutcome({ request, missing });
  const rates = choicesOf("rate").map(([value, label]) => {
    const count = overTheBoard(who).filter(({ fields }) => rateOf(fields) === value).length;
    return [value, count ? `${label} (${count})` : label] as const;
  });
  const seeksTitle = Boolean(outcome.latest?.seeks_title || who.norms?.length);
  return (
    <Screen
      form={form}
      outcome={outcome}
      below={
        <>
          <Profile isBegun={isBegun} />
          <PublishedRatings rate={rate} />
          {seeksTitle && <Norms made={outcome.latest?.norms} />}
          {who.tournaments.length > 0 && <Backup />}
        </>
      }
      downloads={{ request, kinds: ["xlsx", "html"] }}
      above={<PlayerSwitch />}
    >
      <FormContext.Provider value={{ values: { rate }, set: (_, value) => setRate(value) }}>
        <Segments name="rate" choices={rates} />
      </FormContext.Provider>
      {!isBegun && (
        <Line>
          <Field name="rating" />
          <Field name="k" kind="number" hint={say("optional")} />
        </Line>
      )}
      <TournamentList rate={rate} summaries={outcome.latest?.tournaments} />
      <button type="button" class="add" onClick={() => newTournament(rate)}>
        + {say("Add a tournament")}
      </button>
      <Importer target={{ into: "season" }} />
      <Line>
        <Field name="target" hint={say("optional")} />
      </Line>
    </Screen>
  );
}

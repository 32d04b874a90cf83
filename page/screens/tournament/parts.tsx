// What the three screens of a tournament share.

import { STANDALONE_ID } from "../../app/calculator.ts";
import { go } from "../../app/navigation.ts";
import { notify } from "../../app/notices.ts";
import { dateText, page, say, today } from "../../app/page.ts";
import { addressOf } from "../../app/route.ts";
import { change, record } from "../../app/session.ts";
import { missingValue } from "../../parts/form/context.ts";
import { Fold } from "../../parts/form/Fold.tsx";
import { Check, DateAndRate, Field, Line, Select } from "../../parts/form/fields.tsx";
import { type Action, Banner } from "../../parts/frame/Banner.tsx";
import { KeepLinkBanner, LinkBanner } from "../../parts/frame/LinkBanner.tsx";
import { PlayerSwitch } from "../../parts/frame/PlayerSwitch.tsx";
import type { Detail } from "../../parts/games/GameRow.tsx";
import { Games } from "../../parts/games/Games.tsx";
import { Tournaments } from "../../parts/games/Tournaments.tsx";
import { Importer } from "../../parts/importing/Importer.tsx";
import { startImport } from "../../parts/importing/job.ts";
import { removeCalculation, setFields } from "../../state/edits.ts";
import { fitsSeason } from "../../state/imports.ts";
import {
  byRecency,
  type Fields,
  hasGames,
  overTheBoard,
  pick,
  type Tournament,
} from "../../state/record.ts";
import { KOrGames, OwnFacts } from "../own-facts.tsx";
import type { SeasonSubject, StandaloneSubject, Subject } from "./subject.ts";

export const titleOf = ({ fields }: Tournament) =>
  fields.name?.trim() || say("Tournament of {date}", { date: dateText(fields.date) || "?" });

const WEEKS_LATER = 14 * 86_400_000;

/** Tell whether a game added now must be either an old game or a new round of a league. */
function isLongPast({ fields, games }: Tournament): boolean {
  const last = games.findLast((game) => game.fields.date)?.fields.date ?? fields.date ?? "";
  const isOver = Boolean(fields.end) && (fields.end ?? "") < today();
  return !fields.monthly && !isOver && Date.parse(today()) - Date.parse(last) > WEEKS_LATER;
}

export const missingDate = () => missingValue("date", say("When was it played?"));

function StandaloneBanner({ subject }: { subject: StandaloneSubject }) {
  const { calculator } = subject;
  const fits = fitsSeason(calculator) && calculator.tournaments.some(hasGames);
  const { fields, tournaments } = calculator;
  const join: Action = [
    say("Add to my season"),
    () => startImport({ into: "season" }, { fields, tournaments }),
  ];
  if (calculator.isLink)
    return fits ? (
      <LinkBanner actions={[join]} />
    ) : (
      <KeepLinkBanner slot="tournament" calculator={calculator} />
    );
  const discard = async () => {
    change(removeCalculation("tournament"));
    await go(addressOf("season"));
    notify(say("Removed."), true);
  };
  return (
    <Banner actions={[...(fits ? [join] : []), [say("Remove it"), discard]]}>
      {say("This calculation is saved apart, and is not in your season.")}
    </Banner>
  );
}

function TournamentSwitch({ subject }: { subject: SeasonSubject }) {
  const tournaments = byRecency(overTheBoard(subject.player));
  const hasApart = Boolean(record.value.calculations.tournament);
  if (!tournaments[1] && !hasApart) return null;
  return (
    <div class="switch">
      <label for="tournament">{say("Tournament")}</label>
      <select
        id="tournament"
        value={subject.tournament.id}
        onInput={({ currentTarget }) =>
          go(addressOf(page.value.screen, { t: currentTarget.value }))
        }
      >
        {tournaments.map((each) => (
          <option key={each.id} value={each.id}>
            {each.fields.name?.trim() || dateText(each.fields.date) || "?"}
          </option>
        ))}
        {hasApart && <option value={STANDALONE_ID}>{say("A calculation saved apart")}</option>}
      </select>
    </div>
  );
}

export const SubjectHeader = ({ subject }: { subject: Subject }) =>
  subject.calculator ? (
    <StandaloneBanner subject={subject} />
  ) : (
    <div class="switches">
      <PlayerSwitch />
      <TournamentSwitch subject={subject} />
    </div>
  );

/** Return the chosen method. Only the Games screen offers that choice. */
const methodOf = ({ calculator }: Subject): Fields =>
  calculator && page.value.screen === "tournament" ? pick(calculator.fields, ["method"]) : {};

export const RatingAndK = ({ subject }: { subject: Subject }) => (
  <>
    <Line>
      <Field name="rating" />
      <KOrGames fields={methodOf(subject)} />
    </Line>
    {subject.calculator && <OwnFacts fields={methodOf(subject)} />}
  </>
);

export function Rounds({
  subject,
  detail,
  several,
}: {
  subject: Subject;
  detail?: Detail;
  several?: boolean;
}) {
  if (subject.calculator) {
    const open = subject.calculator.tournaments.at(-1)?.id;
    return (
      <>
        <Tournaments
          calculator={subject.calculator}
          slot="tournament"
          detail={detail}
          several={several}
          rated
        />
        <Importer target={{ into: "calculation", slot: "tournament", open }} />
      </>
    );
  }
  const target = {
    into: "season",
    open: subject.tournament.id,
    begun: subject.tournament.fields,
  } as const;
  return (
    <>
      <Games
        tournament={subject.tournament}
        example={subject.example?.tournaments[0]?.games}
        detail={detail}
        edit={subject.edit}
        mayBeLeague={isLongPast(subject.tournament)}
        onPaste={(text) => startImport(target, text)}
      />
      <Importer target={target} />
    </>
  );
}

export const TournamentDetails = ({ subject, method }: { subject: Subject; method?: boolean }) =>
  subject.calculator ? (
    <Fold names={["date", "rate", "method"]}>
      <Line>
        <DateAndRate />
        {method && <Select name="method" usual="fide" />}
      </Line>
    </Fold>
  ) : (
    <>
      <StartDate subject={subject} />
      <Fold title={say("Name, last day and rate of play")} names={["name", "rate", "end", "list"]}>
        <Line>
          <Field name="name" kind="text" label={say("Tournament")} />
          <Select name="rate" usual="standard" />
          <Field name="end" kind="date" />
          <Field name="list" kind="month" hint={say("YYYY-MM")} />
        </Line>
      </Fold>
    </>
  );

/** Ask for the start date. It decides the rating list, so it is never hidden or guessed. */
function StartDate({ subject: { tournament, edit } }: { subject: SeasonSubject }) {
  const { date } = tournament.fields;
  const begin = (fields: Fields) => () => edit(setFields({ date: today(), ...fields }));
  return (
    <div class="fields when">
      <Field name="date" kind="date" label={date ? undefined : say("When was it played?")} />
      {date ? (
        <Check name="monthly" label={say("A league: each game has its day")} />
      ) : (
        <span class="choices">
          <button type="button" onClick={begin({})}>
            {say("It starts today")}
          </button>
          <button type="button" onClick={begin({ monthly: "yes" })}>
            {say("It is a league")}
          </button>
        </span>
      )}
    </div>
  );
}

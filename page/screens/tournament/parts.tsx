// What the three screens of a tournament share.

import { go } from "../../app/navigation.ts";
import { notify } from "../../app/notices.ts";
import { dateText, page, say, today } from "../../app/page.ts";
import { addressOf } from "../../app/route.ts";
import { change, player, record } from "../../app/session.ts";
import { Fold } from "../../parts/form/Fold.tsx";
import { DateAndRate, Field, KFacts, Line, Select } from "../../parts/form/fields.tsx";
import { type Action, Banner } from "../../parts/frame/Banner.tsx";
import { APART, keepAs, LinkBanner, PlayerSwitch } from "../../parts/frame/Whose.tsx";
import type { Detail } from "../../parts/games/GameRow.tsx";
import { Games } from "../../parts/games/Games.tsx";
import { Tournaments } from "../../parts/games/Tournaments.tsx";
import { Importer } from "../../parts/importing/Importer.tsx";
import { read } from "../../parts/importing/reading.ts";
import { inPlayer, removeCalculation } from "../../state/edits.ts";
import { addToSeason, counterpart, fitsSeason } from "../../state/keeping.ts";
import { byRecency, hasGames, K_FACTS, type Tournament } from "../../state/record.ts";
import type { Loose, Own, Subject } from "./subject.ts";

export const titleOf = ({ fields }: Tournament) =>
  fields.name?.trim() || say("Tournament of {date}", { date: dateText(fields.date) || "?" });

const WEEKS_LATER = 14 * 86_400_000;

/** A game that is added to it now is either an old one, or a new round of a league. */
function isLongPast({ fields, games }: Tournament): boolean {
  const last = games.findLast((game) => game.fields.date)?.fields.date ?? fields.date ?? "";
  const isOver = Boolean(fields.end) && (fields.end ?? "") < today();
  return !isOver && Date.parse(today()) - Date.parse(last) > WEEKS_LATER;
}

function joinSeason({ desk }: Loose): Action {
  const join = async () => {
    const last = desk.tournaments.findLast(hasGames);
    const twin = last && counterpart(player.value, last, desk.fields);
    const added = inPlayer(player.value.id, addToSeason(desk, today()));
    change((before) =>
      desk.isLink ? added(before) : removeCalculation("tournament")(added(before)),
    );
    await go(addressOf(page.value.screen, { t: (twin ?? last)?.id }));
    notify(
      twin
        ? say("It was in the season already, and counts once.")
        : say("Added to the season. Check its start date and K."),
      true,
    );
  };
  return [say("Add to my season"), join];
}

function LooseBanner({ subject }: { subject: Loose }) {
  const { desk } = subject;
  const fits = fitsSeason(desk) && desk.tournaments.some(hasGames);
  if (desk.isLink)
    return <LinkBanner keep={fits ? joinSeason(subject) : keepAs("tournament", desk)} />;
  const discard = async () => {
    change(removeCalculation("tournament"));
    await go(addressOf("season"));
    notify(say("Removed."), true);
  };
  return (
    <Banner actions={[...(fits ? [joinSeason(subject)] : []), [say("Remove it"), discard]]}>
      {say("This calculation is saved apart, and is not in your season.")}
    </Banner>
  );
}

function TournamentSwitch({ subject }: { subject: Own }) {
  const tournaments = byRecency(subject.player.tournaments);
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
            {each.fields.name?.trim() || dateText(each.fields.date)}
          </option>
        ))}
        {hasApart && <option value={APART}>{say("A calculation saved apart")}</option>}
      </select>
    </div>
  );
}

export const Above = ({ subject }: { subject: Subject }) =>
  subject.desk ? (
    <LooseBanner subject={subject} />
  ) : (
    <div class="switches">
      <PlayerSwitch />
      <TournamentSwitch subject={subject} />
    </div>
  );

export const RatingAndK = ({ subject }: { subject: Subject }) => (
  <>
    <Line>
      <Field name="rating" />
      <Field name="k" kind="number" />
    </Line>
    {subject.desk && (
      <Fold title={say("Which K is mine?")} names={K_FACTS}>
        <Line>
          <KFacts />
        </Line>
      </Fold>
    )}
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
  if (subject.desk) {
    const open = subject.desk.tournaments.at(-1)?.id;
    return (
      <>
        <Tournaments
          desk={subject.desk}
          slot="tournament"
          detail={detail}
          several={several}
          rated
        />
        <Importer target={{ into: "calculation", slot: "tournament", open }} />
      </>
    );
  }
  const target = { into: "season", open: subject.tournament.id } as const;
  return (
    <>
      <Games
        tournament={subject.tournament}
        example={subject.example?.tournaments[0]?.games}
        detail={detail}
        edit={subject.edit}
        mayBeLeague={isLongPast(subject.tournament)}
        onPaste={(text) => read(target, text)}
      />
      <Importer target={target} />
    </>
  );
}

export const Particulars = ({ subject, method }: { subject: Subject; method?: boolean }) =>
  subject.desk ? (
    <Fold names={["date", "rate", "method"]}>
      <Line>
        <DateAndRate />
        {method && <Select name="method" usual="fide" />}
      </Line>
    </Fold>
  ) : (
    <Fold
      title={say("Name, dates and rate of play")}
      names={["name", "date", "rate", "end", "list"]}
    >
      <Line>
        <Field name="name" kind="text" label={say("Tournament")} />
        <DateAndRate />
        <Field name="end" kind="date" />
        <Field name="list" kind="month" hint={say("YYYY-MM")} />
      </Line>
    </Fold>
  );

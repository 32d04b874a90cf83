import { STANDALONE_ID } from "../../app/calculator.ts";
import { go } from "../../app/navigation.ts";
import { notify } from "../../app/notices.ts";
import { say } from "../../app/page.ts";
import { addressOf } from "../../app/route.ts";
import { change, changePlayer, player, record } from "../../app/session.ts";
import { Backup } from "../../parts/frame/Backup.tsx";
import { exampleLabel, Screen } from "../../parts/frame/Screen.tsx";
import { missingGames } from "../../parts/games/Tournaments.tsx";
import { inCalculation, setFields } from "../../state/edits.ts";
import { removeFromSeason } from "../../state/facts.ts";
import { hasGames, newId, type Rate, rateOf } from "../../state/record.ts";
import { isNational } from "../own-facts.tsx";
import { useAnswer } from "./answer.ts";
import { RatingAndK, Rounds, SubjectHeader, TournamentDetails } from "./parts.tsx";
import { type SeasonSubject, useSubject } from "./subject.ts";

export const newTournament = (rate: Rate) =>
  go(addressOf("tournament", { t: newId(), rate: rate === "standard" ? "" : rate }));

/** Open the standalone calculation, for a method that the season's FIDE rules do not cover. */
function calculateApart(): void {
  if (!record.value.calculations.tournament)
    change(inCalculation("tournament", setFields({ method: "logistic" })));
  go(addressOf("tournament", { t: STANDALONE_ID }));
}

function Management({ subject: { tournament } }: { subject: SeasonSubject }) {
  async function remove() {
    await go(addressOf("season"));
    changePlayer(removeFromSeason(tournament.id));
    notify(say("Tournament removed."), true);
  }
  const isSaved = player.value.tournaments.includes(tournament);
  return (
    <>
      <p class="links">
        <a href={addressOf("k")}>{say("Which K is mine?")}</a>
        {isSaved && (
          <button
            type="button"
            class="link"
            onClick={() => newTournament(rateOf(tournament.fields))}
          >
            + {say("Add another tournament")}
          </button>
        )}
        {isSaved ? (
          <button type="button" class="link quiet" onClick={remove}>
            {say("Remove this tournament")}
          </button>
        ) : (
          <button type="button" class="link" onClick={calculateApart}>
            {say("Another formula or scale")}
          </button>
        )}
      </p>
      <Backup onlyIfDue />
    </>
  );
}

export function TournamentGames() {
  const subject = useSubject();
  const { tournaments, example } = subject;
  const missing = missingGames(tournaments);
  const answered = useAnswer(subject, {
    name: "tournament",
    args: {},
    tournaments,
    needsRating: true,
    missing,
  });
  const checks = answered.outcome.latest?.checks ?? [];
  const more = subject.calculator ? {} : { t: subject.tournament.id };
  return (
    <Screen
      {...answered}
      example={example && exampleLabel()}
      above={<SubjectHeader subject={subject} />}
    >
      <RatingAndK subject={subject} />
      {!subject.calculator && <TournamentDetails subject={subject} />}
      <Rounds subject={subject} several />
      {checks.length > 0 && (
        <ul class="understood" id="checks">
          {checks.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
      {!example && tournaments.some(hasGames) && !isNational(subject.calculator?.fields ?? {}) && (
        <div class="actions asks">
          <a href={addressOf("need", more)} data-shares-games>
            {say("What do I need?")}
          </a>
          <a href={addressOf("norm", more)} data-shares-games>
            {say("Is it a norm?")}
          </a>
        </div>
      )}
      {subject.calculator ? (
        <TournamentDetails subject={subject} method />
      ) : (
        <Management subject={subject} />
      )}
    </Screen>
  );
}

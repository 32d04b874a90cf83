import { deskOf, useExample } from "../app/calculator.ts";
import { useOutcome } from "../engine/outcome.ts";
import { Fold } from "../parts/form/Fold.tsx";
import { DateAndRate, Line } from "../parts/form/fields.tsx";
import { DeskBanner } from "../parts/frame/LinkBanner.tsx";
import { Screen, typeOver } from "../parts/frame/Screen.tsx";
import { lackOfGames, Tournaments } from "../parts/games/Tournaments.tsx";
import { Importer } from "../parts/importing/Importer.tsx";
import { hasGames, pick } from "../state/record.ts";
import { deskForm } from "./own-facts.tsx";

const OPTIONS = ["date", "rate"];

export function FirstRating() {
  const desk = deskOf("first");
  const example = useExample(!desk.tournaments.length);
  const tournaments = (example ?? desk).tournaments.filter(hasGames);
  const [args, missing] = [pick(desk.fields, OPTIONS), lackOfGames(tournaments)];
  const request = missing ? undefined : ({ question: "first_rating", args, tournaments } as const);
  return (
    <Screen
      form={deskForm(desk)}
      outcome={useOutcome({ request, missing })}
      example={example && typeOver()}
      shared={{ fields: args, tournaments }}
      games={tournaments}
      above={<DeskBanner desk={desk} />}
    >
      <Tournaments desk={desk} slot="first" example={example} several />
      <Importer
        target={{ into: "calculation", slot: "first", open: desk.tournaments.at(-1)?.id }}
      />
      <Fold names={OPTIONS}>
        <Line>
          <DateAndRate />
        </Line>
      </Fold>
    </Screen>
  );
}

import { calculatorOf, useExample } from "../app/calculator.ts";
import { useOutcome } from "../engine/outcome.ts";
import { Fold } from "../parts/form/Fold.tsx";
import { DateAndRate, Line } from "../parts/form/fields.tsx";
import { CalculatorBanner } from "../parts/frame/LinkBanner.tsx";
import { exampleLabel, Screen } from "../parts/frame/Screen.tsx";
import { missingGames, Tournaments } from "../parts/games/Tournaments.tsx";
import { Importer } from "../parts/importing/Importer.tsx";
import { hasGames, pick } from "../state/record.ts";
import { calculatorForm } from "./own-facts.tsx";

const OPTIONS = ["date", "rate"];

export function FirstRating() {
  const calculator = calculatorOf("first");
  const example = useExample(!calculator.tournaments.length);
  const tournaments = (example ?? calculator).tournaments.filter(hasGames);
  const [args, missing] = [pick(calculator.fields, OPTIONS), missingGames(tournaments)];
  const request = missing ? undefined : ({ question: "first_rating", args, tournaments } as const);
  return (
    <Screen
      form={calculatorForm(calculator)}
      outcome={useOutcome({ request, missing })}
      example={example && exampleLabel()}
      shared={{ fields: args, tournaments }}
      games={tournaments}
      above={<CalculatorBanner calculator={calculator} />}
    >
      <Tournaments calculator={calculator} slot="first" example={example} several />
      <Importer
        target={{ into: "calculation", slot: "first", open: calculator.tournaments.at(-1)?.id }}
      />
      <Fold names={OPTIONS}>
        <Line>
          <DateAndRate />
        </Line>
      </Fold>
    </Screen>
  );
}

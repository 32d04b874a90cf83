import { calculatorOf, isAnyEdited, useExample } from "../app/calculator.ts";
import { say } from "../app/page.ts";
import { useOutcome } from "../engine/outcome.ts";
import { previewOf } from "../engine/preview.ts";
import { firstMissing } from "../parts/form/context.ts";
import { Field, Line, Segments } from "../parts/form/fields.tsx";
import { CalculatorBanner } from "../parts/frame/LinkBanner.tsx";
import { exampleLabel, Screen } from "../parts/frame/Screen.tsx";
import { missingGames, Tournaments } from "../parts/games/Tournaments.tsx";
import { Importer } from "../parts/importing/Importer.tsx";
import { hasGames, pick } from "../state/record.ts";
import { calculatorForm } from "./own-facts.tsx";

const TOTAL = ["games", "points"];

export function Performance() {
  const calculator = calculatorOf("performance");
  const byGame = calculator.fields.entry === "games";
  const example = useExample(
    byGame ? !calculator.tournaments.length : !isAnyEdited(calculator, TOTAL),
  );
  const source = example ?? calculator;
  const tournaments = byGame ? source.tournaments.filter(hasGames) : [];
  const args = byGame ? {} : pick(source.fields, TOTAL);
  const label = say("Your opponents' ratings");
  // With results among the ratings, there is no total to give.
  const isBareList = /^[\d.,; ]*$/.test(args.games ?? "");
  const missing = byGame
    ? missingGames(tournaments)
    : firstMissing(args, ["games", label], ...(isBareList ? ["points"] : []));
  const request = missing ? undefined : ({ question: "performance", args, tournaments } as const);
  const outcome = useOutcome({ request, missing, preview: previewOf(request).blocks });
  const entries = [
    ["", say("Ratings and a total")],
    ["games", say("Each game")],
  ] as const;
  return (
    <Screen
      form={{ ...calculatorForm(calculator), example: example?.fields }}
      outcome={outcome}
      example={example && exampleLabel()}
      shared={{ fields: { ...args, entry: calculator.fields.entry }, tournaments }}
      games={byGame ? tournaments : args.games}
      above={<CalculatorBanner calculator={calculator} />}
    >
      <Segments name="entry" label={say("What do you have?")} choices={entries} />
      {byGame ? (
        <>
          <Tournaments calculator={calculator} slot="performance" example={example} />
          <Importer
            target={{
              into: "calculation",
              slot: "performance",
              open: calculator.tournaments.at(-1)?.id,
            }}
          />
        </>
      ) : (
        <Line>
          <Field name="games" kind="ratings" label={label} also={["opponent", "result", "file"]} />
          <Field name="points" kind="points" />
        </Line>
      )}
    </Screen>
  );
}

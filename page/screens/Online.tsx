import { calculatorOf, isAnyEdited, useExample } from "../app/calculator.ts";
import { say } from "../app/page.ts";
import { useOutcome } from "../engine/outcome.ts";
import type { Problem } from "../engine/protocol.ts";
import { firstMissing, missingValue } from "../parts/form/context.ts";
import { Fold } from "../parts/form/Fold.tsx";
import { Field, Line, Select } from "../parts/form/fields.tsx";
import { CalculatorBanner } from "../parts/frame/LinkBanner.tsx";
import { exampleLabel, Screen } from "../parts/frame/Screen.tsx";
import { missingGames, Tournaments } from "../parts/games/Tournaments.tsx";
import { gamesOf, hasGames, pick, type Tournament } from "../state/record.ts";
import { calculatorForm } from "./own-facts.tsx";

const STRENGTH = ["rating", "deviation"];
const OPTIONS: Partial<Record<string, string[]>> = {
  glicko: ["idle_periods"],
  glicko2: ["volatility", "idle_periods"],
  lichess: ["volatility", "days", "colour", "speed"],
};

function missingResult(tournaments: readonly Tournament[]): Problem | undefined {
  for (const tournament of tournaments) {
    const row = gamesOf(tournament).find(({ fields }) => !fields.result);
    const problem = missingValue(
      "result",
      say("Still missing: {label}.", { label: say("Your result") }),
    );
    if (row) return { ...problem, tournament: tournament.id, row: row.id };
  }
  return undefined;
}

export function Online() {
  const calculator = calculatorOf("glicko");
  const example = useExample(!calculator.tournaments.length && !isAnyEdited(calculator, STRENGTH));
  const tournaments = (example ?? calculator).tournaments.filter(hasGames);
  const options = OPTIONS[calculator.fields.system || "glicko2"] ?? [];
  const args = pick({ ...calculator.fields, ...example?.fields }, [
    ...STRENGTH,
    "system",
    ...options,
  ]);
  const label = say("Your rating");
  const missing =
    firstMissing(args, ["rating", label]) ??
    missingGames(tournaments) ??
    missingResult(tournaments);
  const request = missing ? undefined : ({ question: "glicko", args, tournaments } as const);
  const has = (name: string) => options.includes(name);
  return (
    <Screen
      form={{ ...calculatorForm(calculator), example: example?.fields }}
      outcome={useOutcome({ request, missing })}
      example={example && exampleLabel()}
      shared={{ fields: args, tournaments }}
      above={<CalculatorBanner calculator={calculator} />}
    >
      <Line>
        <Field name="rating" label={label} also={["player"]} />
        <Field name="deviation" kind="number" hint={say("optional")} />
        <Select name="system" usual="glicko2" />
      </Line>
      <Tournaments calculator={calculator} slot="glicko" example={example} detail="deviation" />
      <Fold names={options}>
        <Line>
          {has("volatility") && <Field name="volatility" kind="number" />}
          {has("idle_periods") && <Field name="idle_periods" kind="count" />}
          {has("days") && <Field name="days" kind="number" />}
          {has("colour") && <Select name="colour" blank={say("Not given")} />}
          {has("speed") && <Select name="speed" blank={say("Not given")} />}
        </Line>
      </Fold>
    </Screen>
  );
}

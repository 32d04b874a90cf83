import { deskOf, hasAny, useExample } from "../app/calculator.ts";
import { say } from "../app/page.ts";
import { useOutcome } from "../engine/outcome.ts";
import type { Problem } from "../engine/protocol.ts";
import { firstMissing, lacking } from "../parts/form/context.ts";
import { Fold } from "../parts/form/Fold.tsx";
import { Field, Line, Select } from "../parts/form/fields.tsx";
import { DeskBanner } from "../parts/frame/LinkBanner.tsx";
import { Screen, typeOver } from "../parts/frame/Screen.tsx";
import { lackOfGames, Tournaments } from "../parts/games/Tournaments.tsx";
import { gamesOf, hasGames, pick, type Tournament } from "../state/record.ts";
import { deskForm } from "./own-facts.tsx";

const STRENGTH = ["rating", "deviation"];
const OPTIONS: Partial<Record<string, string[]>> = {
  glicko: ["idle_periods"],
  glicko2: ["volatility", "idle_periods"],
  lichess: ["volatility", "days", "colour", "speed"],
};

function lackOfResult(tournaments: readonly Tournament[]): Problem | undefined {
  for (const tournament of tournaments) {
    const row = gamesOf(tournament).find(({ fields }) => !fields.result);
    const problem = lacking(
      "result",
      say("Still missing: {label}.", { label: say("Your result") }),
    );
    if (row) return { ...problem, tournament: tournament.id, row: row.id };
  }
  return undefined;
}

export function Online() {
  const desk = deskOf("glicko");
  const example = useExample(!desk.tournaments.length && !hasAny(desk, STRENGTH));
  const tournaments = (example ?? desk).tournaments.filter(hasGames);
  const options = OPTIONS[desk.fields.system || "glicko2"] ?? [];
  const args = pick({ ...desk.fields, ...example?.fields }, [...STRENGTH, "system", ...options]);
  const label = say("Your rating");
  const missing =
    firstMissing(args, ["rating", label]) ?? lackOfGames(tournaments) ?? lackOfResult(tournaments);
  const request = missing ? undefined : ({ question: "glicko", args, tournaments } as const);
  const has = (name: string) => options.includes(name);
  return (
    <Screen
      form={{ ...deskForm(desk), example: example?.fields }}
      outcome={useOutcome({ request, missing })}
      example={example && typeOver()}
      shared={{ fields: args, tournaments }}
      above={<DeskBanner desk={desk} />}
    >
      <Line>
        <Field name="rating" label={label} also={["player"]} />
        <Field name="deviation" kind="number" hint={say("optional")} />
        <Select name="system" usual="glicko2" />
      </Line>
      <Tournaments desk={desk} slot="glicko" example={example} detail="deviation" />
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

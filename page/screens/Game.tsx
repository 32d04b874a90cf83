import { calculatorOf, isAnyEdited, useExample } from "../app/calculator.ts";
import { page, say } from "../app/page.ts";
import { useOutcome } from "../engine/outcome.ts";
import { previewOf } from "../engine/preview.ts";
import { firstMissing } from "../parts/form/context.ts";
import { Fold } from "../parts/form/Fold.tsx";
import { DateAndRate, Field, Line, Segments, Select } from "../parts/form/fields.tsx";
import { CalculatorBanner } from "../parts/frame/LinkBanner.tsx";
import { PlayerSwitch } from "../parts/frame/PlayerSwitch.tsx";
import { exampleLabel, Screen } from "../parts/frame/Screen.tsx";
import { scores } from "../parts/games/results.ts";
import { inForce } from "../state/facts.ts";
import { fitsSeason } from "../state/imports.ts";
import { filled, OWN_FACTS, omit, pick } from "../state/record.ts";
import {
  argsOf,
  calculatorForm,
  isNational,
  KOrGames,
  OwnFacts,
  OwnFactsHint,
  useOwnFacts,
  withKAlone,
} from "./own-facts.tsx";

const FIDE_FLOOR = 1400;

export function Game() {
  const calculator = calculatorOf("game");
  const [form, own] = [calculatorForm(calculator), useOwnFacts(calculator)];
  const example = useExample(
    Boolean(own) && !own?.rating && !isAnyEdited(calculator, ["opponent", ...OWN_FACTS]),
  );

  const values = calculator.isLink ? calculator.fields : { result: "1", ...calculator.fields };
  const facts = inForce(own ?? {}, values);
  // The player's own rating is FIDE's, which is no other federation's.
  const fallback = fitsSeason(calculator)
    ? facts
    : pick(facts, isNational(values) ? [] : ["rating"]);
  const given = { ...omit(example?.fields ?? {}, ["result"]), ...fallback, ...filled(values) };
  const isWaiting = !own && !given.rating;
  const isLow = [given.rating, given.opponent].some(
    (e) => Number(e) >= 100 && Number(e) < FIDE_FLOOR,
  );
  const missing = firstMissing(given, ...(isWaiting ? [] : ["rating"]), "opponent");
  const args = argsOf(given, page.value.linkFields);
  const request = missing || isWaiting ? undefined : ({ question: "game", args } as const);
  const preview = previewOf(request);
  const outcome = useOutcome({ request, missing, preview: preview.blocks });
  const k = preview.k ?? (outcome.reply?.answer?.k as number | undefined);
  const derived = example ? {} : { k: `${k ?? ""}`, ...fallback };
  return (
    <Screen
      form={{ ...form, values, derived, example: example?.fields }}
      outcome={outcome}
      example={example && exampleLabel()}
      shared={{ fields: withKAlone(given, k), tournaments: [] }}
      above={calculator.isLink ? <CalculatorBanner calculator={calculator} /> : <PlayerSwitch />}
    >
      <Line>
        <Field name="rating" />
        <Field name="opponent" />
        <KOrGames fields={values} />
      </Line>
      <Segments name="result" choices={[...scores(), ["", say("All three")]]} />
      {isLow && !calculator.fields.method && (
        <p class="hint">
          {say("Not FIDE ratings?")}{" "}
          <button type="button" class="link" onClick={() => form.set("method", "logistic")}>
            {say("Use the textbook formula")}
          </button>
        </p>
      )}
      <OwnFactsHint calculator={calculator} own={own} />
      <OwnFacts fields={values} />
      <Fold names={["date", "rate", "method", "opponent_k"]}>
        <Line>
          <DateAndRate />
          <Select name="method" usual="fide" />
          {!isNational(values) && <Field name="opponent_k" kind="number" />}
        </Line>
      </Fold>
    </Screen>
  );
}

import { calculatorOf, isAnyEdited, useExample } from "../app/calculator.ts";
import { page, say } from "../app/page.ts";
import { useOutcome } from "../engine/outcome.ts";
import type { Block } from "../engine/protocol.ts";
import { firstMissing } from "../parts/form/context.ts";
import { Fold } from "../parts/form/Fold.tsx";
import { DateAndRate, Field, KFacts, Line } from "../parts/form/fields.tsx";
import { CalculatorBanner } from "../parts/frame/LinkBanner.tsx";
import { PlayerSwitch } from "../parts/frame/PlayerSwitch.tsx";
import { exampleLabel, Screen } from "../parts/frame/Screen.tsx";
import { filled, OWN_FACTS, omit, pick } from "../state/record.ts";
import { argsOf, calculatorForm, OwnFactsHint, useOwnFacts } from "./own-facts.tsx";

const givenK = (k: string): Block[] => [
  { kind: "Headline", figures: [{ label: "K", value: k, detail: "", tone: "" }] },
  {
    kind: "Paragraph",
    text: say("You gave this K, or a file shows it. Type a fact here to work it out instead."),
  },
];

export function MyK() {
  const calculator = calculatorOf("k");
  const own = useOwnFacts(calculator);
  const isTyped = Object.keys(pick(calculator.fields, [...OWN_FACTS, "date"])).length > 0;
  const example = useExample(Boolean(own) && !own?.rating && !isAnyEdited(calculator, OWN_FACTS));
  const derived = omit(pick(own ?? {}, OWN_FACTS), ["k"]);
  const facts = { ...(example?.fields ?? derived), ...filled(calculator.fields) };
  const args = { ...argsOf(facts, page.value.linkFields), ...pick(calculator.fields, ["peak"]) };
  const missing = own && firstMissing(args, "rating");
  // All screens use the same K, so a K that was given stands until the user types a fact here.
  const given = !isTyped && !own?.derived && own?.k;
  const request = args.rating && !given ? ({ question: "k_factor", args } as const) : undefined;
  const outcome = useOutcome({ request, missing });
  return (
    <Screen
      form={{
        ...calculatorForm(calculator),
        derived: example ? {} : derived,
        example: example?.fields,
      }}
      outcome={given ? { blocks: givenK(given), busy: false, stale: false } : outcome}
      example={example && exampleLabel()}
      shared={given ? undefined : { fields: args, tournaments: [] }}
      above={calculator.isLink ? <CalculatorBanner calculator={calculator} /> : <PlayerSwitch />}
    >
      <div class="fields two">
        <Field name="rating" />
        <KFacts />
      </div>
      <OwnFactsHint calculator={calculator} own={own} />
      <Fold names={["date", "rate"]}>
        <Line>
          <DateAndRate />
        </Line>
      </Fold>
    </Screen>
  );
}

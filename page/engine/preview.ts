// The quick module's figures, laid out as the engine will lay them out.

import { localNumber, page, say, today } from "../app/page.ts";
import type { Block, Figure, Request } from "./protocol.ts";
import { type Performance, type QuickAnswer, quick, type Total } from "./quick.ts";

interface Preview {
  readonly blocks: readonly Block[];
  readonly k?: number;
}

function number(value: number | null | undefined, decimals?: number, plus = ""): string {
  if (value === null || value === undefined) return "–";
  const digits = decimals === undefined ? `${Math.abs(value)}` : Math.abs(value).toFixed(decimals);
  return localNumber((Number(digits) === 0 ? "" : value < 0 ? "-" : plus) + digits);
}

const figure = (label: string, value: string, detail = "", tone = ""): Figure => ({
  label,
  value,
  detail: detail && `(${detail})`,
  tone,
});

const change = (label: string, total: Total, detail = "") =>
  figure(
    label,
    number(total.change, 2, "+"),
    detail,
    ["bad", "", "good"][Math.sign(total.change) + 1],
  );

function totalFigures(label: string, total: Total): Figure[] {
  const { logistic } = total;
  const textbook =
    logistic &&
    logistic.rounded_rating !== total.rounded_rating &&
    change(say("Textbook formula"), logistic, `${logistic.rounded_rating}`);
  return [
    change(label, total),
    figure(say("New rating"), `${total.rounded_rating}`, number(total.new_rating, 2)),
    ...(textbook ? [{ ...textbook, tone: "" }] : []),
  ];
}

const performanceFigures = (answer: Performance) => [
  figure(say("Performance"), `${answer.fide}`, "FIDE"),
  figure(say("Rule of 400 (linear)"), `${answer.linear}`),
  figure(say("Logistic"), number(answer.logistic)),
  figure(say("Average opponent"), `${answer.average}`),
  figure(
    say("Points"),
    `${number(answer.points)}/${answer.game_count}`,
    `${number(answer.percent)} %`,
  ),
];

function figuresOf(answer: QuickAnswer, { question, args, tournaments = [] }: Request): Figure[] {
  if ("fide" in answer) return performanceFigures(answer);
  const expected = figure(say("Expected score"), number(answer.expected, args.method ? 3 : 2));
  if ("outcomes" in answer) {
    const { win, draw, loss } = answer.outcomes;
    const outcome = (label: string, total: Total) =>
      change(label, total, `${total.rounded_rating}`);
    return [
      outcome(say("Win"), win),
      outcome(say("Draw"), draw),
      outcome(say("Loss"), loss),
      expected,
    ];
  }
  if (question === "period") {
    const label = say("All {count} together", { count: tournaments.length });
    return [...totalFigures(label, answer), figure("K", `${answer.k}`)];
  }
  const method = args.method === "logistic" ? "logistic" : "fide";
  const performance = figure(say("Performance"), number(answer.performance?.[method]));
  return [...totalFigures(say("Change"), answer), question === "game" ? expected : performance];
}

/** Return the quick module's headline, or no blocks if the input needs the engine. */
export function previewOf(request: Request | undefined): Preview {
  const answer = request && quick(request, page.value.rules, today());
  if (!answer) return { blocks: [] };
  const k = "k" in answer ? answer.k : undefined;
  return { blocks: [{ kind: "Headline", figures: figuresOf(answer, request) }], k };
}

// The possible results of a round. The values are in links and saved data, so none may change or
// go.

import { type Choices, say } from "../../app/page.ts";

export const scores = (): Choices => [
  ["1", say("Win")],
  ["0.5", say("Draw")],
  ["0", say("Loss")],
];

export const results = (): Choices => [
  ["open", say("Not yet played")],
  ...scores(),
  ["+", say("Won by forfeit")],
  ["-", say("Lost by forfeit")],
  ["0.5bye", say("Half-point bye")],
  ["bye", say("Bye or absence, no points")],
  ["1bye", say("Full-point bye")],
  ["pab", say("Bye given by the pairing")],
  ["0.5pab", say("Bye given by the pairing, half a point")],
  ["1nr", say("Win, not rated")],
  ["0.5nr", say("Draw, not rated")],
  ["0nr", say("Loss, not rated")],
];

export const isScore = (result = "") => ["1", "0.5", "0"].includes(result);

export const scoreText = (score: string) => (score === "0.5" ? "½" : score);

export const resultText = (result = "") =>
  results().find(([value]) => value === (result || "open"))?.[1] ?? result;

// Links and examples beside the user's own calculations, through the page's real session.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { inTournament, removeGame, setFields, setGame } from "../state/edits.ts";
import { decode, encode } from "../state/links.ts";
import type { Calculation } from "../state/record.ts";
import { newStorage, SEEDED } from "./support.ts";

const [storage, location] = [newStorage(), { hash: "" }];
const replaceState = (_state: null, _title: string, hash: string) =>
  Object.assign(location, { hash });
Object.assign(globalThis, {
  localStorage: storage,
  location,
  window: { history: { replaceState } },
  addEventListener() {},
  document: {
    body: { classList: { contains: () => false } },
    addEventListener() {},
    getElementById: () => ({ textContent: '{"texts":{}}' }),
  },
});
const { calculatorOf } = await import("../app/calculator.ts");
const { readAddress } = await import("../app/route.ts");
const session = await import("../app/session.ts");

// Every value in the link and the example has a mark that none of the user's values has.
const LINK = "v=1&rating=LINK&event=LINK&game=LINK:1&game=LINK:0";
const EXAMPLE = decode("v=1&rating=EXAMPLE&game=EXAMPLE:1&game=EXAMPLE:0") as Calculation;

test("no example or link reaches the saved record unasked", () => {
  const kinds = fc.constantFrom("open link", "leave", "field", "game", "remove", "undo", "redo");
  const property = fc.property(fc.array(fc.tuple(kinds, fc.nat(1)), { size: "large" }), (steps) => {
    session.erase();
    for (const [kind, place] of [["leave", 0] as const, ...steps]) {
      const calculator = calculatorOf("first");
      const [before, typed] = [JSON.stringify(storage.stored), calculator.isLink ? "LINK" : "1600"];
      const id = calculator.tournaments[0]?.id ?? "new";
      const rows = (calculator.tournaments[0] ?? EXAMPLE.tournaments[0])?.games;
      const row = rows?.[place]?.id ?? "new";
      if (kind === "open link" || kind === "leave") {
        location.hash = kind === "leave" ? "" : `#${LINK}`;
        readAddress();
      } else if (kind === "field") calculator.edit(setFields({ k: typed }));
      else if (kind === "game")
        calculator.edit(inTournament(id, setGame(row, { opponent: typed })));
      else if (kind === "remove") calculator.edit(inTournament(id, removeGame(row)));
      else if (!calculator.isLink) session[kind]();
      assert.doesNotMatch(JSON.stringify(storage.stored), /LINK|EXAMPLE/);
      if (calculator.isLink) assert.equal(JSON.stringify(storage.stored), before);
      else if (kind === "game") assert.match(JSON.stringify(storage.stored), /1600/);
    }
  });
  fc.assert(property, SEEDED);
});

test("a link opens as what it was made from", () => {
  const text = fc.string({ unit: "grapheme", minLength: 1 }).map((each) => `a${each}z`);
  const game = fc.record({
    opponent: text,
    result: fc.constantFrom("1", "+", "0.5bye"),
    name: text,
  });
  const tournament = fc.record({
    fields: fc.record({ name: text, date: text, k: text }),
    games: fc.array(game.map((fields) => ({ fields }))),
  });
  const calculation = fc.record({
    fields: fc.record({ rating: text, event_kind: text, games: text }),
    tournaments: fc.array(tournament),
  });
  const plain = (value: unknown) =>
    JSON.stringify(value, (key, each) => (key === "id" ? undefined : each));
  const property = fc.property(calculation, (made) => {
    const opened = decode(encode(made as unknown as Calculation));
    assert.deepEqual(JSON.parse(plain(opened)), JSON.parse(plain(made)));
  });
  fc.assert(property, SEEDED);
});

// Random sequences of what a user does, in two tabs that share one storage.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import * as edits from "../state/edits.ts";
import { removeFromSeason, saveAsMine, setOwnFact } from "../state/facts.ts";
import { putPlayers } from "../state/imports.ts";
import { type Edit, newPlayer, RATES, type Tournament, type UserRecord } from "../state/record.ts";
import { parse, serialise } from "../state/saved.ts";
import { KEYS, Store } from "../state/store.ts";
import { gameIds, newStorage, SEEDED, TODAY } from "./support.ts";

const KINDS = [
  "add game",
  "add game",
  "add game",
  "edit game",
  "edit tournament",
  "own fact",
  "calculator",
  "add player",
  "save as mine",
  "import",
  "correct",
  "remove game",
  "remove tournament",
  "remove player",
] as const;

const actions = fc.array(
  fc.record({
    kind: fc.constantFrom(...KINDS),
    tab: fc.nat(1),
    dice: fc.nat(1000),
    text: fc.string({ unit: "binary", minLength: 1, maxLength: 6 }).map((text) => `1${text}`),
  }),
  { maxLength: 40, size: "max" },
);
type Action = (typeof actions extends fc.Arbitrary<(infer T)[]> ? T : never) & { serial: number };

interface Plan {
  readonly edit: Edit<UserRecord>;
  readonly adds?: readonly string[];
  /** The games that the user means to lose, in the record as it is when the edit reaches it. */
  readonly removes?: (record: UserRecord) => readonly Tournament[] | string;
}

/** Plan an action from what a tab has on show, which may be behind the other tab's changes. */
function plan({ kind, dice, text, serial }: Action, seen: UserRecord): Plan {
  const any = <T>(items: readonly T[]) => items[dice % items.length];
  const who = any(seen.players) ?? seen.players[0];
  const id = (dice % 4 ? any(who.tournaments)?.id : undefined) ?? `t${serial}`;
  const game = any(who.tournaments.find((each) => each.id === id)?.games ?? [])?.id ?? `g${serial}`;
  const inGames = (edit: Edit<Tournament>) => edits.inPlayer(who.id, edits.inTournament(id, edit));
  const games = [0, 1].map((n) => ({ id: `g${serial}.${n}`, fields: { opponent: text } }));
  const adds = games.map((each) => each.id);
  const incoming = { id: `p${serial}`, fields: { name: text }, games };
  const owned = (record: UserRecord) =>
    record.players.find((p) => p.id === who.id)?.tournaments ?? [];
  const chosen = (record: UserRecord) => owned(record).filter((each) => each.id === id);
  const typed = edits.setGame(`g${serial}`, { opponent: text });
  switch (kind) {
    case "add game":
      return { edit: inGames(typed), adds: [`g${serial}`] };
    case "edit game":
      return { edit: inGames(edits.setGame(game, { result: text })), adds: [game] };
    case "edit tournament":
      return { edit: inGames(edits.setFields({ date: text })) };
    case "own fact": {
      const name = any(["rating", "k", "born", "peak"]) ?? "";
      return {
        edit: edits.inPlayer(who.id, setOwnFact(any(RATES) ?? "blitz", name, text, "2026-12")),
      };
    }
    case "calculator":
      return {
        edit: edits.inCalculation("first", edits.inTournament("f", typed)),
        adds: [`g${serial}`],
      };
    case "add player":
      return { edit: putPlayers([newPlayer(`w${serial}`, { name: text })]) };
    case "save as mine":
      return { edit: saveAsMine(who.id, "standard", { rating: text }, "2026-12") };
    case "import": {
      const merged = { ...who, tournaments: [...who.tournaments, incoming] };
      return { edit: putPlayers([merged]), adds };
    }
    case "correct":
      return { edit: edits.setCorrection(`c${dice % 2}`, { name: "Ana" }, { k: text }) };
    case "remove game":
      return { edit: inGames(edits.removeGame(game)), removes: () => game };
    case "remove tournament":
      return { edit: edits.inPlayer(who.id, removeFromSeason(id)), removes: chosen };
    case "remove player":
      return { edit: edits.removePlayer(who.id), removes: owned };
  }
}

function stored(storage: ReturnType<typeof newStorage>): UserRecord {
  return new Store(() => storage, TODAY).history.state;
}

test("no game disappears except by a removal, whichever tab acts", () => {
  const property = fc.property(actions, (sequence) => {
    const storage = newStorage();
    const tabs = [0, 1].map(() => new Store(() => storage, TODAY));
    let expected = new Set<string>();
    sequence.forEach((action, serial) => {
      const tab = tabs[action.tab] as Store;
      if (action.kind === "import") tab.sync(); // as it does before it takes the engine's answer
      const { edit, adds = [], removes } = plan({ ...action, serial }, tab.history.state);
      const gone = removes?.(stored(storage)) ?? [];
      const lost =
        typeof gone === "string" ? [gone] : gone.flatMap((t) => t.games.map((g) => g.id));
      tab.change(edit);
      expected = new Set([...[...expected].filter((id) => !lost.includes(id)), ...adds]);
      assert.deepEqual(gameIds(stored(storage)).sort(), [...expected].sort());
    });
  });
  fc.assert(property, SEEDED);
});

test("undo restores each earlier state, in storage too, and redo each later one", () => {
  const property = fc.property(actions, (sequence) => {
    const storage = newStorage();
    const tab = new Store(() => storage, TODAY);
    const states = [structuredClone(tab.history.state)];
    sequence.forEach((action, serial) => {
      tab.change(plan({ ...action, serial }, tab.history.state).edit);
      states.push(structuredClone(tab.history.state));
    });
    for (const state of states.toReversed()) {
      assert.deepEqual(stored(storage), state);
      tab.undo();
    }
    for (const state of states) {
      assert.deepEqual(stored(storage), state);
      tab.redo();
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

test("saving and loading changes nothing", () => {
  const property = fc.property(actions, (sequence) => {
    const start = stored(newStorage());
    const record = sequence.reduce(
      (sofar, action, serial) => plan({ ...action, serial }, sofar).edit(sofar),
      start,
    );
    assert.deepEqual(parse(serialise(record)), record);
  });
  fc.assert(property, SEEDED);
});

const addGame = (id: string) =>
  edits.inPlayer("me", edits.inTournament("t", edits.setGame(id, { opponent: "1600" })));

test("the digits of one value are undone together", () => {
  const tab = new Store(newStorage, TODAY);
  const storage = newStorage();
  const typing = new Store(() => storage, TODAY);
  for (const rating of ["1", "18", "185", "1850"]) {
    typing.change(edits.inCalculation("game", edits.setFields({ rating })), { key: "rating" });
  }
  typing.undo();
  assert.deepEqual(typing.history.state, tab.history.state);
});

test("an undo does not leap over what another tab did", () => {
  const storage = newStorage();
  const [one, other] = [new Store(() => storage, TODAY), new Store(() => storage, TODAY)];
  one.change(addGame("a"));
  other.change(addGame("b"));
  one.undo();
  assert.deepEqual(gameIds(stored(storage)), ["a"]);
  one.redo();
  assert.deepEqual(gameIds(stored(storage)), ["a", "b"]);
});

test("full storage is said, and what was typed is saved once there is room", () => {
  const storage = newStorage();
  let isFull = true;
  const setItem = (key: string, text: string) =>
    isFull ? assert.fail("full") : storage.setItem(key, text);
  const tab = new Store(() => ({ ...storage, setItem }), TODAY);
  tab.change(addGame("a"));
  assert.equal(tab.fault, "full");
  isFull = false;
  tab.change(addGame("b"));
  assert.deepEqual([tab.fault, gameIds(stored(storage))], [undefined, ["a", "b"]]);
});

test("a newer release's record is never written over", () => {
  const newer = '{"version":4,"everything":"else"}';
  const storage = newStorage({ [KEYS.record]: newer });
  const tab = new Store(() => storage, TODAY);
  tab.change(addGame("a"));
  assert.deepEqual([tab.fault, storage.stored[KEYS.record]], ["newer", newer]);
});

test("a damaged record is set aside before anything is written", () => {
  const player = '{"id":"me","fields":{"name":7},"ratings":{},"lists":[],"tournaments":[]}';
  for (const junk of ["{", "[]", "null", `{"version":2,"players":[${player}],"calculations":{}}`]) {
    const storage = newStorage({ [KEYS.record]: junk });
    const tab = new Store(() => storage, TODAY);
    tab.change(addGame("a"));
    assert.deepEqual([tab.fault, storage.stored[KEYS.damaged]], ["damaged", junk]);
    assert.deepEqual(gameIds(stored(storage)), ["a"]);
  }
});

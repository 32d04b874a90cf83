// Random sequences of what an organiser does to two clubs, in two tabs that share one storage.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { inClub, removeClub, resultId } from "../club/changes.ts";
import { inCalculation, setFields } from "../state/edits.ts";
import type { UserRecord } from "../state/record.ts";
import { Store } from "../state/store.ts";
import { newStorage, SEEDED, TODAY } from "./support.ts";

const KINDS = [
  "record",
  "record",
  "record",
  "import",
  "correct",
  "remove",
  "merge",
  "set",
  "calculate",
  "delete club",
  "reload",
] as const;

const actions = fc.array(
  fc.record({
    kind: fc.constantFrom(...KINDS),
    tab: fc.nat(1),
    club: fc.constantFrom("chess", "padel"),
    dice: fc.nat(1000),
    isFull: fc.nat(7).map((each) => each === 7),
  }),
  { maxLength: 50, size: "max" },
);

const resultsIn = ({ clubs }: UserRecord) =>
  new Map(
    clubs.flatMap(({ id, results }) => results.map((each) => [`${id} ${resultId(each)}`, each])),
  );

test("no result disappears except by a removal, or passes from one club to another", () => {
  const property = fc.property(actions, (sequence) => {
    const storage = newStorage();
    const refusing = { ...storage, setItem: () => assert.fail("full") };
    let isFull = false;
    const open = () => new Store(() => (isFull ? refusing : storage), TODAY);
    const [tabs, expected] = [[open(), open()], new Map<string, string>()];
    sequence.forEach(({ kind, club, dice, ...action }, serial) => {
      if (kind === "reload") tabs[action.tab] = open();
      const tab = tabs[action.tab] as Store;
      // A tab acts on what it has on show, which may be behind the other tab's changes.
      const seen = tab.history.state.clubs.find(({ id }) => id === club)?.results ?? [];
      const old = resultId(seen[dice % seen.length] ?? `r${serial}\t`);
      const ids = { record: [`r${serial}`], import: [`r${serial}`, `s${serial}`], correct: [old] };
      const results = (ids[kind as keyof typeof ids] ?? []).map((id) => `${id}\t${serial}`);
      const edits = {
        remove: inClub(club, { results_gone: [old] }),
        merge: inClub(club, { members: [{ id: "Ana", fields: {} }], members_gone: ["Bo"] }),
        set: inClub(club, { fields: { k: `${dice}` } }),
        calculate: inCalculation("game", setFields({ rating: `${dice}` })),
        "delete club": removeClub(club),
      };
      isFull = action.isFull;
      const isKept = tab.keep(edits[kind as keyof typeof edits] ?? inClub(club, { results }));
      assert.deepEqual([isKept, tab.fault], isFull ? [false, "full"] : [true, undefined]);
      isFull = false;
      for (const each of isKept ? results : []) expected.set(`${club} ${resultId(each)}`, each);
      for (const key of isKept ? expected.keys() : []) {
        const isRemoved = kind === "remove" && key === `${club} ${old}`;
        if (isRemoved || (kind === "delete club" && key.startsWith(club))) expected.delete(key);
      }
      // What the tab shows is what is stored, so nothing seems kept that is not.
      assert.deepEqual(resultsIn(tab.history.state), expected);
      assert.deepEqual(resultsIn(open().history.state), expected);
    });
  });
  fc.assert(property, SEEDED);
});

test("the Club's script has no copy of a module that holds the page's state", () => {
  const folder = new URL("../club/", import.meta.url);
  const imported = readdirSync(folder).flatMap((name) => {
    const text = readFileSync(new URL(name, folder), "utf8");
    return [...text.matchAll(/^import (?!type )[^;]*?"([^"]+)";/gm)].map(([, path = ""]) => path);
  });
  const foreign = imported.filter((path) => !path.startsWith("./"));
  assert.deepEqual(new Set(foreign), new Set(["#page", "../state/record.ts"]));
});

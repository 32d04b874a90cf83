// What is kept of a ladder's players.

import assert from "node:assert/strict";
import { test } from "node:test";
import { forgetting, keptNames, withAliases } from "../state/members.ts";

const KEPT = { k: "32", "aliases#Ana Ruiz": "Anita ;", "rating#Bo #12": "1600", "k#Cy": "" };

test("aliases are added to those that a player has, once each", () => {
  const pairs = ["Ana", "A. Ruiz", "Anita"].map((alias) => [alias, "Ana Ruiz"] as const);
  assert.deepEqual(withAliases(KEPT, pairs), { "aliases#Ana Ruiz": "Anita; Ana; A. Ruiz" });
});

test("a name may have a # of its own, and an emptied field keeps nobody", () => {
  assert.deepEqual(keptNames(KEPT), ["Ana Ruiz", "Bo #12"]);
  assert.deepEqual(forgetting(KEPT, "Bo #12"), { "rating#Bo #12": "" });
});

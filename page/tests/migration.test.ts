import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { serialise } from "../state/saved.ts";
import { KEYS, Store } from "../state/store.ts";
import { fromVersion1 as migrate } from "../state/version1.ts";
import { gameIds, newStorage, TODAY } from "./support.ts";

const sample = (name: string) =>
  readFileSync(new URL(`../../tests/fixtures/stored/${name}`, import.meta.url), "utf8");

test("a lone tournament begins the season, with its facts", () => {
  const tournament = "v=1&rating=1900&k=40&born=2012&rate=rapid&date=2026-03-05&target=1950&sex=f";
  const forms = { tournament: `${tournament}&event=&game=1850:1&game=:open` };
  const { players, calculations } = migrate({ forms, own: { rating: "1900", k: "40" } }, TODAY);
  const { fields, ratings, tournaments } = players[0] ?? assert.fail();
  assert.deepEqual([fields, calculations], [{ born: "2012", sex: "f" }, {}]);
  assert.deepEqual(ratings, { rapid: { month: "2026-03", rating: "1900", k: "40" } });
  assert.deepEqual(
    tournaments.map((each) => [each.fields, each.games.length]),
    [[{ target: "1950", rounds: "2", date: "2026-03-05", rate: "rapid" }, 2]],
  );
});

test("a calculator keeps a rating that is not the player's", () => {
  const own = { rating: "1600", k: "20" };
  const game = (rating: string) =>
    migrate({ forms: { game: `v=1&rating=${rating}&k=20&opponent=1700` }, own }, TODAY).calculations
      .game?.fields;
  assert.deepEqual(game("1600"), { opponent: "1700", result: "" });
  assert.deepEqual(game("2100"), { rating: "2100", k: "20", opponent: "1700", result: "" });
});

test("version 1 is taken over once, and is left as it was", () => {
  const old = sample("page-version-1.json");
  const storage = newStorage({ [KEYS.version1]: old });
  const record = new Store(() => storage, TODAY).history.state;
  assert.deepEqual([gameIds(record).length, storage.stored[KEYS.version1]], [5, old]);
  storage.setItem(KEYS.version1, '{"version":1,"forms":{},"own":{}}');
  assert.deepEqual(new Store(() => storage, TODAY).history.state, record);
});

test("damaged data of version 1 does no harm", () => {
  for (const junk of ["{", "[]", '{"version":1}', '{"version":1,"forms":{"game":7},"own":{}}']) {
    const tab = new Store(() => newStorage({ [KEYS.version1]: junk }), TODAY);
    assert.deepEqual([tab.fault, tab.history.state.calculations], [undefined, {}]);
  }
});

const opened = (text: string) =>
  new Store(() => newStorage({ [KEYS.record]: text }), TODAY).history.state;

test("version 2 opens whole", () => {
  const text = sample("page-version-2.json");
  const [before, after] = [JSON.parse(text), opened(text)];
  const players = after.players.map(({ statuses, ...player }) => {
    const ratings = statuses.map(({ fields: { rate, ...facts } }) => [rate, facts]);
    return { ...player, ratings: Object.fromEntries(ratings) };
  });
  assert.deepEqual([players, after.calculations], [before.players, before.calculations]);
});

test("a pasted report of version 2 keeps its corrections", () => {
  const fields = { text: "pasted", "k#3": "40", "born#3": "2012", "rating#1": "" };
  const calculations = { report: { fields, tournaments: [] } };
  const { players } = JSON.parse(sample("page-version-2.json"));
  const after = opened(JSON.stringify({ version: 2, players, calculations }));
  assert.deepEqual(after.calculations.report?.fields, { text: "pasted" });
  assert.deepEqual(
    after.corrections.map((each) => each.fields),
    [{ name: "#3", k: "40", born: "2012" }],
  );
});

test("the ladder of version 2 becomes the first club", () => {
  const stored = JSON.parse(sample("page-version-2-club.json"));
  const paste = { text: "winner;loser\nAna;Bo", date_order: "dmy" };
  Object.assign(stored.calculations.ladder.fields, paste, { "k#Luis": "", player: "Ana" });
  const { clubs, calculations } = opened(JSON.stringify(stored));
  assert.deepEqual(calculations, {});
  assert.deepEqual(clubs, [
    {
      id: "ladder",
      fields: { title: "Tuesday padel", teams: "1", min_games: "2", since: "7 days", ...paste },
      members: [
        { id: "Ana Ruiz", fields: { aliases: "Ana" } },
        { id: "Luis", fields: { rating: "1900" } },
        { id: "Paco", fields: {} },
      ],
      results: [],
    },
  ]);
  stored.calculations.ladder.fields = { k: "", "rating#Ana": "" };
  assert.deepEqual(opened(JSON.stringify(stored)).clubs, []);
});

test("version 3 opens whole", () => {
  const text = sample("page-version-3.json");
  assert.deepEqual(JSON.parse(serialise(opened(text))), JSON.parse(text));
});

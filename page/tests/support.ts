import type { Calculation, UserRecord } from "../state/record.ts";
import type { KeyValueStorage } from "../state/store.ts";

export const TODAY = "2026-12-01";
export const SEEDED = { seed: 2026, numRuns: 300 };

export function newStorage(
  stored: Record<string, string> = {},
): KeyValueStorage & { stored: typeof stored } {
  return {
    stored,
    getItem: (key) => stored[key] ?? null,
    setItem(key, text) {
      stored[key] = text;
    },
    removeItem(key) {
      delete stored[key];
    },
  };
}

const holdersOf = ({ players, calculations }: UserRecord) =>
  [...players, ...Object.values(calculations)] as Calculation[];

export const gameIds = (record: UserRecord) =>
  holdersOf(record).flatMap(({ tournaments }) =>
    tournaments.flatMap((t) => t.games.map((g) => g.id)),
  );

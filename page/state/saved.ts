// The record as it is stored.

import type { UserRecord } from "./record.ts";

const VERSION = 2;

export const serialise = (record: UserRecord) => JSON.stringify({ version: VERSION, ...record });

export function parse(text: string): UserRecord | "newer" | "damaged" {
  try {
    const { version, players, calculations } = JSON.parse(text);
    if (version > VERSION) return "newer";
    const isWhole =
      version === VERSION &&
      players.length > 0 &&
      players.every(isPlayer) &&
      Object.values(calculations).every(isCalculation);
    return isWhole ? { players, calculations } : "damaged";
  } catch {
    return "damaged";
  }
}

// biome-ignore lint/suspicious/noExplicitAny: whatever is amiss in it throws, and counts as damage
type Unchecked = any;

const isFields = (fields: Unchecked) => Object.values(fields).every((v) => typeof v === "string");

const isRow = ({ id, fields }: Unchecked) => typeof id === "string" && isFields(fields);

const isCalculation = ({ fields, tournaments }: Unchecked): boolean =>
  isFields(fields) &&
  tournaments.every((each: Unchecked) => isRow(each) && each.games.every(isRow));

const isPlayer = (player: Unchecked) =>
  isRow(player) &&
  isCalculation(player) &&
  player.lists.every(isRow) &&
  Object.values(player.ratings).every(isFields);

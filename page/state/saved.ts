// The record as it is stored.

import type { UserRecord } from "./record.ts";
import { fromVersion2 } from "./version2.ts";

const VERSION = 3;

export const serialise = (record: UserRecord) => JSON.stringify({ version: VERSION, ...record });

export function parse(text: string): UserRecord | "newer" | "damaged" {
  try {
    const stored = JSON.parse(text);
    if (stored.version > VERSION) return "newer";
    const {
      players,
      calculations,
      corrections,
      clubs = [],
    } = stored.version === 2 ? fromVersion2(stored) : stored;
    const isWhole =
      [2, VERSION].includes(stored.version) &&
      players.length > 0 &&
      players.every(isPlayer) &&
      Object.values(calculations).every(isCalculation) &&
      corrections.every(isRow) &&
      clubs.every(isClub);
    return isWhole ? { players, calculations, corrections, clubs } : "damaged";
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
  tournaments.every(
    (each: Unchecked) => isRow(each) && each.games.every(isRow) && isFields([each.played ?? ""]),
  );

const isClub = (club: Unchecked) =>
  isRow(club) && club.members.every(isRow) && Array.isArray(club.results) && isFields(club.results);

const isPlayer = (player: Unchecked) =>
  isRow(player) &&
  isCalculation(player) &&
  player.lists.every(isRow) &&
  (player.norms ?? []).every(isRow) &&
  player.statuses.every(isRow);

// What the page keeps of a ladder's players, as fields such as `rating#Ana` and `aliases#Ana`.
// Each function gives the fields to set.

import { type Fields, filled } from "./record.ts";

const ownerOf = (field: string) => /#(.*)/s.exec(field)?.[1];

export const keptNames = (fields: Fields) => [
  ...new Set(Object.keys(filled(fields)).flatMap((field) => ownerOf(field) ?? [])),
];

/** Each pair is an alias, and the player whose it is. */
export function withAliases(fields: Fields, pairs: readonly (readonly [string, string])[]): Fields {
  const changed: Record<string, string> = {};
  for (const [alias, name] of pairs) {
    const field = `aliases#${name}`;
    const before = (changed[field] ?? fields[field] ?? "").split(";").map((each) => each.trim());
    changed[field] = [...new Set([...before, alias])].filter(Boolean).join("; ");
  }
  return changed;
}

/** Two who are both listed are two people. */
export const toldApart = (names: readonly string[]): Fields =>
  Object.fromEntries(names.map((name) => [`listed#${name}`, "1"]));

export const forgetting = (fields: Fields, name: string): Fields =>
  Object.fromEntries(Object.keys(fields).flatMap((f) => (ownerOf(f) === name ? [[f, ""]] : [])));

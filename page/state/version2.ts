// Version 2 of the saved data, and its migration to version 3. This file is frozen, and calls no
// current code.

export type Fields2 = Readonly<Partial<Record<string, string>>>;

interface Row2 {
  readonly id: string;
  readonly fields: Fields2;
}

export interface Calculation2 {
  readonly fields: Fields2;
  readonly tournaments: readonly (Row2 & { readonly games: readonly Row2[] })[];
}

export interface Player2 extends Row2, Calculation2 {
  /** For each rate of play, the facts of one list. */
  readonly ratings: Readonly<Partial<Record<string, Fields2>>>;
  readonly lists: readonly Row2[];
}

export interface Version2 {
  readonly players: readonly Player2[];
  readonly calculations: Readonly<Partial<Record<string, Calculation2>>>;
}

/** Migrate to version 3, where a player may have facts for any number of lists. A pasted report's
 * corrections were fields such as `k#12`, and become rows that know their player by that number and
 * name no event. */
export function fromVersion2({ players, calculations: { ladder, ...calculations } }: Version2) {
  const corrections = new Map<string, Row2>();
  const report = calculations.report;
  const others = Object.entries(report?.fields ?? {}).filter(([field, value]) => {
    const [, fact = "", name = ""] = /^(\w+)(#\d+)$/.exec(field) ?? [];
    const fields = { name, ...corrections.get(name)?.fields, [fact]: value };
    if (name && value) corrections.set(name, { id: name, fields });
    return !name;
  });
  return {
    players: players.map(({ ratings, ...player }) => ({
      ...player,
      statuses: Object.entries(ratings).map(([rate, own]) => ({
        id: rate,
        fields: { rate, ...own },
      })),
    })),
    calculations: {
      ...calculations,
      ...(report && { report: { ...report, fields: Object.fromEntries(others) } }),
    },
    corrections: [...corrections.values()],
    clubs: clubsFrom(ladder?.fields ?? {}),
  };
}

/** Turn the ladder into a club. Its players were fields such as `rating#Ana`. Its paste stays in
 * the field `text` until the Club place is opened, since only the engine can read it. */
function clubsFrom(ladder: Fields2) {
  const [fields, members] = [{} as Record<string, string>, new Map<string, Row2>()];
  for (const [field, value] of Object.entries(ladder)) {
    const [, fact = "", name] = /^(\w+)#(.+)$/s.exec(field) ?? [];
    if (!value?.trim() || ["player", "as_of", "compare"].includes(field)) continue;
    if (name) {
      const own = { ...members.get(name)?.fields, ...(fact !== "listed" && { [fact]: value }) };
      members.set(name, { id: name, fields: own });
    } else {
      fields[field] = value;
    }
  }
  const club = { id: "ladder", fields, members: [...members.values()], results: [] };
  return members.size || Object.keys(fields).length ? [club] : [];
}

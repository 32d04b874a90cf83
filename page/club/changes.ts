// Changes to a club. The engine works them out, and these functions put them in the record.

import type { ClubChange } from "../engine/types.ts";
import type { Club, Edit, Fields, UserRecord } from "../state/record.ts";

export const newClub = (id: string, fields: Fields = {}): Club => ({
  id,
  fields,
  members: [],
  results: [],
});

export const resultId = (result: string) => result.slice(0, result.indexOf("\t"));

function merged<T>(
  current: readonly T[],
  idOf: (each: T) => string,
  added: readonly T[] = [],
  removedIds: readonly string[] = [],
): readonly T[] {
  if (!added.length && !removedIds.length) return current;
  const all = new Map([...current, ...added].map((each) => [idOf(each), each]));
  for (const id of removedIds) all.delete(id);
  return [...all.values()];
}

/** Apply a change by ids, so that whatever another tab has added meanwhile stays. */
export const changeClub = (club: Club, change: ClubChange): Club => ({
  id: club.id,
  fields: { ...club.fields, ...change.fields },
  members: merged(club.members, ({ id }) => id, change.members, change.members_gone),
  results: merged(club.results, resultId, change.results, change.results_gone),
});

/** Change a club in the record. A club that is new, or that another tab has deleted, is added. */
export const inClub =
  (id: string, change: ClubChange): Edit<UserRecord> =>
  (record) => {
    const club = record.clubs.find((each) => each.id === id) ?? newClub(id);
    return { ...record, clubs: merged(record.clubs, (e) => e.id, [changeClub(club, change)]) };
  };

export const removeClub =
  (id: string): Edit<UserRecord> =>
  (record) => ({ ...record, clubs: record.clubs.filter((each) => each.id !== id) });

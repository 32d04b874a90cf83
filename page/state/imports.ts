// What the engine found in a paste or a file, joined to what is there. It only ever adds, unless
// the user has said that it may replace.

import { inPlayer, withPlayers } from "./edits.ts";
import {
  type Calculation,
  type Edit,
  type Fields,
  filled,
  gamesOf,
  hasGames,
  omit,
  type Player,
  RATES,
  type Row,
  rateOf,
  type Tournament,
  type UserRecord,
} from "./record.ts";

export interface Proposal extends Tournament {
  /** The tournament that it seems to be, and whether that has all of it already. */
  readonly twin?: string;
  readonly known?: boolean;
}

export interface Found extends Omit<Player, "tournaments"> {
  readonly tournaments: readonly Proposal[];
}

export interface Joining {
  readonly replace: boolean;
  /** For a tournament that gives no date, in a season. */
  readonly today?: string;
  /** The tournament on show. Bare games continue it, and if it is empty anything fills it. */
  readonly open?: string;
  readonly bare?: boolean;
}

/** The tournaments that would be lost if it replaced them, each with its rival. */
export const rivalries = (holder: Calculation, { tournaments }: Found) =>
  tournaments.flatMap((proposal) => {
    const own = holder.tournaments.find(({ id }) => id === proposal.twin);
    return own && !proposal.known ? [{ own, proposal }] : [];
  });

export const differingLists = (player: Player, found: Found) =>
  found.lists.filter((list) =>
    player.lists.some((own) => isSameList(own, list) && own.fields.rating !== list.fields.rating),
  );

/** The id that a proposal will have once it has joined. */
export function destination(holder: Calculation, found: Found, proposal: Proposal, how: Joining) {
  const isThere = holder.tournaments.some(({ id }) => id === proposal.twin);
  if (proposal.twin && isThere && (how.replace || proposal.known)) return proposal.twin;
  const open = holder.tournaments.find(({ id }) => id === how.open);
  const isFirst = proposal === found.tournaments.find((each) => !each.twin);
  const fits = how.bare || (isFirst && !(open && hasGames(open)));
  return how.open && fits ? how.open : proposal.id;
}

export const joinTournaments =
  (found: Found, how: Joining) =>
  <T extends Calculation>(holder: T): T => {
    const tournaments = [...holder.tournaments];
    for (const proposal of found.tournaments) {
      const id = destination(holder, found, proposal, how);
      const place = tournaments.findIndex((each) => each.id === id);
      const own = tournaments[place];
      if (own && proposal.known) continue;
      // Two proposals may have one twin, as the months of a league do: the second continues it.
      const isReplaced = how.replace && id === proposal.twin && holder.tournaments[place] === own;
      const kept = omit(own?.fields ?? {}, proposal.fields.shown ? ["rating"] : []);
      tournaments[own ? place : tournaments.length] = {
        id,
        fields: filled({ date: how.today, ...filled(kept), ...proposal.fields }),
        games: [...(own && !isReplaced ? gamesOf(own) : []), ...proposal.games],
      };
    }
    return { ...holder, tournaments };
  };

/** Each of those found has the id of their player, which is a new one for someone new. */
export const joinPlayers =
  (everyone: readonly Found[], how: Joining): Edit<UserRecord> =>
  (record) => {
    const joined = everyone.reduce(
      (sofar, found) => inPlayer(found.id, joinPlayer(found, how))(sofar),
      record,
    );
    // The nameless player that a new record starts with has no place in someone's squad.
    return withPlayers(
      joined,
      joined.players.filter((each) => !isUnused(each)),
    );
  };

const joinPlayer =
  (found: Found, how: Joining): Edit<Player> =>
  (player) => {
    const ratings = { ...player.ratings };
    const offered = [...found.lists];
    for (const rate of RATES) {
      const [own, theirs] = [filled(ratings[rate] ?? {}), found.ratings[rate]];
      if (!theirs) continue;
      const isSame = !own.rating || own.month === theirs.month;
      const month = own.rating ? own.month : theirs.month;
      if (isSame) ratings[rate] = filled({ ...theirs, ...own, month });
      else if (theirs.rating) {
        const fields = { rate, month: theirs.month, rating: theirs.rating };
        offered.push({ id: `${rate}${theirs.month}`, fields });
      }
    }
    const kept = player.lists.filter(
      (own) => !(how.replace && offered.some((list) => isSameList(own, list))),
    );
    const lists = [...kept, ...offered.filter((list) => !kept.some((o) => isSameList(o, list)))];
    const fields = joinPerson(player.fields, found.fields);
    return joinTournaments(found, how)({ ...player, fields, ratings, lists });
  };

/** What the user typed stays. A new spelling of their name is kept, to know them by next time. */
function joinPerson(own: Fields, found: Fields): Fields {
  const person = { ...found, ...filled(own) };
  const names = [own.aliases, found.aliases, found.name].flatMap((text) => text?.split(";") ?? []);
  const others = new Set(names.map((name) => name.trim()).filter((n) => n && n !== person.name));
  return filled({ ...person, aliases: [...others].join("; ") });
}

const isSameList = (one: Row, other: Row) =>
  one.fields.month === other.fields.month && rateOf(one.fields) === rateOf(other.fields);

export const isUnused = ({ id, fields, ratings, lists, tournaments }: Player) =>
  id === "me" &&
  !lists.length &&
  !tournaments.length &&
  [fields, ...Object.values(ratings)].every((each) => !Object.keys(filled(each)).length);

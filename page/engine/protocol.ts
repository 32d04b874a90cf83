// What the engine is asked, and what it answers. The shapes come from elocuente/web/bridge.

import type * as types from "./types.ts";

export type { Block, Figure, Remarks, Table } from "./types.ts";

export type Question = keyof types.Replies;

export interface Request<Q extends Question = Question> extends types.Request {
  readonly question: Q;
  readonly files?: readonly File[];
}

export interface Problem extends types.Problem {
  /** Nothing is wrong: a value has just not been given yet. */
  readonly missing?: boolean;
}

/** The ids of the player, tournament and row that a field belongs to. */
export type Place = Pick<Problem, "player" | "tournament" | "row">;

type AllOf<T> = (T extends unknown ? (each: T) => void : never) extends (each: infer All) => void
  ? All
  : never;

/** A reply holds either an error or the answer to its question. */
export type Reply<Q extends Question = Question> = Partial<
  AllOf<types.Replies[Q]> & types.AnswerReply & types.Download
> & { readonly error?: Problem };

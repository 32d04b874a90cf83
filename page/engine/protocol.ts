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

/** The ids that lead to a field. */
export type Place = Pick<Problem, "player" | "tournament" | "row">;

type AllOf<T> = (T extends unknown ? (each: T) => void : never) extends (each: infer All) => void
  ? All
  : never;

/** It has either an error, or what that question gives. */
export type Reply<Q extends Question = Question> = Partial<
  AllOf<types.Replies[Q]> & types.AnswerReply & types.Download
> & { readonly error?: Problem };

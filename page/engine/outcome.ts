// What a screen has to show for the question that its form asks.

import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { preferences } from "../app/session.ts";
import { ask, engine, wakeEngine } from "./client.ts";
import type { Block, Problem, Question, Reply, Request } from "./protocol.ts";

/** This is true while the focused field holds only the start of a valid value, which is no error
 * yet. */
export const halfTyped = signal(false);

export interface Outcome<Q extends Question = "game"> {
  readonly blocks: readonly Block[];
  readonly problem?: Problem;
  /** The engine's reply to the current request. */
  readonly reply?: Reply<Q>;
  /** The engine's latest reply, which may be to an earlier request. */
  readonly latest?: Reply<Q>;
  readonly busy: boolean;
  /** Whether the headline belongs to an earlier request. */
  readonly stale: boolean;
}

interface OutcomeOptions<Q extends Question> {
  readonly request?: Request<Q>;
  /** The missing value that prevents an answer. A `request` is still sent, for the other data in
   * its reply. */
  readonly missing?: Problem;
  readonly preview?: readonly Block[];
  /** A screen's second request needs its own channel, or it would replace the first. */
  readonly channel?: string;
}

const serials = new WeakMap<object, number>();
let serialCount = 0;

/** Return a request's identity. Files and clubs are large and immutable, so each gets a serial. */
function keyOf({ files = [], club, ...rest }: Request): string {
  const large = club ? [club, ...files] : files;
  for (const each of large) if (!serials.has(each)) serials.set(each, ++serialCount);
  // The same file is another request once other columns are saved for its headers.
  const layouts = files.length && !rest.args.columns && preferences.value.layouts;
  return JSON.stringify([rest, layouts, large.map((each) => serials.get(each))]);
}

export function useOutcome<Q extends Question>({
  request,
  missing,
  preview = [],
  channel = "answer",
}: OutcomeOptions<Q>): Outcome<Q> {
  const key = request && !halfTyped.value ? keyOf(request) : undefined;
  const [received, setReceived] = useState<{ key: string; reply: Reply<Q> }>();
  const shownBlocks = useRef<readonly Block[]>([]);
  useEffect(() => {
    if (!request || !key) return;
    if (!preview.length) wakeEngine();
    let isCurrent = true;
    ask(channel, request).then((reply) => isCurrent && setReceived({ key, reply }));
    return () => {
      isCurrent = false;
    };
  }, [key]);

  const reply = received?.key === key ? received?.reply : undefined;
  const settled = { reply, latest: received?.reply, busy: false, stale: false };
  if (missing || reply) {
    shownBlocks.current = missing ? [] : (reply?.blocks ?? []);
    const problem = halfTyped.value ? undefined : (missing ?? reply?.error);
    return { ...settled, blocks: shownBlocks.current, problem };
  }
  // The previous blocks stay while the engine works, so that the page does not jump at each key.
  const [headline] = halfTyped.value ? [] : preview;
  const kept = engine.value === "ready" || halfTyped.value ? shownBlocks.current : [];
  const details = kept.filter((block) => block.kind !== "Headline");
  const blocks = !headline ? kept : details.length ? [headline, ...details] : preview;
  shownBlocks.current = engine.value === "ready" || halfTyped.value ? blocks : preview;
  return { ...settled, blocks, busy: engine.value !== "idle", stale: !headline };
}

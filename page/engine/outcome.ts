// What a screen has to show for the question that its form asks.

import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { preferences } from "../app/session.ts";
import { ask, engine, wakeEngine } from "./client.ts";
import type { Block, Problem, Question, Reply, Request } from "./protocol.ts";

/** The field in focus holds only the start of a good value, which is no error yet. */
export const halfTyped = signal(false);

export interface Outcome<Q extends Question = "game"> {
  readonly blocks: readonly Block[];
  readonly problem?: Problem;
  /** The engine's reply to the question as it stands. */
  readonly reply?: Reply<Q>;
  /** Its latest reply, which may be to the question as it was. */
  readonly latest?: Reply<Q>;
  readonly busy: boolean;
  /** The headline is of the question as it was. */
  readonly stale: boolean;
}

interface OutcomeOptions<Q extends Question> {
  readonly request?: Request<Q>;
  /** What keeps it from having an answer. It is still asked if it is given, for what it knows. */
  readonly missing?: Problem;
  readonly preview?: readonly Block[];
  /** For a screen's second question, so that it does not take the place of the first. */
  readonly channel?: string;
}

const serials = new WeakMap<object, number>();
let serialCount = 0;

/** Files and clubs are large and never change in place, so each stands for itself. */
function keyOf({ files = [], club, ...rest }: Request): string {
  const large = club ? [club, ...files] : files;
  for (const each of large) if (!serials.has(each)) serials.set(each, ++serialCount);
  // With other columns kept for its headers, the same file is another question.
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
  // What was there stays while the engine works, so that the page does not jump at each key.
  const [headline] = halfTyped.value ? [] : preview;
  const kept = engine.value === "ready" || halfTyped.value ? shownBlocks.current : [];
  const details = kept.filter((block) => block.kind !== "Headline");
  const blocks = !headline ? kept : details.length ? [headline, ...details] : preview;
  shownBlocks.current = engine.value === "ready" || halfTyped.value ? blocks : preview;
  return { ...settled, blocks, busy: engine.value !== "idle", stale: !headline };
}

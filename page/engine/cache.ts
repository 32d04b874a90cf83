// A cache of what the engine has worked out from a season, keyed by a digest of all the inputs. It
// lets the quick module answer before the engine starts, and is never stale.

import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { page, thisMonth } from "../app/page.ts";
import { readJson, writeJson } from "../app/preferences.ts";
import { type Fields, forRatings, type Player, type Rate } from "../state/record.ts";
import { KEYS } from "../state/store.ts";
import { ask } from "./client.ts";

const MOST_KEPT = 30;
const RELEASE = page.peek().assets;

const entries = signal(
  readJson<{ entries?: [string, Fields][] }>(KEYS.known, RELEASE)?.entries ?? [],
);

/** Hash a value and the current month, by two runs of FNV-1a with different primes. */
export function digest(value: unknown): string {
  const text = JSON.stringify([value, thisMonth()]);
  let [one, other] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    one = Math.imul(one ^ text.charCodeAt(at), 0x01000193);
    other = Math.imul(other ^ text.charCodeAt(at), 0x5bd1e995);
  }
  return `${one} ${other}`;
}

export const readCache = (key: string) => entries.value.find(([each]) => each === key)?.[1];

export function writeCache(key: string, known: Fields): void {
  const others = entries.peek().filter(([each]) => each !== key);
  entries.value = [[key, known], ...others.slice(0, MOST_KEPT)];
  writeJson(KEYS.known, RELEASE, { entries: entries.value });
}

/** Return the rating and K in force, once known. They are empty for an unusable season. */
export function useStanding(player: Player | undefined, rate: Rate): Fields | undefined {
  const key = useMemo(() => player && digest([forRatings(player), rate]), [player, rate]);
  const known = key ? readCache(key) : undefined;
  useEffect(() => {
    if (!player || !key || known) return;
    const players = [forRatings(player)];
    const request = { question: "my_standing", args: { rate }, players } as const;
    ask("standing", request).then((reply) => writeCache(key, reply.known ?? {}));
  }, [key, known]);
  return known;
}

export function clearCache(): void {
  entries.value = [];
}

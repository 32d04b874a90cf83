// The state held in the address. A link's calculation lives there, and never in the record.

import { batch, signal } from "@preact/signals";
import { advance, begin, type History, type Step } from "../state/history.ts";
import { decode, encode, isLink } from "../state/links.ts";
import { type Calculation, type Edit, type Fields, pick } from "../state/record.ts";
import { notify } from "./notices.ts";
import { page, say } from "./page.ts";
import { prefer, record } from "./session.ts";

export const link = signal<History<Calculation>>();
/** The address's parameters, such as `t` for a tournament. `visit` rises at each navigation. */
export const route = signal<{ readonly visit: number; readonly params: Fields }>({
  visit: 0,
  params: {},
});

export function readAddress(): void {
  const fragment = location.hash.slice(1);
  const linked = decode(fragment);
  if (isLink(fragment) && !linked) {
    notify(say("This link is damaged, or was made by a newer version of the page."));
  }
  const params = isLink(fragment) ? {} : Object.fromEntries(new URLSearchParams(fragment));
  const owner = record.value.players.find((each) =>
    each.tournaments.some((t) => t.id === params.t),
  );
  batch(() => {
    link.value = linked && begin(linked);
    route.value = { visit: route.value.visit + 1, params };
    if (owner) prefer({ player: owner.id });
  });
}

export function moveLink(move: Edit<History<Calculation>>): void {
  if (!link.value) return;
  link.value = move(link.value);
  window.history.replaceState(null, "", `#${encode(link.value.state)}`);
}

export const changeLink = (edit: Edit<Calculation>, step?: Step) =>
  moveLink((history) => advance(history, edit(history.state), step));

export function addressOf(screen: string, params: Fields = {}): string {
  const given = pick(params, Object.keys(params)) as Record<string, string>;
  const fragment = new URLSearchParams(given).toString(); // Its `size` would need Safari 17.
  return `${page.value.addresses[screen]}${fragment && `#${fragment}`}`;
}

// A calculator's fields for the rating and K, which are the player's own unless it has others.

import type { Desk } from "../app/desk.ts";
import { thisMonth } from "../app/page.ts";
import { changePlayer, player } from "../app/session.ts";
import type { Form } from "../parts/form/context.ts";
import { setFields, setOwnFact } from "../state/edits.ts";
import { type Fields, filled, K_FACTS, OWN_FACTS, omit, pick, rateOf } from "../state/record.ts";

export const deskForm = (desk: Desk): Form => ({
  values: desk.fields,
  anyScale: desk.fields.method === "logistic",
  set: (name, value, step) => desk.edit(setFields({ [name]: value }), step),
});

/** With `apart`, what is typed stays in the calculator. */
export function ownForm(desk: Desk, apart: boolean): Form {
  const form = deskForm(desk);
  if (apart) return form;
  const [rate, { ratings, fields }] = [rateOf(desk.fields), player.value];
  const born = "born" in fields && { born: fields.born };
  return {
    values: { ...omit(desk.fields, OWN_FACTS), ...omit(ratings[rate] ?? {}, ["month"]), ...born },
    place: { rate },
    set: (name, value, step) =>
      OWN_FACTS.includes(name)
        ? changePlayer(setOwnFact(rate, name, value, thisMonth()), step)
        : form.set(name, value, step),
  };
}

/** A rating above the highest that was given is the highest now. */
export function argsOf(values: Fields, names: readonly string[]): Fields {
  const args = pick(values, names);
  return Number(args.peak) < Number(args.rating) ? { ...args, peak: args.rating } : args;
}

/** A link needs K, and not the year of birth that gave it. */
export const withKAlone = (values: Fields, k: string | number | null | undefined): Fields =>
  filled({ ...omit(values, K_FACTS), k: values.k || `${k ?? ""}` });

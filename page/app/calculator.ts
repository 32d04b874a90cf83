// The calculation that a screen works on: the user's own, or a link's.

import { useMemo } from "preact/hooks";
import { inCalculation } from "../state/edits.ts";
import type { Step } from "../state/history.ts";
import { decode } from "../state/links.ts";
import { type Calculation, type Edit, NO_CALCULATION, pick } from "../state/record.ts";
import { isEmbedded } from "./embedding.ts";
import { page } from "./page.ts";
import { changeLink, link } from "./route.ts";
import { change, record } from "./session.ts";

// The manual puts a host's presets after `#`, as in a link. One who writes `?` means the same.
const inAddress = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`.toLowerCase());
/** The values that an embedded calculator's fields have until the visitor changes them. */
const presets = isEmbedded ? pick(Object.fromEntries(inAddress), page.peek().linkFields) : {};

/** In place of a tournament's id: the saved calculation that is in no season. */
export const STANDALONE_ID = "apart";

export interface Calculator extends Calculation {
  readonly isLink: boolean;
  edit(edit: Edit<Calculation>, step?: Step): void;
}

export function calculatorOf(slot: string): Calculator {
  if (link.value) return { ...link.value.state, isLink: true, edit: changeLink };
  const { fields, tournaments } = record.value.calculations[slot] ?? NO_CALCULATION;
  return {
    fields: { ...presets, ...fields },
    tournaments,
    isLink: false,
    edit: (edit, step) => change(inCalculation(slot, edit), step),
  };
}

/** An example is never state. It is drawn while the user has given nothing, and so is gone whole
 * at their first edit. */
export function useExample(isUntouched: boolean): Calculation | undefined {
  const wanted = isUntouched && !link.value;
  return useMemo(() => (wanted ? decode(`v=1&${page.value.example}`) : undefined), [wanted]);
}

/** A field that was emptied has still been touched, and one that holds its preset has not. */
export const isAnyEdited = ({ fields }: Pick<Calculation, "fields">, names: readonly string[]) =>
  names.some((name) => fields[name] !== presets[name]);

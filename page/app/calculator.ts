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

// The manual puts a host site's presets after `#`, as in a link. Presets after `?` work too.
const inAddress = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`.toLowerCase());
/** The values that an embedded calculator's fields have until the visitor changes them. */
const presets = isEmbedded ? pick(Object.fromEntries(inAddress), page.peek().linkFields) : {};

/** This stands in for a tournament's id, and means the calculation saved outside any season. */
export const STANDALONE_ID = "apart";

/** A screen's calculation, with the function that edits it in the record or in the link. */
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

/** Return the screen's example while the user has entered nothing. The example is never saved, so
 * all of it disappears at the first edit. */
export function useExample(isUntouched: boolean): Calculation | undefined {
  const wanted = isUntouched && !link.value;
  return useMemo(() => (wanted ? decode(`v=1&${page.value.example}`) : undefined), [wanted]);
}

/** Tell whether any named field differs from its preset. An emptied field counts as edited. */
export const isAnyEdited = ({ fields }: Pick<Calculation, "fields">, names: readonly string[]) =>
  names.some((name) => fields[name] !== presets[name]);

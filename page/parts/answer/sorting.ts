// Sorting a table of players by any of its columns. A download takes the same order.

import { signal } from "@preact/signals";
import { page } from "../../app/page.ts";
import type { Table } from "../../engine/protocol.ts";

const sorting = signal<{ screen: string; column: number; descending: boolean }>();

export const sortOf = () =>
  sorting.value?.screen === page.value.screen ? sorting.value : undefined;

export function sortBy(table: Table, column: number): void {
  const now = sortOf();
  const descending = now?.column === column ? !now.descending : table.align[column] === "r";
  sorting.value = { screen: page.value.screen, column, descending };
}

/** The places of its rows, in the order in which they are shown. */
export function orderOf({ rows, align, players }: Table): number[] {
  const [sort, places] = [sortOf(), rows.map((_, place) => place)];
  if (!sort || !players) return places;
  const names = new Intl.Collator(page.value.language, { numeric: true });
  const isNumeric = align[sort.column] === "r";
  const keyed = rows.map((row, place) => {
    const text = row[sort.column] ?? "";
    const value = Number.parseFloat(text.replace(",", "."));
    return { place, text, value, absent: isNumeric ? Number.isNaN(value) : !text };
  });
  keyed.sort((one, other) => {
    // Cells with no figure go last, either way.
    if (one.absent || other.absent) return Number(one.absent) - Number(other.absent);
    const order = isNumeric ? one.value - other.value : names.compare(one.text, other.text);
    return sort.descending ? -order : order;
  });
  return keyed.map(({ place }) => place);
}

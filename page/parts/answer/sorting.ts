// Sorting a table of players by any of its columns. A download takes the same order.

import { signal } from "@preact/signals";
import { page } from "../../app/page.ts";
import type { Table } from "../../engine/protocol.ts";

// By the column's title, since columns come and go with a screen's options.
const sorting = signal<{ screen: string; title?: string; descending: boolean }>();

export function sortOf({ columns, players }: Table) {
  const { screen, title = "", descending = false } = sorting.value ?? {};
  const column = columns.indexOf(title);
  return players && screen === page.value.screen && column >= 0
    ? { column, descending }
    : undefined;
}

export function sortBy(table: Table, column: number): void {
  const now = sortOf(table);
  const descending = now?.column === column ? !now.descending : table.align[column] === "r";
  sorting.value = { screen: page.value.screen, title: table.columns[column], descending };
}

/** The places of its rows, in the order in which they are shown. */
export function orderOf(table: Table): number[] {
  const { rows, align } = table;
  const [sort, places] = [sortOf(table), rows.map((_, place) => place)];
  if (!sort) return places;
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

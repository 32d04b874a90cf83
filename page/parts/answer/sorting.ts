// Sorting a table of players by any of its columns. A download takes the same order.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { page } from "../../app/page.ts";
import type { Request, Table } from "../../engine/protocol.ts";

// A sort names its column by the title, since columns come and go with a screen's options.
const sorts = signal<Partial<Record<string, { title?: string; descending: boolean }>>>({});
const subject = signal("");

/** Record which view of which files is on show, so that its sort order applies to no other. */
export function useSortsOf(request?: Request): void {
  const files = request?.files?.map(({ name, size }) => [name, size]);
  const shown = JSON.stringify([request?.question, request?.args.player, files]);
  useLayoutEffect(() => {
    subject.value = shown;
  }, [shown]);
}

const keyOf = (table: Table) => subject.value + table.caption;

export function sortOf(table: Table) {
  const { title = "", descending = false } = sorts.value[keyOf(table)] ?? {};
  const column = table.columns.indexOf(title);
  return table.players && title && column >= 0 ? { column, descending } : undefined;
}

export function sortBy(table: Table, column: number): void {
  const current = sortOf(table);
  const descending = current?.column === column ? !current.descending : table.align[column] === "r";
  sorts.value = { ...sorts.value, [keyOf(table)]: { title: table.columns[column], descending } };
}

/** Return the indexes of a table's rows, in the order in which they are shown. */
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

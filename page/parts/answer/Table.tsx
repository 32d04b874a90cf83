import { Fragment } from "preact";
import { say } from "../../app/page.ts";
import type { Table } from "../../engine/protocol.ts";
import { orderOf, sortBy, sortOf } from "./sorting.ts";

const LONGEST_IN_LINE = 12;

export type OpenPlayer = (key: string) => void;

export function TableBlock({ table, open }: { table: Table; open?: OpenPlayer }) {
  const { columns, rows, align, caption, footer, players } = table;
  const last = columns.length - 1;
  const name = table.nameColumn ?? align.slice(0, 2).indexOf("l");
  // On a phone, a long remark goes under its row, where no scrolling can hide it.
  const hasRemarks =
    last > 2 &&
    align[last] === "l" &&
    rows.some((row) => (row[last]?.length ?? 0) > LONGEST_IN_LINE);
  const look = (column: number, text = "") =>
    [
      align[column],
      column === name && "name",
      column === last && hasRemarks && "beside",
      /^[+-]\d+[.,]\d/.test(text) && (text.startsWith("+") ? "good" : "bad"),
    ]
      .filter(Boolean)
      .join(" ");
  const sort = players && sortOf();

  const header = (title: string, column: number) => {
    if (!title) return <td key={column} class={look(column)} />;
    const direction = sort?.descending ? "descending" : "ascending";
    return (
      <th
        key={column}
        class={look(column)}
        aria-sort={sort?.column === column ? direction : undefined}
      >
        {players ? (
          <button type="button" onClick={() => sortBy(table, column)}>
            {title}
          </button>
        ) : (
          title
        )}
      </th>
    );
  };
  const line = (cells: readonly string[], player?: string) => (
    <tr>
      {cells.map((text, column) => (
        <td key={column} class={look(column, text)}>
          {player && open && column === name ? (
            <button type="button" class="link" onClick={() => open(player)}>
              {text}
            </button>
          ) : (
            text
          )}
        </td>
      ))}
    </tr>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
    // biome-ignore lint/a11y/useSemanticElements: it is no group of fields
    <div class="table" tabIndex={0} role="group" aria-label={caption || say("Table")}>
      <table>
        {caption && <caption>{caption}</caption>}
        <thead>
          <tr>{columns.map(header)}</tr>
        </thead>
        <tbody>
          {orderOf(table).map((place) => (
            <Fragment key={place}>
              {line(rows[place] ?? [], players?.[place])}
              {hasRemarks && rows[place]?.[last] && (
                <tr class="under">
                  <td colSpan={last}>
                    <span>{rows[place][last]}</span>
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
        {footer.length > 0 && <tfoot>{line(footer)}</tfoot>}
      </table>
    </div>
  );
}

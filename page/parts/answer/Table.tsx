import { Fragment } from "preact";
import { say } from "../../app/page.ts";
import type { Table } from "../../engine/protocol.ts";
import { orderOf, sortBy, sortOf } from "./sorting.ts";

const WIDE = 4; // columns
const LONGEST_IN_LINE = 7;

export type OpenPlayer = (key: string) => void;

/** Return the columns that go under their row on a phone, where scrolling cannot hide them: a last
 * remark, and the opponent's name in a table of games. */
function textColumns({ columns, rows, align, players }: Table): number[] {
  const isLong = (column: number) =>
    align[column] === "l" && rows.some((row) => (row[column]?.length ?? 0) > LONGEST_IN_LINE);
  const candidates = [...(players || align[0] === "l" ? [] : [1]), columns.length - 1];
  return columns.length < WIDE ? [] : candidates.filter(isLong);
}

export function TableBlock({ table, open }: { table: Table; open?: OpenPlayer }) {
  const { columns, rows, align, caption, footer, players } = table;
  const name = table.nameColumn ?? align.slice(0, 2).indexOf("l");
  const moved = textColumns(table);
  // A phone hides the minor columns, which each player's card has, to keep the points in sight.
  const hidden = players?.[1] ? table.minor : [];
  const cellClass = (column: number, text = "") =>
    [
      align[column],
      column === name && "name",
      /^\p{L}/u.test(text) && "word",
      (moved.includes(column) || hidden.includes(column)) && "beside",
      /^[+-]\d+[.,]\d/.test(text) && (text.startsWith("+") ? "good" : "bad"),
    ]
      .filter(Boolean)
      .join(" ");
  const sort = sortOf(table);

  const header = (title: string, column: number) => {
    if (!title) return <td key={column} class={cellClass(column)} />;
    const direction = sort?.descending ? "descending" : "ascending";
    return (
      <th
        key={column}
        class={cellClass(column)}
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
  const drawRow = (cells: readonly string[], player?: string) => (
    <tr>
      {cells.map((text, column) => (
        <td key={column} class={cellClass(column, text)}>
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
  const drawMovedCells = (cells: readonly string[]) => {
    const texts = moved.flatMap((column) => {
      const text = cells[column] ?? "";
      const isPlain = column === name || text.includes(":") || !columns[column];
      return !text ? [] : isPlain ? text : `${columns[column]}: ${text}`;
    });
    return (
      texts.length > 0 && (
        <tr class="under">
          <td colSpan={columns.length - moved.length - hidden.length}>
            <span>{texts.join(" · ")}</span>
          </td>
        </tr>
      )
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
    // biome-ignore lint/a11y/useSemanticElements: it is no group of fields
    <div class="table" tabIndex={0} role="group" aria-label={caption || say("Table")}>
      <table>
        {caption && (
          <caption>
            <span>{caption}</span>
          </caption>
        )}
        <thead>
          <tr>{columns.map(header)}</tr>
        </thead>
        <tbody>
          {orderOf(table).map((place) => (
            <Fragment key={place}>
              {drawRow(rows[place] ?? [], players?.[place])}
              {drawMovedCells(rows[place] ?? [])}
            </Fragment>
          ))}
        </tbody>
        {footer.length > 0 && <tfoot>{drawRow(footer)}</tfoot>}
      </table>
    </div>
  );
}

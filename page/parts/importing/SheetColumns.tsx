// A sheet's first rows as they were understood, with a choice over each column.

import { useContext, useEffect } from "preact/hooks";
import { say } from "../../app/page.ts";
import { prefer, preferences } from "../../app/session.ts";
import { useOutcome } from "../../engine/outcome.ts";
import type { PreviewColumn } from "../../engine/types.ts";
import { omit, pick } from "../../state/record.ts";
import { FormContext, labelOf } from "../form/context.ts";
import { Fold } from "../form/Fold.tsx";
import { Line, Select, SHEET_READING } from "../form/fields.tsx";

const MOST_KEPT = 30;
const REPEATABLE_MEANING =
  /^(white|black|winner|loser|.*set|tiebreak|status|played|forfeit|player|place|score|won|finisher|others|match)$/;
const RESULT_MEANING = /^(.*result|.*_score|.*set|tiebreak)$/;

/** Return the `columns` option with one column's meaning changed. Any column that conflicts with
 * the new meaning loses its own. */
function withMeaning(columns: readonly PreviewColumn[], key: string, meaning: string): string {
  const isReplaced = (other: string) =>
    (other === meaning && !REPEATABLE_MEANING.test(meaning)) ||
    (RESULT_MEANING.test(other) &&
      RESULT_MEANING.test(meaning) &&
      other.split("_").at(-1) !== meaning.split("_").at(-1));
  const isChess = columns.some(({ word }) => word === "white" || word === "black");
  const chosen = (!isChess && { white: "player1", black: "player2" }[meaning]) || meaning || "-";
  return columns
    .map((each) => [
      each.key,
      each.key === key ? chosen : isReplaced(each.meaning) ? "" : each.word,
    ])
    .filter(([, word]) => word)
    .map((pair) => pair.join("="))
    .join(",");
}

interface Props {
  readonly files: readonly File[];
  readonly of: string;
  readonly isAdded?: boolean;
}

export function SheetColumns({ files, of, isAdded }: Props) {
  const form = useContext(FormContext);
  const args = { ...pick(form.values, [...SHEET_READING, "numbers"]), for: of };
  const { reply, latest } = useOutcome({
    request: { question: "sheet", args, files },
    channel: "sheet",
  });
  const { columns: chosen } = form.values;
  const { layouts = {} } = preferences.value;
  const currentHeaders = reply?.preview?.headers;
  useEffect(() => {
    if (!currentHeaders || !chosen || layouts[currentHeaders] === chosen) return;
    const others = Object.entries(omit(layouts, [currentHeaders])).slice(-MOST_KEPT);
    prefer({ layouts: { ...Object.fromEntries(others), [currentHeaders]: chosen } });
  }, [currentHeaders, chosen]);
  if (!latest?.preview) return null;
  const { headers, columns, games, meanings, sheets } = latest.preview;
  // A sheet that was added with no column of games is a list of players.
  if (isAdded && !columns.some(({ meaning }) => meaning)) return null;
  function forget() {
    prefer({ layouts: omit(layouts, [headers]) });
    form.set("columns", "");
  }
  return (
    <Fold title={labelOf("columns")} opens>
      {sheets.length > 1 && (
        <Line>
          <Select
            name="sheet"
            blank={say("Those with games")}
            choices={sheets.map((e) => [e, e])}
          />
        </Line>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it */}
      <section class="table sheet" tabIndex={0} aria-label={labelOf("columns")}>
        <table>
          <thead>
            <tr>
              {columns.map(({ key, title, meaning }) => (
                <th key={key} scope="col">
                  <label>
                    {title}
                    <select
                      aria-label={title}
                      value={meaning}
                      onInput={({ currentTarget }) =>
                        form.set("columns", withMeaning(columns, key, currentTarget.value))
                      }
                    >
                      {[["", say("not used")], ...meanings].map(([value, label]) => (
                        <option key={value} value={value}>
                          {label}
                        </option>
                      ))}
                    </select>
                  </label>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {columns[0]?.cells.map((_, row) => (
              <tr key={row}>
                {columns.map(({ key, meaning, cells }) => (
                  <td key={key} class={meaning ? undefined : "unused"}>
                    {cells[row]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {games.length > 0 && (
        <ol class="understood" aria-label={say("As understood")}>
          {games.map((text, row) => (
            <li key={row}>{text}</li>
          ))}
        </ol>
      )}
      {(chosen || layouts[headers]) && (
        <p class="hint">
          {headers && say("Your choices are kept for the next file with these headers.")}{" "}
          <button type="button" class="link" onClick={forget}>
            {say("Forget my choices")}
          </button>
        </p>
      )}
    </Fold>
  );
}

// One tournament's games, a row for each round.

import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { say, today } from "../../app/page.ts";
import { shownHistory, undoShown } from "../../app/undo.ts";
import { removeGame, setFields, setGame } from "../../state/edits.ts";
import type { Step } from "../../state/history.ts";
import { type Edit, isBlank, newId, type Row, type Tournament } from "../../state/record.ts";
import { FormContext, ProblemContext, useMark, useProblem } from "../form/context.ts";
import { ProblemText } from "../form/TextInput.tsx";
import { type Detail, GameRow } from "./GameRow.tsx";

interface Props {
  readonly tournament: Tournament;
  readonly example?: readonly Row[];
  readonly detail?: Detail;
  readonly edit: (edit: Edit<Tournament>, step?: Step) => void;
  readonly mayBeLeague?: boolean;
  /** This is called when several games, or a whole page, are pasted into a row. */
  readonly onPaste?: (text: string) => void;
}

const MORE_THAN_A_RATING = /\d{3}.*[\s:;].*\S/s;

/** Stand in for a removed row, so that nothing moves and a second tap on × removes nothing. */
function Removed() {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) button.current?.focus({ preventScroll: true });
  }, []);
  return (
    <li class="removed">
      <button ref={button} type="button" class="link" onClick={undoShown}>
        {say("Undo")}
      </button>
      {say("Removed.")}
    </li>
  );
}

export function Games({ tournament, example, detail, edit, onPaste, mayBeLeague }: Props) {
  const { anyScale } = useContext(FormContext);
  const answerProblem = useContext(ProblemContext);
  const gamesProblem = useProblem(["games"]);
  const mark = useMark(gamesProblem);
  const [focused, setFocused] = useState<string>();
  const [wantsAll, setWantsAll] = useState(false);
  const [earlier] = useState(tournament.games);
  const { removed } = shownHistory().step;
  const removedAt = removed?.from === tournament.id ? removed.at : undefined;
  const isEmpty = !tournament.games.length;
  const firstId = useMemo(newId, [isEmpty]);
  const first: Row[] = removedAt === undefined ? [{ id: firstId, fields: {} }] : [];
  const rows = example ?? (isEmpty ? first : tournament.games);
  const shown = wantsAll || (answerProblem?.row && answerProblem.field === "date") ? "all" : detail;

  const last = example ? undefined : tournament.games.at(-1);
  const isNew = last && earlier.length > 0 && !earlier.some(({ id }) => id === last.id);

  const isLeague = Boolean(tournament.fields.monthly);
  /** Date a league's game at its first edit: the first gets the start date, and others today. */
  const newDay = (row: Row, at: number) =>
    isLeague && isBlank(row) ? { date: (!at && tournament.fields.date) || today() } : {};

  function add() {
    const id = last && isBlank(last) ? last.id : isEmpty ? firstId : newId();
    if (id !== last?.id) edit(setGame(id, {}));
    setFocused(id);
  }
  function paste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text") ?? "";
    const isRating = (event.target as HTMLInputElement).name === "opponent";
    if (!onPaste || !isRating || !MORE_THAN_A_RATING.test(text)) return;
    event.preventDefault();
    onPaste(text);
  }

  let round = 0;
  const items = rows.map((row, at) => {
    round = Number(row.fields.round) || round + 1;
    const form = {
      values: example ? {} : { ...row.fields, ...newDay(row, at) },
      example: example && row.fields,
      place: { tournament: tournament.id, row: row.id },
      nested: true,
      anyScale,
      set: (name: string, value: string, step?: Step) =>
        edit(setGame(row.id, { ...newDay(row, at), [name]: value }), step),
    };
    const remove = () => edit(removeGame(row.id), { removed: { from: tournament.id, at } });
    const next = rows[at + 1];
    return (
      <FormContext.Provider key={row.id} value={form}>
        <GameRow
          round={round}
          detail={shown}
          isDated={isLeague}
          wantsFocus={focused === row.id}
          onEnter={() => (next ? setFocused(next.id) : add())}
          onRemove={isEmpty ? undefined : remove}
        />
      </FormContext.Provider>
    );
  });
  if (removedAt !== undefined) items.splice(removedAt, 0, <Removed key="removed" />);
  return (
    <div class={detail === "deviation" ? "games deviation" : "games"}>
      <p class="columns" aria-hidden="true">
        <span>{say("Opponent")}</span>
        {detail === "deviation" && <span>{say("RD")}</span>}
        <span>{say("Your result")}</span>
      </p>
      <ol onPaste={paste} onFocusIn={() => setFocused(undefined)}>
        {items}
      </ol>
      {mayBeLeague && isNew && !last.fields.date && (
        <p class="hint league">
          {say(
            "This game counts with the one before it. In a league, each game goes by its own date.",
          )}{" "}
          <button
            type="button"
            class="link"
            onClick={() =>
              edit((each) =>
                setFields({ monthly: "yes" })(setGame(last.id, { date: today() })(each)),
              )
            }
          >
            {say("It was played today")}
          </button>
        </p>
      )}
      <button type="button" class="add" id={mark.id} onClick={add}>
        + {say("Add a game")}
      </button>
      {!gamesProblem?.missing && <ProblemText problem={gamesProblem} id={mark.id} />}
      {detail !== "deviation" && (
        <p class="hint">
          {say("Write 0 for an unrated opponent. Forfeits and byes are under ⋯")}{" "}
          <button
            type="button"
            class="link"
            aria-expanded={wantsAll}
            onClick={() => setWantsAll(!wantsAll)}
          >
            {say("Names, titles and dates")}
          </button>
        </p>
      )}
    </div>
  );
}

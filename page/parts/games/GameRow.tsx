import { useContext, useLayoutEffect } from "preact/hooks";
import { dateText, localNumber, say } from "../../app/page.ts";
import { FormContext, isAt, ProblemContext, useMark } from "../form/context.ts";
import { ProblemText, TextInput } from "../form/TextInput.tsx";
import { isScore, results, resultText, scores, scoreText } from "./results.ts";
import { titles } from "./titles.ts";

/** The opponent's facts that a row asks for, besides the rating. */
export type Detail = "deviation" | "identity" | "all" | undefined;

interface Props {
  readonly round: number;
  readonly detail: Detail;
  /** Whether the game's date is always shown, as in a league. */
  readonly isDated?: boolean;
  readonly wantsFocus: boolean;
  readonly onEnter: () => void;
  readonly onRemove?: () => void;
}

export function GameRow({ round, detail, isDated, wantsFocus, onEnter, onRemove }: Props) {
  const form = useContext(FormContext);
  const answerProblem = useContext(ProblemContext);
  const problem = answerProblem && isAt(answerProblem, form) ? answerProblem : undefined;
  const mark = useMark(problem);
  const markedField = ["deviation", "date"].find((name) => name === problem?.field) ?? "opponent";
  const marks = (name: string) => (name === markedField ? mark : {});
  useLayoutEffect(() => {
    if (wantsFocus) document.getElementById(mark.id)?.focus();
  }, [wantsFocus]);

  const { name, title = "", result = "", date, printed } = form.example ?? form.values;
  const isUnusual = Boolean(result) && !isScore(result);
  const caption = [
    detail !== "all" && name,
    detail !== "all" && !isDated && dateText(date),
    isUnusual && resultText(result),
    printed && say("on the page: {change}", { change: localNumber(printed) }),
  ].filter(Boolean);
  const set = (field: string, value: string) =>
    form.values[field] !== value && form.set(field, value);
  const day = (
    <TextInput
      name="date"
      kind="date"
      aria-label={say("The day of this game")}
      {...marks("date")}
    />
  );
  return (
    <li class={form.example ? "game of-example" : "game"}>
      <fieldset aria-label={say("Round {number}", { number: round })}>
        <span class="round" aria-hidden="true">
          {round}
        </span>
        <TextInput
          name="opponent"
          aria-label={say("Opponent's rating")}
          enterKeyHint="next"
          onKeyDown={({ key }) => key === "Enter" && onEnter()}
          {...marks("opponent")}
        />
        {detail === "deviation" && (
          <TextInput
            name="deviation"
            kind="number"
            aria-label={say("Opponent's deviation")}
            {...marks("deviation")}
          />
        )}
        <span class="scores">
          {scores().map(([score, label]) => (
            <button
              key={score}
              type="button"
              aria-label={`${scoreText(score)}: ${label}`}
              aria-pressed={score === result}
              onClick={() => set("result", score)}
            >
              {scoreText(score)}
            </button>
          ))}
          {detail !== "deviation" && (
            <span class={isUnusual ? "menu chosen" : "menu"}>
              <select
                name="result"
                aria-label={say("Result")}
                value={result}
                onInput={({ currentTarget }) => set("result", currentTarget.value)}
              >
                <option value="" hidden />
                {results().map(([value, text]) => (
                  <option key={value} value={value}>
                    {text}
                  </option>
                ))}
              </select>
            </span>
          )}
        </span>
        {onRemove && (
          <button
            type="button"
            class="remove"
            aria-label={say("Remove this game")}
            onClick={onRemove}
          >
            ×
          </button>
        )}
        {caption.length > 0 && <span class="caption">{caption.join(" · ")}</span>}
        {(detail === "identity" || detail === "all") && (
          <span class="identity">
            <select
              name="title"
              aria-label={say("Opponent's title")}
              value={title}
              onInput={({ currentTarget }) => set("title", currentTarget.value)}
            >
              <option value="">{say("No title")}</option>
              {titles().map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
            <TextInput
              name="federation"
              kind="federation"
              hint="FED"
              aria-label={say("Opponent's federation")}
            />
            {detail === "all" && (
              <>
                <TextInput
                  name="name"
                  kind="text"
                  hint={say("Name")}
                  aria-label={say("Opponent's name")}
                />
                {day}
              </>
            )}
          </span>
        )}
        {isDated && detail !== "all" && <span class="identity">{day}</span>}
        <ProblemText problem={problem} id={mark.id} />
      </fieldset>
    </li>
  );
}

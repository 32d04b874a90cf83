import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { dateText, page } from "../../app/page.ts";
import { halfTyped } from "../../engine/outcome.ts";
import type { Problem } from "../../engine/protocol.ts";
import { FormContext } from "./context.ts";

const PARTIAL_RATING = String.raw`([1-9]\d?|[1-3]\d\d|\d[.,]\d{0,2})$`;

/** Each kind of field has a keyboard, and may have a pattern for a half-typed valid value. */
const KINDS = {
  rating: ["decimal", new RegExp(`^${PARTIAL_RATING}`)],
  number: ["decimal", /^0[.,]0*$|[.,]$/],
  count: ["numeric"],
  year: ["numeric", /^\d{1,3}$/],
  month: ["text", /^\d{1,4}(-0?)?$/],
  points: ["decimal", /([.,/]|\d 1)$/],
  federation: ["text", /^\w\w?$/],
  ratings: ["text", new RegExp(String.raw`(^|[\s;]|\d{3},)${PARTIAL_RATING}|:(0[.,])?$`)],
  // A year is typed a digit at a time, and each one makes a whole date.
  date: ["text", /^0/],
  // A date, or a span such as 7 days.
  when: ["text", /^\d{1,4} ?$|^\d{4}-(\d\d?(-\d?)?)?$/],
  sign: ["text"],
  text: ["text"],
  lines: ["text"],
} as const satisfies Record<string, readonly [string, RegExp?]>;

type Kind = keyof typeof KINDS;

export interface TextInputProps {
  readonly name: string;
  readonly kind?: Kind;
  readonly hint?: string;
}

type Attributes = Pick<JSX.IntrinsicElements["input"], "id" | "onKeyDown" | "enterKeyHint"> &
  Partial<Record<`aria-${string}`, string | boolean>>;

let focusCount = 0;

export function TextInput({ name, kind = "rating", hint, ...more }: TextInputProps & Attributes) {
  const form = useContext(FormContext);
  const [mode, partialValue]: readonly ["text" | "decimal" | "numeric", RegExp?] = KINDS[kind];
  const focusNumber = useRef(0);
  const leave = () => {
    if (focusNumber.current === focusCount) halfTyped.value = false;
  };
  useLayoutEffect(() => leave, []);
  const derived = form.derived?.[name];
  const shared = {
    name,
    value: form.values[name] ?? "",
    placeholder: derived || form.example?.[name] || hint,
    class: derived ? "derived" : undefined,
    spellcheck: false,
    onFocus() {
      focusNumber.current = ++focusCount;
    },
    onBlur: leave,
    onInput({ currentTarget: { value } }: { currentTarget: { value: string } }) {
      halfTyped.value = Boolean(partialValue?.test(value)) && !(form.anyScale && kind === "rating");
      // Emptying a field is a step of its own, so that what it held can be brought back.
      const key = `${focusNumber.current} ${name} ${JSON.stringify(form.place)}`;
      form.set(name, value, value ? { key } : {});
    },
  };
  if (kind === "ratings" || kind === "lines") {
    return <textarea rows={3} {...shared} {...(more as object)} />;
  }
  if (kind === "date") return <input type="date" {...shared} {...more} />;
  const letters = kind === "federation" && { maxLength: 3, autocapitalize: "characters" as const };
  return <input type="text" inputMode={mode} {...shared} {...letters} {...more} />;
}

export function ProblemText({ problem, id }: { problem?: Problem; id: string }) {
  const form = useContext(FormContext);
  if (!problem) return null;
  const name = problem.option ?? "";
  const labels = new Map(page.value.options[name]?.choices);
  return (
    <p class={problem.missing ? "problem missing" : "problem"} id={`${id}-problem`}>
      {problem.text}
      <span class="choices">
        {problem.choices?.map((value) => (
          <button key={value} type="button" onClick={() => form.set(name, value)}>
            {labels.get(value) ?? dateText(value)}
          </button>
        ))}
        {problem.cures?.map(([label, option, value]) => (
          <button key={value} type="button" onClick={() => form.set(option, value)}>
            {label}
          </button>
        ))}
      </span>
    </p>
  );
}

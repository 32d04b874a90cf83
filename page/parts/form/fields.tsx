// The labelled controls. Each is named after a field of its form.

import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { type Choices, page, say } from "../../app/page.ts";
import type { Problem } from "../../engine/protocol.ts";
import { FormContext, labelOf, useMark, useProblem } from "./context.ts";
import { ProblemText, TextInput, type TextInputProps } from "./TextInput.tsx";

interface Labelled {
  readonly name: string;
  readonly label?: string;
  /** The other fields whose problems this control shows. */
  readonly also?: readonly string[];
}

function Slot(props: {
  id: string;
  label: string;
  look: string;
  problem?: Problem;
  children: ComponentChildren;
}) {
  return (
    <>
      <div class={`field ${props.look}${props.problem?.missing ? " wanted" : ""}`}>
        <label for={props.id}>{props.label}</label>
        {props.children}
      </div>
      <ProblemText problem={props.problem} id={props.id} />
    </>
  );
}

export function Field({ label, also = [], ...input }: Labelled & TextInputProps) {
  const problem = useProblem([input.name, ...also]);
  const mark = useMark(problem);
  return (
    <Slot
      id={mark.id}
      label={label ?? labelOf(input.name)}
      look={input.kind ?? ""}
      problem={problem}
    >
      <TextInput {...input} {...mark} />
    </Slot>
  );
}

interface SelectProps extends Labelled {
  readonly choices?: Choices;
  /** `usual` is the choice that an empty value means. Otherwise `blank` labels the empty choice. */
  readonly usual?: string;
  readonly blank?: string;
}

export const choicesOf = (name: string) => page.value.options[name]?.choices ?? [];

export function Select({ name, label, choices = choicesOf(name), usual, blank }: SelectProps) {
  const form = useContext(FormContext);
  const problem = useProblem([name]);
  const mark = useMark(problem);
  const value = form.values[name] || form.example?.[name] || usual || "";
  const offered: Choices = [...(blank ? [["", blank] as const] : []), ...choices];
  // A link or a file may have a value that the list lacks, and it must stay in sight.
  const all = offered.some(([each]) => each === value) ? offered : [...offered, [value, value]];
  return (
    <Slot id={mark.id} label={label ?? labelOf(name)} look="select" problem={problem}>
      <select
        name={name}
        value={value}
        {...mark}
        onInput={({ currentTarget: chosen }) =>
          form.set(name, chosen.value === usual ? "" : chosen.value)
        }
      >
        {all.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </Slot>
  );
}

export function Segments({ name, label, choices }: Labelled & { choices: Choices }) {
  const form = useContext(FormContext);
  return (
    <fieldset class="segments">
      <legend>{label ?? labelOf(name)}</legend>
      <div>
        {choices.map(([value, text]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              value={value}
              checked={value === (form.values[name] ?? "")}
              onInput={() => form.set(name, value)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Check({ name, label }: Labelled) {
  const form = useContext(FormContext);
  return (
    <label class="check">
      <input
        type="checkbox"
        name={name}
        checked={Boolean(form.values[name])}
        onInput={({ currentTarget }) => form.set(name, currentTarget.checked ? "1" : "")}
      />
      {label ?? labelOf(name)}
    </label>
  );
}

export const Line = ({ children }: { children: ComponentChildren }) => (
  <div class="fields">{children}</div>
);

export const DateAndRate = () => (
  <>
    <Field name="date" kind="date" />
    <Select name="rate" usual="standard" />
  </>
);

export const KFacts = () => (
  <>
    <Field name="born" kind="year" />
    <Field name="games_played" kind="count" />
    <Field name="peak" />
  </>
);

/** The options for reading a sheet. `columns` and `sheet` are chosen in `SheetColumns` instead. */
export const READING_FIELDS = ["ratings", "date_order", "only", "encoding"];
export const SHEET_READING = [...READING_FIELDS, "columns", "sheet"];

const ENCODINGS = ["UTF-8", "Windows-1252", "Windows-1250", "Windows-1251", "MacRoman"];

export const SheetReading = () => (
  <>
    <Select name="ratings" usual="fide" />
    <Select name="date_order" blank={say("As the file shows")} />
    <Select
      name="encoding"
      blank={say("As the file shows")}
      choices={ENCODINGS.map((e) => [e, e])}
    />
    <Field name="only" kind="lines" hint={say("game=chess")} />
  </>
);

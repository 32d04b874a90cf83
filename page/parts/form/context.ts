// What the fields of a form share: their values, how to change them, and whose problem it is.

import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useId, useLayoutEffect } from "preact/hooks";
import { page, say } from "../../app/page.ts";
import type { Place, Problem } from "../../engine/protocol.ts";
import type { Step } from "../../state/history.ts";
import type { Fields } from "../../state/record.ts";

export interface Form {
  readonly values: Fields;
  /** An empty field shows its `derived` value, which is in force, or else its `example` value. */
  readonly derived?: Fields;
  readonly example?: Fields;
  readonly place?: Place;
  /** A nested form shows only problems that name its place: the outer form has the same fields. */
  readonly nested?: boolean;
  /** Whether ratings may be on any scale, in which case a short number may be complete. */
  readonly anyScale?: boolean;
  set(name: string, value: string, step?: Step): void;
}

export const FormContext = createContext<Form>({ values: {}, set() {} });
export const ProblemContext = createContext<Problem | undefined>(undefined);

/** The id of the control that shows the answer's problem, if one does. */
export const marked = signal<string>();

export function isAt(problem: Problem, { place = {}, nested }: Pick<Form, "place" | "nested">) {
  const keys = ["tournament", "row"] as const;
  const named = keys.filter((key) => problem[key] !== undefined);
  const fits = named.every((key) => problem[key] === place[key]);
  return fits && (!nested || problem.row === place.row) && (named.length > 0 || !nested);
}

export function useProblem(names: readonly string[]): Problem | undefined {
  const [form, problem] = [useContext(FormContext), useContext(ProblemContext)];
  return problem && names.includes(problem.field ?? "") && isAt(problem, form)
    ? problem
    : undefined;
}

/** Return a control's id and ARIA attributes, and mark the control if it has a problem. */
export function useMark(problem: Problem | undefined) {
  const id = useId();
  useLayoutEffect(() => {
    if (!problem) return;
    marked.value = id;
    return () => {
      if (marked.peek() === id) marked.value = undefined;
    };
  }, [Boolean(problem), id]);
  const describedBy = problem && `${id}-problem`;
  return { id, "aria-invalid": problem && !problem.missing, "aria-describedby": describedBy };
}

export const labelOf = (name: string) => page.value.options[name]?.label ?? name;

/** Return a problem for the first empty field. Each field is a name, or a name and a label. */
export function firstMissing(values: Fields, ...wanted: (string | [string, string])[]) {
  for (const each of wanted) {
    const [field, label] = typeof each === "string" ? [each, labelOf(each)] : each;
    if (!values[field]?.trim())
      return missingValue(field, say("Still missing: {label}.", { label }));
  }
  return undefined;
}

export const missingValue = (field: string, text: string): Problem => ({
  field,
  text,
  missing: true,
});

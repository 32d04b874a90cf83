import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { dateText, say } from "../../app/page.ts";
import { FormContext, labelOf, useProblem } from "./context.ts";
import { choicesOf } from "./fields.tsx";

interface Props {
  readonly title?: string;
  /** Its fields. Their values stay in sight while it is shut, and a problem opens it. */
  readonly names?: readonly string[];
  readonly summary?: string;
  /** Each acts once, as it becomes true. */
  readonly opens?: boolean;
  readonly shuts?: boolean;
  readonly children: ComponentChildren;
}

const SPEAK_FOR_THEMSELVES = ["name", "date", "rate", "method", "system"];
const SWITCHES = ["compare", "file_ratings", "system_approved", "dual"];

export function Fold({
  title = say("More options"),
  names = [],
  summary,
  opens,
  shuts,
  children,
}: Props) {
  const { values } = useContext(FormContext);
  const isWanted = Boolean(useProblem(names) || opens);
  const [isOpen, setOpen] = useState(isWanted);
  useLayoutEffect(() => {
    if (isWanted) setOpen(true);
  }, [isWanted]);
  useLayoutEffect(() => {
    if (shuts) setOpen(false);
  }, [shuts]);
  const inForce = names.flatMap((name) => {
    const value = values[name]?.trim();
    if (!value) return [];
    const text = choicesOf(name).find(([each]) => each === value)?.[1] ?? dateText(value);
    if (SWITCHES.includes(name)) return labelOf(name);
    return SPEAK_FOR_THEMSELVES.includes(name) ? text : `${labelOf(name)}: ${text}`;
  });
  const said = summary ?? inForce.join(" · ");
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title}
        {!isOpen && said && <small>{said}</small>}
      </summary>
      {isOpen && children}
    </details>
  );
}

import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { dateText, say } from "../../app/page.ts";
import { FormContext, labelOf, useProblem } from "./context.ts";
import { choicesOf } from "./fields.tsx";

interface Props {
  readonly title?: string;
  /** The fields inside. Their values are shown while the fold is shut, and a problem opens it. */
  readonly names?: readonly string[];
  readonly summary?: string;
  /** `opens` and `shuts` each act once, on becoming true. */
  readonly opens?: boolean;
  readonly shuts?: boolean;
  readonly children: ComponentChildren;
}

const SHOWN_WITHOUT_LABEL = ["name", "date", "rate", "method", "system"];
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
    return SHOWN_WITHOUT_LABEL.includes(name) ? text : `${labelOf(name)}: ${text}`;
  });
  const summaryText = summary ?? inForce.join(" · ");
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title}
        {!isOpen && summaryText && <small>{summaryText}</small>}
      </summary>
      {isOpen && children}
    </details>
  );
}

// The four views of a tournament's file, each with its own options.

import type { ComponentChildren } from "preact";
import { say } from "../../app/page.ts";
import { useOutcome } from "../../engine/outcome.ts";
import { Fold } from "../../parts/form/Fold.tsx";
import { Check, Field, Line, Select } from "../../parts/form/fields.tsx";
import { omit } from "../../state/record.ts";
import { correctionsFor } from "./Card.tsx";
import { argumentsOf, type Source, useEventRules } from "./source.ts";
import { type Tab, Tabs } from "./Tabs.tsx";

interface View extends Tab {
  readonly question: "report" | "event_checks" | "event_norms" | "event_prizes";
  readonly downloads: readonly string[];
  /** Whether the view can show a single player's card. */
  readonly hasCards?: boolean;
  readonly options?: () => ComponentChildren;
}

const TieBreaks = () => <Field name="tiebreaks" kind="text" hint="DE, BH/C1, BH, SB" />;

const STANDINGS: View = {
  name: "",
  question: "report",
  label: () => say("Standings"),
  downloads: ["xlsx", "csv", "html"],
  hasCards: true,
  options: () => (
    <Line>
      <TieBreaks />
      <Check name="all_figures" />
    </Line>
  ),
};

const VIEWS: readonly View[] = [
  STANDINGS,
  { name: "checks", question: "event_checks", label: () => say("Checks"), downloads: [] },
  {
    name: "norms",
    question: "event_norms",
    label: () => say("Norms"),
    downloads: ["html", "xlsx"],
    hasCards: true,
    options: () => (
      <Fold
        title={say("What the file may not show")}
        names={["title", "rounds", "host", "time_control", "exemption"]}
      >
        <Line>
          <Select name="title" blank={say("The highest possible")} />
          <Field name="rounds" kind="count" />
          <Field name="host" kind="federation" />
          <Field name="time_control" kind="text" hint="90+30" />
          <Select name="exemption" blank={say("As the file shows")} />
        </Line>
      </Fold>
    ),
  },
  {
    name: "prizes",
    question: "event_prizes",
    label: () => say("Prizes"),
    downloads: ["xlsx", "html"],
    options: () => (
      <Line>
        <Field name="prizes" kind="text" hint={say("top3, u2000, u12, 50+, women")} />
        <TieBreaks />
        <Check name="one_prize_each" />
      </Line>
    ),
  },
];

// These options change neither tab's count, so typing in them sends no request for the counts.
const UNCOUNTED = ["player", "k", "tiebreaks", "all_figures", "prizes", "one_prize_each"];

export const viewOf = ({ view }: Source) => VIEWS.find(({ name }) => name === view) ?? STANDINGS;

export function Views({ source, player }: { source: Source; player?: string }) {
  const [shown, { files }] = [viewOf(source), source];
  const args = omit(argumentsOf(source), UNCOUNTED);
  const request =
    files &&
    ({ question: "event_counts", args, files, corrections: correctionsFor(source) } as const);
  const { counts = {}, event } = useOutcome({ request, channel: "counts" }).reply ?? {};
  useEventRules(event);
  return (
    <Tabs
      label={say("The tournament's views")}
      tabs={VIEWS}
      shown={shown}
      counts={counts}
      turn={(view) => source.turn(view.name, view.hasCards ? player : undefined)}
    >
      {shown.options?.()}
    </Tabs>
  );
}

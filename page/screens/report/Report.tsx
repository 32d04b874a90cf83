import { useRef } from "preact/hooks";
import { say } from "../../app/page.ts";
import { useOutcome } from "../../engine/outcome.ts";
import { Fold } from "../../parts/form/Fold.tsx";
import {
  Check,
  Field,
  Line,
  READING_FIELDS,
  Select,
  SheetReading,
} from "../../parts/form/fields.tsx";
import { Screen } from "../../parts/frame/Screen.tsx";
import { filled } from "../../state/record.ts";
import { Card, correctionsFor } from "./Card.tsx";
import { FileChooser } from "./FileChooser.tsx";
import { argumentsOf, useSource } from "./source.ts";
import { Views, viewOf } from "./Views.tsx";

const MORE = [
  "k",
  "method",
  "unrated_rating",
  "tiebreak_rules",
  "event_kind",
  "event",
  "date",
  "rate",
];

export function Report() {
  const source = useSource();
  const view = viewOf(source);
  const args = { ...argumentsOf(source), ...filled({ player: source.opened }) };
  const request = source.files && {
    question: view.question,
    args,
    files: source.files,
    corrections: correctionsFor(source),
  };
  const outcome = useOutcome({ request });
  const { tiebreaks } = outcome.latest ?? {};
  const refused = outcome.problem?.row;
  // A card stays while a correction in it is refused, and so while that is being mended.
  const last = useRef(outcome.latest?.card);
  if (!outcome.latest?.error) last.current = outcome.latest?.card;
  const card = last.current;
  const number = view.hasCards
    ? (source.opened ?? (card ? `#${card.number}` : undefined))
    : undefined;
  return (
    <Screen
      outcome={outcome}
      layout="wide"
      example={source.isExample && say("An invented example: choose your file")}
      downloads={{ request, kinds: view.downloads }}
      form={{ ...source.form, derived: { tiebreaks } }}
      open={(player) => source.open(player, view.hasCards ? view.name : "")}
      title={view.label()}
      views={<Views source={source} player={number} />}
    >
      {source.opened ? null : (
        <>
          <FileChooser source={source} />
          {view.hasCards && (
            <Line>
              <Field name="player" kind="text" />
            </Line>
          )}
        </>
      )}
      {(number || refused) && (
        <Card source={source} card={card} refused={refused} hasK={!view.name} />
      )}
      <Fold names={[...MORE, "system_approved", ...READING_FIELDS]}>
        <Line>
          <Field name="k" kind="number" />
          <Select name="method" blank={say("As the file shows")} />
          <Field name="unrated_rating" />
          <Select name="tiebreak_rules" blank={say("As the file shows")} />
          <Select name="event_kind" blank={say("As the file shows")} />
          <Field name="event" kind="text" />
          <Field name="date" kind="date" />
          <Select name="rate" blank={say("As the file shows")} />
          <SheetReading />
          <Check name="system_approved" />
        </Line>
      </Fold>
    </Screen>
  );
}

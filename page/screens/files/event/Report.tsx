import { useRef } from "preact/hooks";
import { say } from "../../../app/page.ts";
import { Fold } from "../../../parts/form/Fold.tsx";
import {
  Check,
  Field,
  Line,
  READING_FIELDS,
  Select,
  SheetReading,
} from "../../../parts/form/fields.tsx";
import { Screen } from "../../../parts/frame/Screen.tsx";
import { Chooser, useFileAnswer } from "../parts.tsx";
import { useSource } from "../source.ts";
import { Card, correctionsFor } from "./Card.tsx";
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
  const source = useSource("example.trf");
  const view = viewOf(source);
  const { form, ...screen } = useFileAnswer(
    source,
    view.downloads,
    view.question,
    correctionsFor(source),
  );
  const [{ tiebreaks }, refused] = [screen.outcome.latest ?? {}, screen.outcome.problem?.row];
  // A card stays while a correction in it is refused, and so while that is being mended.
  const last = useRef(screen.outcome.latest?.card);
  if (!screen.outcome.latest?.error) last.current = screen.outcome.latest?.card;
  const card = last.current;
  const number = view.hasCards
    ? (source.opened ?? (card ? `#${card.number}` : undefined))
    : undefined;
  return (
    <Screen
      {...screen}
      form={{ ...form, derived: { tiebreaks } }}
      open={(player) => source.open(player, view.hasCards ? view.name : "")}
      title={view.label()}
      views={<Views source={source} player={number} />}
    >
      {source.opened ? null : (
        <>
          <Chooser
            source={source}
            hint={say(
              "TRF, PGN, a spreadsheet, or a saved page of chess-results, Vega, FIDE or US Chess. It never leaves this device.",
            )}
          />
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

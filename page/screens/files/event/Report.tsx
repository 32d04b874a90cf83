import { say } from "../../../app/page.ts";
import { Fold } from "../../../parts/form/Fold.tsx";
import {
  Check,
  Field,
  Line,
  Select,
  SHEET_READING,
  SheetReading,
} from "../../../parts/form/fields.tsx";
import { Screen } from "../../../parts/frame/Screen.tsx";
import { Chooser, useFileAnswer } from "../parts.tsx";
import { useSource } from "../source.ts";
import { Card, factsInForce } from "./Card.tsx";
import { Views, viewOf } from "./Views.tsx";

const MORE = ["k", "unrated_rating", "tiebreak_rules", "event_kind", "event", "date", "rate"];

export function Report() {
  const source = useSource("example.trf");
  const view = viewOf(source);
  const { form, ...screen } = useFileAnswer(source, view.downloads, view.question);
  const { card, known, tiebreaks } = screen.outcome.latest ?? {};
  const number = view.hasCards ? (source.opened ?? (card && `#${card.number}`)) : undefined;
  return (
    <Screen
      {...screen}
      form={{ ...form, derived: { ...factsInForce(number, known), tiebreaks } }}
      open={(player) => source.open(player, view.hasCards ? view.name : "")}
      title={view.label()}
      views={<Views source={source} player={number} />}
    >
      {source.opened ? null : (
        <>
          <Chooser
            source={source}
            hint={say(
              "TRF, PGN, a spreadsheet, or a saved page of chess-results, Vega or FIDE. It never leaves this device.",
            )}
          />
          {view.hasCards && (
            <Line>
              <Field name="player" kind="text" />
            </Line>
          )}
        </>
      )}
      {number && <Card source={source} number={number} name={card?.name ?? ""} hasK={!view.name} />}
      <Fold names={[...MORE, "system_approved", ...SHEET_READING]}>
        <Line>
          <Field name="k" kind="number" />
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

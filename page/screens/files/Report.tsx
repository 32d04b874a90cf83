import { say } from "../../app/page.ts";
import { Fold } from "../../parts/form/Fold.tsx";
import { Field, Line, Select, SHEET_READING, SheetReading } from "../../parts/form/fields.tsx";
import { Screen } from "../../parts/frame/Screen.tsx";
import { ReadingPanel } from "../../parts/importing/ReadingPanel.tsx";
import { read } from "../../parts/importing/reading.ts";
import { pick } from "../../state/record.ts";
import { BackToTable, Chooser, useFileAnswer } from "./parts.tsx";
import { useSource } from "./source.ts";

export function Report() {
  const source = useSource();
  const { form, ...screen } = useFileAnswer(source, ["xlsx", "csv", "html"]);
  const card = screen.outcome.latest?.card;
  const number = source.opened ?? (card && `#${card.number}`);
  const keep = (files: readonly File[]) =>
    read({ into: "season" }, files, {
      ...pick(form.values, [...SHEET_READING, "date", "rate"]),
      k: form.values[`k${number}`] || form.values.k,
      player: number,
    });
  return (
    <Screen {...screen} form={{ ...form, derived: { [`k${number}`]: `${card?.k ?? ""}` } }}>
      {source.opened ? null : (
        <>
          <Chooser
            source={source}
            hint={say(
              "TRF, PGN, a spreadsheet, or a saved page of chess-results, Vega or FIDE. It never leaves this device.",
            )}
          />
          <Line>
            <Field name="player" kind="text" />
          </Line>
        </>
      )}
      {number && (
        <>
          <BackToTable source={source} name={card?.name ?? ""} />
          <Line>
            <Field name={`k${number}`} kind="number" label={say("This player's K")} />
          </Line>
          {!source.isExample && (
            <button type="button" class="add" onClick={() => source.files && keep(source.files)}>
              + {say("Add these games to a season")}
            </button>
          )}
          <ReadingPanel />
        </>
      )}
      <Fold names={["k", "unrated_rating", "event", "date", "rate", ...SHEET_READING]}>
        <Line>
          <Field name="k" kind="number" />
          <Field name="unrated_rating" />
          <Field name="event" kind="text" />
          <Field name="date" kind="date" />
          <Select name="rate" blank={say("As the file shows")} />
          <SheetReading />
        </Line>
      </Fold>
    </Screen>
  );
}

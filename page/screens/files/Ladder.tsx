import { say } from "../../app/page.ts";
import { Fold } from "../../parts/form/Fold.tsx";
import {
  Check,
  Field,
  Line,
  Select,
  SHEET_READING,
  SheetReading,
} from "../../parts/form/fields.tsx";
import { Screen } from "../../parts/frame/Screen.tsx";
import { BackToTable, Chooser, useFileAnswer } from "./parts.tsx";
import { useSource } from "./source.ts";

const SETTINGS = ["system", "k", "start"];

export function Ladder() {
  const source = useSource("example.csv", SETTINGS);
  const screen = useFileAnswer(source, ["xlsx", "csv"]);
  const card = screen.outcome.latest?.card;
  return (
    <Screen {...screen}>
      {source.opened ? null : (
        <Chooser
          source={source}
          multiple
          hint={say(
            "A sheet with the two players, the result and perhaps the date; or PGN, or TRF. Choose a settings file along with it, if you have one. It never leaves this device.",
          )}
        />
      )}
      {(source.opened || card) && <BackToTable source={source} name={card?.name ?? ""} />}
      <Line>
        <Select name="system" usual="logistic" />
        {!source.opened && <Field name="player" kind="text" />}
      </Line>
      <Fold names={["k", "start", "as_of", ...SHEET_READING, "compare"]}>
        <Line>
          <Field name="k" kind="number" />
          <Field name="start" kind="number" hint="1500" />
          <Field name="as_of" kind="date" />
          <SheetReading />
          <Check name="compare" />
        </Line>
      </Fold>
    </Screen>
  );
}

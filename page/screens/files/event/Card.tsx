// One player of a tournament's file, and what the user knows better than the file.

import { say } from "../../../app/page.ts";
import { Fold } from "../../../parts/form/Fold.tsx";
import { choicesOf, Field, Line, Select, SHEET_READING } from "../../../parts/form/fields.tsx";
import { titles } from "../../../parts/games/titles.ts";
import { ReadingPanel } from "../../../parts/importing/ReadingPanel.tsx";
import { read } from "../../../parts/importing/reading.ts";
import { type Fields, pick } from "../../../state/record.ts";
import { BackToTable } from "../parts.tsx";
import type { Source } from "../source.ts";

const FOLDED = ["rating", "born", "federation", "sex", "title"];

/** Under the names of that player's fields. */
export const factsInForce = (number = "", known: Fields = {}): Fields =>
  Object.fromEntries(Object.entries(known).map(([fact, value]) => [fact + number, value]));

interface Props {
  readonly source: Source;
  readonly number: string;
  readonly name: string;
  /** A norm does not depend on it. */
  readonly hasK: boolean;
}

export function Card({ source, number, name, hasK }: Props) {
  const { values } = source.form;
  const asShown = say("As the file shows");
  const folded = FOLDED.map((fact) => fact + number);
  const keep = (files: readonly File[]) =>
    read({ into: "season" }, files, {
      ...pick(values, [...SHEET_READING, "date", "rate"]),
      k: values[`k${number}`] || values.k,
      player: number,
    });
  return (
    <>
      <BackToTable source={source} name={name} />
      {hasK && (
        <Line>
          <Field name={`k${number}`} kind="number" label={say("This player's K")} />
        </Line>
      )}
      <Fold
        title={say("Correct this player's facts")}
        names={folded}
        summary={Object.values(pick(values, folded)).join(" · ")}
      >
        <Line>
          <Field name={`rating${number}`} label={say("Rating")} />
          <Field name={`born${number}`} kind="year" label={say("Year of birth")} />
          <Field name={`federation${number}`} kind="federation" label={say("Federation")} />
          <Select
            name={`sex${number}`}
            label={say("Sex")}
            choices={choicesOf("sex")}
            blank={asShown}
          />
          <Select
            name={`title${number}`}
            label={say("Title")}
            choices={[...titles(), ["none", say("No title")]]}
            blank={asShown}
          />
        </Line>
      </Fold>
      {!source.isExample && (
        <button type="button" class="add" onClick={() => source.files && keep(source.files)}>
          + {say("Add these games to a season")}
        </button>
      )}
      <ReadingPanel />
    </>
  );
}

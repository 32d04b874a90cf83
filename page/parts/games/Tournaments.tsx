// The tournaments of a calculation that is in no season.

import { useContext, useMemo } from "preact/hooks";
import type { Calculator } from "../../app/calculator.ts";
import { notify } from "../../app/notices.ts";
import { say } from "../../app/page.ts";
import { inTournament, removeTournament, setFields } from "../../state/edits.ts";
import type { Step } from "../../state/history.ts";
import {
  type Calculation,
  type Edit,
  hasGames,
  newId,
  pick,
  type Tournament,
} from "../../state/record.ts";
import { FormContext, missingValue } from "../form/context.ts";
import { Field, Line, Select } from "../form/fields.tsx";
import { startImport } from "../importing/job.ts";
import type { Detail } from "./GameRow.tsx";
import { Games } from "./Games.tsx";

interface Props {
  readonly calculator: Calculator;
  readonly slot: string;
  readonly example?: Calculation;
  readonly detail?: Detail;
  readonly several?: boolean;
  readonly rated?: boolean;
}

const IN_FORCE = ["name", "date", "rate", "rating", "shown", "k"];

export const missingGames = (tournaments: readonly Tournament[]) =>
  tournaments.some(hasGames)
    ? undefined
    : missingValue("games", say("Add a game to see the answer."));

export function Tournaments({ calculator, slot, example, detail, several, rated }: Props) {
  const { anyScale } = useContext(FormContext);
  const isEmpty = !calculator.tournaments.length;
  const firstId = useMemo(newId, [isEmpty]);
  const tournaments = isEmpty ? [{ id: firstId, fields: {}, games: [] }] : calculator.tournaments;

  function remove(id: string) {
    calculator.edit(removeTournament(id));
    notify(say("Tournament removed."), true);
  }
  const drawn = tournaments.map((tournament, place) => {
    const { id, fields } = tournament;
    const edit = (change: Edit<Tournament>, step?: Step) =>
      calculator.edit(inTournament(id, change), step);
    const form = {
      values: fields,
      derived: { rating: fields.shown },
      place: { tournament: id },
      nested: true,
      anyScale,
      set: (name: string, value: string, step?: Step) => edit(setFields({ [name]: value }), step),
    };
    const name = say("Tournament {number}", { number: place + 1 });
    // A tournament's settings stay in sight, even if it is the only tournament left.
    const hasHeader = tournaments.length > 1 || Object.keys(pick(fields, IN_FORCE)).length > 0;
    const target = { into: "calculation", slot, open: id } as const;
    return (
      <fieldset key={id} class={hasHeader ? "event headed" : "event"} aria-label={name}>
        {hasHeader && (
          <FormContext.Provider value={form}>
            <Line>
              <Field name="name" kind="text" label={say("Tournament")} hint={name} />
              <Field name="date" kind="date" label={say("Start date")} />
              {rated && (
                <Field name="rating" label={say("Your rating then")} hint={say("the same")} />
              )}
              {rated && "k" in pick(fields, ["k"]) && <Field name="k" kind="number" label="K" />}
              {fields.rate && <Select name="rate" blank={say("Not given")} />}
            </Line>
          </FormContext.Provider>
        )}
        <Games
          tournament={tournament}
          example={example?.tournaments[0]?.games}
          detail={detail}
          edit={edit}
          onPaste={detail === "deviation" ? undefined : (text) => startImport(target, text)}
        />
        {!isEmpty && (
          <button type="button" class="link quiet" onClick={() => remove(id)}>
            {tournaments[1] ? say("Remove this tournament") : say("Remove all these games")}
          </button>
        )}
      </fieldset>
    );
  });
  const another = () => calculator.edit(inTournament(newId(), (each) => each));
  return (
    <>
      {drawn}
      {several && !isEmpty && (
        <p>
          <button type="button" class="link" onClick={another}>
            + {say("Add another tournament")}
          </button>
        </p>
      )}
    </>
  );
}

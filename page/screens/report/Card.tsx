// One player's card in the report, where the user can correct what the file says.

import { say } from "../../app/page.ts";
import { change, record } from "../../app/session.ts";
import type { PlayerCard } from "../../engine/types.ts";
import { type Form, FormContext } from "../../parts/form/context.ts";
import { Fold } from "../../parts/form/Fold.tsx";
import { choicesOf, Field, Line, Select, SHEET_READING } from "../../parts/form/fields.tsx";
import { titles } from "../../parts/games/titles.ts";
import { ImportPanel } from "../../parts/importing/ImportPanel.tsx";
import { startImport } from "../../parts/importing/job.ts";
import { setCorrection } from "../../state/edits.ts";
import { type Fields, PLAYER_FACTS, pick } from "../../state/record.ts";
import { isNational } from "../own-facts.tsx";
import type { Source } from "./source.ts";

/** Return the corrections that may apply. A correction with no event belongs to the saved paste. */
export const correctionsFor = ({ names, isExample }: Source) =>
  record.value.corrections.filter(({ fields }) => fields.event || !(names.length || isExample));

const BackToTable = ({ source, name }: { source: Source; name: string }) => (
  <p class="card-of">
    <button type="button" class="link" onClick={() => source.open()}>
      ← {say("Back to everyone")}
    </button>
    <b>{name}</b>
  </p>
);

interface Props {
  readonly source: Source;
  readonly card?: PlayerCard | null;
  /** The correction that the engine has refused, which is shown so that it can be mended. */
  readonly refused?: string;
  /** Whether to ask for K, which a norm does not depend on. */
  readonly hasK: boolean;
}

export function Card({ source, card, refused, hasK }: Props) {
  const [{ values }, number, asShown] = [source.form, `#${card?.number}`, say("As the file shows")];
  const cardId = `${card?.key.event} ${card?.key.name} ${card?.key.id}`;
  const row = correctionsFor(source).find(({ id }) => [refused, cardId, number].includes(id));
  const [id, fields]: [string, Fields] = [row?.id ?? cardId, row?.fields ?? {}];
  const form: Form = {
    values: fields,
    derived: card?.known,
    place: { row: id },
    nested: true,
    set: (name, value, step) => change(setCorrection(id, card?.key ?? {}, { [name]: value }), step),
  };
  const addToSeason = (files: readonly File[]) =>
    startImport({ into: "season" }, files, {
      ...pick(values, [...SHEET_READING, "date", "rate"]),
      k: fields.k || values.k,
      player: number,
    });
  if (!card && !row) return <BackToTable source={source} name="" />;
  return (
    <FormContext.Provider value={form}>
      <BackToTable source={source} name={card?.key.name ?? fields.name ?? ""} />
      {isNational({ method: card?.method }) || fields.floor || fields.games ? (
        <Line>
          <Field name="games" kind="count" label={say("Earlier games")} />
          <Field name="floor" label={say("Floor")} />
        </Line>
      ) : (
        (hasK || refused) && (
          <Line>
            <Field name="k" kind="number" label={say("This player's K")} />
          </Line>
        )
      )}
      <Fold
        title={say("Correct this player's facts")}
        names={PLAYER_FACTS}
        summary={Object.values(pick(fields, PLAYER_FACTS)).join(" · ")}
      >
        <Line>
          <Field name="rating" label={say("Rating")} />
          <Field name="born" kind="year" label={say("Year of birth")} />
          <Field name="federation" kind="federation" label={say("Federation")} />
          <Select name="sex" label={say("Sex")} choices={choicesOf("sex")} blank={asShown} />
          <Select
            name="title"
            label={say("Title")}
            choices={[...titles(), ["none", say("No title")]]}
            blank={asShown}
          />
        </Line>
      </Fold>
      {card && !source.isExample && (
        <button type="button" class="add" onClick={() => source.files && addToSeason(source.files)}>
          + {say("Add these games to a season")}
        </button>
      )}
      <ImportPanel />
    </FormContext.Provider>
  );
}

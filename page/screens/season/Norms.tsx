// The facts that a title needs about the player's norms, including norms from before the record.

import type { ComponentChildren } from "preact";
import { notify } from "../../app/notices.ts";
import { say } from "../../app/page.ts";
import { changePlayer, player } from "../../app/session.ts";
import { type Form, FormContext } from "../../parts/form/context.ts";
import { Fold } from "../../parts/form/Fold.tsx";
import { Field, Line, Select } from "../../parts/form/fields.tsx";
import { inTournament, removeRow, setFields, setRow } from "../../state/edits.ts";
import { newId, type Row } from "../../state/record.ts";
import { titleOf } from "../tournament/parts.tsx";

const YesOrNo = ({ name, label }: { name: string; label: string }) => (
  <Select
    name={name}
    label={label}
    blank={say("Not given")}
    choices={[
      ["yes", say("Yes")],
      ["no", say("No")],
    ]}
  />
);

const Norm = (props: { name: string; form: Form; children?: ComponentChildren }) => (
  <FormContext.Provider value={{ ...props.form, nested: true }}>
    <fieldset class="norm">
      <legend>{props.name}</legend>
      <Line>
        {props.children}
        <YesOrNo name="listed_event" label={say("A listed event")} />
        <YesOrNo name="single_days" label={say("Three days of one round")} />
      </Line>
    </fieldset>
  </FormContext.Provider>
);

function EarlierNorm({ id, fields }: Row) {
  const set: Form["set"] = (name, value, step) =>
    changePlayer(setRow("norms", id, { [name]: value }), step);
  function remove({ detail: taps }: MouseEvent) {
    if (taps > 1) return; // The next norm has moved under the finger.
    changePlayer(removeRow("norms", id));
    notify(say("Removed."), true);
  }
  return (
    <>
      <Norm name={say("An earlier norm")} form={{ values: fields, place: { row: id }, set }}>
        <Select name="title" blank={say("Not given")} />
        <Field name="worth" kind="count" label={say("Games that it is worth")} />
        <Field name="date" kind="date" />
        <Field name="name" kind="text" label={say("Tournament")} />
        <YesOrNo name="exempt" label={say("With an exemption")} />
        <YesOrNo name="eight_games" label={say("Of eight games")} />
      </Norm>
      <p>
        <button type="button" class="link quiet" onClick={remove}>
          {say("Remove this norm")}
        </button>
      </p>
    </>
  );
}

const addNorm = () => changePlayer(setRow("norms", newId(), {}));

/** List the player's norms. `made` has the ids of the season's tournaments that are norms. */
export function Norms({ made = [] }: { made?: readonly string[] }) {
  const { norms = [], tournaments } = player.value;
  const events = tournaments.filter(({ id }) => made.includes(id));
  const count = events.length + norms.length;
  return (
    <Fold title={say("Norms for a title")} summary={count ? `${count}` : ""}>
      <p class="hint">
        {say(
          "A listed event is one of the kinds that FIDE asks for, such as a national final or a large Swiss.",
        )}
      </p>
      {events.map((each) => (
        <Norm
          key={each.id}
          name={titleOf(each)}
          form={{
            values: each.fields,
            place: { tournament: each.id },
            set: (name, value) => changePlayer(inTournament(each.id, setFields({ [name]: value }))),
          }}
        />
      ))}
      {norms.map((each) => (
        <EarlierNorm key={each.id} {...each} />
      ))}
      <button type="button" class="add" onClick={addNorm}>
        + {say("Add an earlier norm")}
      </button>
    </Fold>
  );
}

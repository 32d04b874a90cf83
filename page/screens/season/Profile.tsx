import { useContext } from "preact/hooks";
import { notify } from "../../app/notices.ts";
import { say } from "../../app/page.ts";
import { change, nameOf, player, record } from "../../app/session.ts";
import { FormContext } from "../../parts/form/context.ts";
import { Fold } from "../../parts/form/Fold.tsx";
import { Field, KFacts, Line, Select } from "../../parts/form/fields.tsx";
import { titles } from "../../parts/games/titles.ts";
import { removePlayer } from "../../state/edits.ts";
import { K_FACTS } from "../../state/record.ts";

const PERSON = ["name", "fide_id", "federation", "sex", "title", "aliases"];

export function Profile({ isBegun }: { isBegun: boolean }) {
  const { values } = useContext(FormContext);
  function remove() {
    const name = nameOf(player.value);
    change(removePlayer(player.value.id));
    notify(say("{name} is removed.", { name }), true);
  }
  const names = [...(isBegun ? ["rating", "k"] : []), ...K_FACTS, "month", "as_of"];
  const hasValues = names.some((name) => name !== "month" && values[name]);
  return (
    <>
      <Fold
        title={isBegun ? say("Starting rating and K") : say("Which K is mine?")}
        names={names}
        summary={hasValues ? undefined : ""}
      >
        <Line>
          <Field name="month" kind="month" hint={say("YYYY-MM")} />
          {isBegun && <Field name="rating" />}
          {isBegun && <Field name="k" kind="number" />}
        </Line>
        <Line>
          <KFacts />
        </Line>
        <Line>
          <Field name="as_of" kind="date" />
        </Line>
      </Fold>
      <Fold title={say("About the player")} names={PERSON} summary={values.name ?? ""}>
        <Line>
          <Field name="name" kind="text" label={say("Name, as in tournament files")} />
          <Field name="fide_id" kind="count" label={say("FIDE id")} />
          <Field name="federation" kind="federation" hint="ESP" />
          <Select name="sex" blank={say("Not given")} />
          <Select
            name="title"
            label={say("Title held")}
            choices={titles()}
            blank={say("No title")}
          />
          <Field name="aliases" kind="text" label={say("Other names, with ; between them")} />
        </Line>
        {record.value.players[1] && (
          <p>
            <button type="button" class="link quiet" onClick={remove}>
              {say("Remove this player")}
            </button>
          </p>
        )}
      </Fold>
    </>
  );
}

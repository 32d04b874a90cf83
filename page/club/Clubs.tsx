// The list of the clubs on this device, and the form that starts a new club.

import { Field, go, record, say, useState } from "#page";
import { filled, newId, omit } from "../state/record.ts";
import { newClub } from "./changes.ts";
import { Frame } from "./Frame.tsx";
import { handOver, takeHandover } from "./Import.tsx";
import { openClub, titleOf, useActions, useDraft, viewAddress } from "./session.ts";

export function Clubs() {
  const { clubs } = record.value;
  const [club] = useState(() => newClub(newId()));
  const actions = useActions(club);
  const [{ fields: linked }] = useState(takeHandover);
  const { form, values } = useDraft(linked, actions.clear);
  const fields = filled(omit(values, ["names"]));

  async function start() {
    const reply = await actions.run("club_join", { names: values.names });
    if (reply && actions.commit({ ...reply.change, fields })) openClub(club.id);
  }
  function fromFile() {
    handOver({ fields });
    go(viewAddress("new"));
  }
  return (
    <Frame form={form} problem={actions.problem}>
      {clubs.length > 0 && (
        <>
          <h2>{say("My clubs")}</h2>
          <div class="rows">
            {clubs.map((each) => (
              <button key={each.id} type="button" onClick={() => openClub(each.id)}>
                <b>{titleOf(each)}</b>{" "}
                <small>{say("Results: {count}", { count: each.results.length })}</small>
              </button>
            ))}
          </div>
        </>
      )}
      <h2>{clubs.length ? say("Start another club") : say("Start your club")}</h2>
      <Field name="title" label={say("The club's name")} kind="text" />
      <Field
        name="names"
        label={say("Members, one on each line")}
        kind="lines"
        hint={"Ana\nLuis=1650"}
      />
      <button type="button" class="main" onClick={start}>
        {say("Start the club")}
      </button>
      <p class="links">
        <button type="button" class="link" onClick={fromFile}>
          {say("Start from a file or a paste")}
        </button>
      </p>
      <p class="hint">{say("It is kept on this device, with no account.")}</p>
    </Frame>
  );
}

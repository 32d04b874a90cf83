// A ladder's players: their likely aliases to confirm, and their starting ratings and other names.

import { useContext, useId, useRef, useState } from "preact/hooks";
import { notify } from "../../../app/notices.ts";
import { say } from "../../../app/page.ts";
import type { Member } from "../../../engine/protocol.ts";
import { FormContext } from "../../../parts/form/context.ts";
import { Field, Line } from "../../../parts/form/fields.tsx";
import { forgetting, keptNames, toldApart, withAliases } from "../../../state/members.ts";
import { type Fields, filled } from "../../../state/record.ts";
import type { Source } from "../source.ts";

const MOST_SHOWN = 60;
const FEW = 12;

const bare = (name: string) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function Members({ source, members }: { source: Source; members?: readonly Member[] }) {
  const [form, id] = [useContext(FormContext), useId()];
  const [sought, seek] = useState("");
  // The list outlasts a mistake, so that its field is still there to be corrected.
  const last = useRef<readonly Member[]>([]);
  last.current = members ?? last.current;
  const found = source.isExample ? [] : last.current;
  const others = keptNames(form.values).filter((name) => !found.some((m) => m.name === name));
  const everyone = [
    ...found,
    ...others.map((name) => ({ name, games: 0, known: {}, fitting: [] })),
  ];
  const fitting = everyone.filter(({ name }) => bare(name).includes(bare(sought.trim())));
  return (
    <div class="members">
      <p class="hint">
        {source.isExample
          ? say("Choose your results to give their players starting ratings and other names.")
          : say("What you write is kept on this device for the next results. Put ; between names.")}
      </p>
      <Doubts source={source} doubtful={found.filter((each) => each.fitting.length)} />
      {everyone.length > FEW && (
        <div class="field">
          <label for={id}>{say("Find a player")}</label>
          <input
            id={id}
            type="search"
            value={sought}
            onInput={(e) => seek(e.currentTarget.value)}
          />
        </div>
      )}
      {fitting.slice(0, MOST_SHOWN).map((member) => (
        <Row key={member.name} source={source} member={member} />
      ))}
      {fitting.length > MOST_SHOWN && (
        <p class="hint">
          {say("{count} more are not shown. Find them by name.", {
            count: fitting.length - MOST_SHOWN,
          })}
        </p>
      )}
    </div>
  );
}

function Doubts({ source, doubtful }: { source: Source; doubtful: readonly Member[] }) {
  const { values } = source.form;
  const clear = doubtful.filter(({ fitting }) => fitting.length === 1);
  const accept = (pairs: (readonly [string, string])[]) => source.keep(withAliases(values, pairs));
  if (!doubtful.length) return null;
  return (
    <div class="doubts understood">
      <h2>{say("Are these the same person?")}</h2>
      {doubtful.slice(0, MOST_SHOWN).map(({ name, fitting }) => (
        <fieldset key={name}>
          <legend>{name}</legend>
          {fitting.map((owner) => (
            <button key={owner} type="button" onClick={() => accept([[name, owner]])}>
              {say("Is {name}", { name: owner })}
            </button>
          ))}
          <button type="button" onClick={() => source.keep(toldApart([name, ...fitting]))}>
            {say("Is someone else")}
          </button>
        </fieldset>
      ))}
      {clear.length > 1 && (
        <button
          type="button"
          onClick={() => accept(clear.map(({ name, fitting: [owner = ""] }) => [name, owner]))}
        >
          {say("Accept the {count} that fit one player", { count: clear.length })}
        </button>
      )}
    </div>
  );
}

function Row({ source, member: { name, games, known } }: { source: Source; member: Member }) {
  const form = useContext(FormContext);
  const own = (fact: string) => `${fact}#${name}`;
  const labels: Fields = {
    games: say("Earlier games"),
    k: "K",
    born: say("Born"),
    peak: say("Highest rating"),
    deviation: say("Deviation"),
    volatility: say("Volatility"),
  };
  const facts = Object.entries(labels).flatMap(([fact, label]) => {
    const value = form.values[own(fact)] || known[fact];
    return value ? `${label}: ${value}` : [];
  });
  const forgotten = forgetting(filled(form.values), name);
  function forget() {
    source.keep(forgotten);
    notify(say("What was kept for {name} is cleared.", { name }), true);
  }
  const derived = { [own("rating")]: known.rating, [own("aliases")]: known.aliases };
  return (
    <FormContext.Provider value={{ ...form, derived }}>
      <fieldset>
        <legend>
          <b>{name}</b> {[`${say("Games")}: ${games}`, ...facts].join(" · ")}
        </legend>
        <Line>
          <Field name={own("rating")} label={say("Starting rating")} kind="number" />
          <Field name={own("aliases")} label={say("Other names")} kind="text" />
          <button
            type="button"
            class="link"
            disabled={!Object.keys(forgotten).length}
            onClick={forget}
          >
            {say("Clear")}
          </button>
        </Line>
      </fieldset>
    </FormContext.Provider>
  );
}

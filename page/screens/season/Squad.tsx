import { useState } from "preact/hooks";
import { go } from "../../app/navigation.ts";
import { notify } from "../../app/notices.ts";
import { say, thisMonth } from "../../app/page.ts";
import { addressOf } from "../../app/route.ts";
import { change, isSameName, prefer, record, withUniqueName } from "../../app/session.ts";
import { useOutcome } from "../../engine/outcome.ts";
import { type Form, FormContext, missingValue } from "../../parts/form/context.ts";
import { Fold } from "../../parts/form/Fold.tsx";
import { Field, Line, Select } from "../../parts/form/fields.tsx";
import { Backup } from "../../parts/frame/Backup.tsx";
import { Screen } from "../../parts/frame/Screen.tsx";
import { Importer } from "../../parts/importing/Importer.tsx";
import { isUnused, putPlayers } from "../../state/imports.ts";
import {
  byRecency,
  type Fields,
  filled,
  newId,
  newPlayer,
  overTheBoard,
  pick,
} from "../../state/record.ts";

function openSeason(id: string): void {
  prefer({ player: id });
  go(addressOf("season"));
}

function NewPlayer() {
  const [values, setValues] = useState<Fields>({});
  const form: Form = {
    values,
    nested: true,
    set: (name, value) => setValues({ ...values, [name]: value }),
  };
  function add() {
    const { rating, ...person } = filled(values);
    const { name = "" } = person;
    if (record.value.players.some(({ fields }) => isSameName(fields.name ?? "", name)))
      return notify(
        say("{name} is in the squad already. For a namesake, write more of the name.", { name }),
      );
    const statuses = rating ? [{ id: "standard", fields: { rating, month: thisMonth() } }] : [];
    change(putPlayers([{ ...newPlayer(newId(), person), statuses }]));
    notify(say("{name} is in the squad.", { name }), true);
    setValues({});
  }
  return (
    <FormContext.Provider value={form}>
      <Line>
        <Field name="name" kind="text" label={say("Name, as in tournament files")} />
        <Field name="rating" label={say("Rating")} hint={say("optional")} />
        <Field name="born" kind="year" hint={say("optional")} />
      </Line>
      <button type="button" class="add" disabled={!pick(values, ["name"]).name} onClick={add}>
        + {say("Add this player")}
      </button>
    </FormContext.Provider>
  );
}

export function Squad() {
  const players = record.value.players.filter((each) => !isUnused(each)).map(withUniqueName);
  const missing = players.length
    ? undefined
    : missingValue("", say("Add your players. A tournament's file then updates all who played."));
  const [args, setArgs] = useState<Fields>({});
  const played = byRecency(players.flatMap(overTheBoard)).map(({ fields }) => fields.name?.trim());
  const events = [...new Set(played)].flatMap((name) => (name ? [[name, name] as const] : []));
  const request = missing ? undefined : ({ question: "my_squad", args, players } as const);
  const outcome = useOutcome({ request, missing });
  return (
    <Screen
      form={{ values: args, set: (name, value) => setArgs({ ...args, [name]: value }) }}
      outcome={outcome}
      layout="wide"
      title={say("Players: {count}. Choose a name to see their season.", { count: players.length })}
      below={players.length > 0 && <Backup />}
      open={openSeason}
      downloads={{ request, kinds: ["xlsx", "html"] }}
    >
      <Fold title={say("Add a player")} opens={!players[1]}>
        <NewPlayer />
      </Fold>
      <Importer target={{ into: "squad" }} />
      {played.length > 0 && (
        <Line>
          <Select name="event" label={say("In one tournament")} blank="–" choices={events} />
          <Field name="since" kind="date" label={say("Or since")} />
        </Line>
      )}
    </Screen>
  );
}

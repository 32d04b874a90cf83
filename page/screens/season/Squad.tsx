import { useState } from "preact/hooks";
import { go } from "../../app/navigation.ts";
import { notify } from "../../app/notices.ts";
import { say, thisMonth } from "../../app/page.ts";
import { addressOf } from "../../app/route.ts";
import { change, named, prefer, record } from "../../app/session.ts";
import { useOutcome } from "../../engine/outcome.ts";
import { type Form, FormContext, lacking } from "../../parts/form/context.ts";
import { Fold } from "../../parts/form/Fold.tsx";
import { Field, Line } from "../../parts/form/fields.tsx";
import { Backup } from "../../parts/frame/Backup.tsx";
import { Screen } from "../../parts/frame/Screen.tsx";
import { Importer } from "../../parts/importing/Importer.tsx";
import { isUnused, joinPlayers } from "../../state/imports.ts";
import { type Fields, filled, newId, newPlayer, pick } from "../../state/record.ts";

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
    const ratings = rating ? { standard: { rating, month: thisMonth() } } : {};
    change(joinPlayers([{ ...newPlayer(newId(), person), ratings }], { replace: false }));
    notify(say("{name} is in the squad.", { name: person.name ?? "" }), true);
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
  const players = record.value.players.filter((each) => !isUnused(each)).map(named);
  const missing = players.length
    ? undefined
    : lacking("", say("Add your players. A tournament's file then updates all who played."));
  const request = missing ? undefined : { question: "my_squad", args: {}, players };
  const outcome = useOutcome({ request, missing });
  return (
    <Screen
      form={{ values: {}, set() {} }}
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
    </Screen>
  );
}

// What became of a paste or a file, or what has to be asked about it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { type Choices, dateText, say } from "../../app/page.ts";
import { route } from "../../app/route.ts";
import { nameOf, player } from "../../app/session.ts";
import { engine } from "../../engine/client.ts";
import { gamesOf } from "../../state/record.ts";
import { FormContext, ProblemContext } from "../form/context.ts";
import { Fold } from "../form/Fold.tsx";
import { Line, Select, SHEET_READING, SheetReading } from "../form/fields.tsx";
import { type Action, Banner } from "../frame/Banner.tsx";
import {
  add,
  addAsNewPlayer,
  cancel,
  conflictsOf,
  proceed,
  type Reading,
  readAgain,
  reading,
} from "./reading.ts";

const cancelling = (now: Reading): Action => [say("Cancel"), () => cancel(now)];

function Whose({ now }: { now: Reading }) {
  const name = now.found?.[0]?.fields.name ?? "?";
  const isNamed = Boolean(player.value.fields.name);
  const same = isNamed ? say("It is {name}", { name: nameOf(player.value) }) : say("That is me");
  const actions: Action[] = [
    [same, () => proceed(now)],
    [say("Add as another player"), () => addAsNewPlayer(now)],
  ];
  return (
    <Banner actions={[...actions, cancelling(now)]}>
      {say("These games are of {name}.", { name })}
    </Banner>
  );
}

function Replace({ now }: { now: Reading }) {
  const { tournaments, lists } = conflictsOf(now);
  const actions: Action[] = [
    [say("Replace"), () => add(now, true)],
    [tournaments.length ? say("Keep both") : say("Keep mine"), () => add(now, false)],
  ];
  return (
    <Banner actions={[...actions, cancelling(now)]}>
      {tournaments.map(({ own, proposal }) => (
        <p key={proposal.id}>
          {say("{name} seems to be here already. Games here: {own}; in what you gave: {given}.", {
            name: own.fields.name || proposal.fields.name || say("This tournament"),
            own: gamesOf(own).length,
            given: proposal.games.length,
          })}
        </p>
      ))}
      {lists.length > 0 && (
        <p>
          {say("It has other ratings than yours for: {months}.", {
            months: lists.map(({ fields }) => dateText(fields.month)).join(", "),
          })}
        </p>
      )}
    </Banner>
  );
}

export function ReadingPanel() {
  const now = reading.value?.visit === route.value.visit ? reading.value : undefined;
  const panel = useRef<HTMLDivElement>(null);
  const isAsking = now && !["reading", "added"].includes(now.stage);
  useLayoutEffect(() => {
    if (isAsking) panel.current?.scrollIntoView({ block: "nearest" });
  }, [isAsking, now?.stage]);
  if (!now) return <div class="reading" role="status" />;
  const { stage, reply, target, args } = now;
  const form = {
    values: args,
    set: (name: string, value: string) => readAgain(now, { [name]: value }),
  };
  const everyone: Choices = reply?.choices?.map((name) => [name, name]) ?? [];
  const isOption = SHEET_READING.includes(reply?.error?.field ?? "");
  return (
    <div class="reading" role="status" ref={panel}>
      <FormContext.Provider value={form}>
        <ProblemContext.Provider value={reply?.error}>
          {stage === "reading" && (
            <p class="understood">
              {engine.value === "ready" ? say("Reading…") : say("Loading the full calculator…")}
            </p>
          )}
          {stage === "failed" && !isOption && <p class="problem">{reply?.error?.text}</p>}
          {stage === "who" && (
            <Line>
              <Select
                name="player"
                label={
                  target.into === "squad"
                    ? say("None of your players is in it. Add one?")
                    : say("Whose games do you want?")
                }
                blank={say("Choose a name")}
                choices={everyone}
              />
            </Line>
          )}
          {stage === "whose" && <Whose now={now} />}
          {stage === "replace" && <Replace now={now} />}
          {stage === "added" && (
            <ul class="understood">
              {[now.summary, ...(reply?.notes ?? [])].filter(Boolean).map((text) => (
                <li key={text}>{text}</li>
              ))}
            </ul>
          )}
          {!reply?.bare && (
            <Fold title={say("Read it another way")} names={SHEET_READING}>
              <Line>
                <SheetReading />
              </Line>
            </Fold>
          )}
        </ProblemContext.Provider>
      </FormContext.Provider>
    </div>
  );
}

// Who is here, and who plays whom. It outlasts a reload, since a phone closes idle tabs.

import { Fold, prefer, preferences, Select, say, useState } from "#page";
import type { Paired, Pairing } from "../engine/types.ts";
import type { Club } from "../state/record.ts";
import { resultId } from "./changes.ts";
import { Changes, type Recorded, sidesOf, Winners } from "./Entry.tsx";
import { Frame, Settling } from "./Frame.tsx";
import { useActions, useClub, viewAt } from "./keeping.ts";
import { Names } from "./Names.tsx";

interface Night extends Partial<Paired> {
  readonly club: string;
  /** When it was last changed. */
  readonly at: number;
  readonly present: readonly string[];
  readonly side_size?: string;
  /** By pairing, with the saved result. */
  readonly played?: Readonly<Partial<Record<number, Recorded & { readonly row: string }>>>;
}

const LONGEST_NIGHT = 12 * 3600 * 1000;
const SIZES = [1, 2, 3, 4, 5, 6, 7, 11];

function nightOf({ id }: Club): Night {
  const kept = preferences.value.tonight as Night | undefined;
  const isOn = kept?.club === id && Date.now() - kept.at < LONGEST_NIGHT;
  return isOn ? kept : { club: id, at: 0, present: [] };
}

export function Tonight({ club }: { club: Club }) {
  const [outcome, actions] = [useClub("club_members", club), useActions(club)];
  const { members, last = {} } = outcome.latest ?? {};
  const night = nightOf(club);
  const set = (change: Partial<Night>) =>
    prefer({ tonight: { ...nightOf(club), ...change, at: Date.now() } });
  const { pairings = [], resting = [] } = night;
  const present = night.present.filter((name) => members?.some((each) => each.name === name));
  const side_size = night.side_size ?? `${sidesOf(last)[0]?.split("\n").length ?? 1}`;
  const missing = 2 * Number(side_size) - present.length;
  const [round, setRound] = useState(0);

  function toggle(name: string) {
    const others = night.present.filter((each) => each !== name);
    set({ present: present.includes(name) ? others : [...others, name] });
  }
  async function pair() {
    const reply = await actions.run("club_pairings", { present: present.join("\n"), side_size });
    if (!reply) return;
    set({ ...reply, side_size, played: {} });
    setRound(round + 1);
    scrollTo(0, 0);
  }
  async function record(at: number, args: Record<string, string>) {
    const { change, ...recorded } = (await actions.apply("club_record", args)) ?? {};
    const row = change?.results?.[0];
    if (row) set({ played: { ...nightOf(club).played, [at]: { ...recorded, row } } });
  }
  const form = {
    values: { side_size },
    set: (_: string, size: string) => set({ side_size: size }),
  };
  if (!members) return <Frame {...{ club, outcome }} />;
  const who = (
    <>
      <p class="links">
        <span>{say("Here: {count}", { count: present.length })}</span>
        <button
          type="button"
          class="link"
          onClick={() => set({ present: present.length ? [] : members.map(({ name }) => name) })}
        >
          {present.length ? say("Untick everyone") : say("Tick everyone")}
        </button>
      </p>
      <Names chosen={present} {...{ members, toggle, actions }} />
      <Select
        name="side_size"
        label={say("Players in each side")}
        choices={SIZES.map((size) => [`${size}`, `${size}`])}
      />
    </>
  );
  return (
    <Frame {...{ club, form }} problem={actions.problem}>
      {pairings.length ? (
        <>
          <p class="hint">
            {say(
              "Tap the winner. Each side shows its chance, and the points for a win and a loss.",
            )}
          </p>
          <Settling key={round}>
            {pairings.map((pairing, at) => (
              <Match
                key={at}
                {...{ club, pairing }}
                played={night.played?.[at]}
                hasScore={Boolean(last.score)}
                record={(args) => record(at, args)}
              />
            ))}
          </Settling>
          {resting.length > 0 && <p>{say("Resting: {names}", { names: resting.join(", ") })}</p>}
          <Fold title={say("Who is here")}>{who}</Fold>
        </>
      ) : (
        <>
          <h2>{say("Who is here")}</h2>
          {who}
        </>
      )}
      <div class={pairings.length ? undefined : "decision verdict"}>
        {missing > 0 ? (
          <p>{say("Tick {count} more.", { count: missing })}</p>
        ) : (
          <button type="button" class="main" onClick={pair}>
            {pairings.length ? say("Pair the next round") : say("Make the pairings")}
          </button>
        )}
      </div>
    </Frame>
  );
}

interface MatchProps {
  readonly club: Club;
  readonly pairing: Pairing;
  readonly played?: Recorded & { readonly row: string };
  readonly hasScore: boolean;
  readonly record: (args: Record<string, string>) => void;
}

function Match({ club, pairing: { sides, favourite }, played, hasScore, record }: MatchProps) {
  const [score, setScore] = useState("");
  const id = played && resultId(played.row);
  const row = id && club.results.findLast((each) => resultId(each) === id);
  // One that was undone or removed is to be played again, and a corrected one has other figures.
  if (played && row) {
    const text = sides.map(({ players }) => players.join(" / ")).join(" – ");
    return (
      <div class="pairing" role="status">
        <Changes recorded={row === played.row ? played : { text, counts: true }}>
          <a href={viewAt("result", id)}>{say("Correct it")}</a>
        </Changes>
      </div>
    );
  }
  const lineup = sides.map(({ players }) => players.join("\n")).join("\t");
  return (
    <div class="pairing">
      <Winners record={(places) => record({ sides: lineup, places, score })}>
        {sides.map(({ players, chance, stakes }, at) => (
          <>
            <b>{players.join(" / ")}</b> {at === favourite && <small>{say("Favourite")} </small>}
            <small>{chance}</small> <small>{stakes}</small>
          </>
        ))}
      </Winners>
      {hasScore && (
        <input
          type="text"
          aria-label={say("Scoreline")}
          placeholder={say("The score, before you tap")}
          value={score}
          onInput={({ currentTarget }) => setScore(currentTarget.value)}
        />
      )}
    </div>
  );
}

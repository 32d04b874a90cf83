// A club night's attendance and pairings. They survive a reload, since a phone closes idle tabs.

import { Fold, prefer, preferences, Select, say, today, useState } from "#page";
import type { Pairing, PairingReply } from "../engine/types.ts";
import type { Club } from "../state/record.ts";
import { resultId } from "./changes.ts";
import { Changes, type RecordedResult, sidesOf, Winners } from "./Entry.tsx";
import { DoubleTapGuard, Frame } from "./Frame.tsx";
import { MemberPicker } from "./MemberPicker.tsx";
import { byName } from "./Members.tsx";
import { useActions, useClubOutcome, viewAddress } from "./session.ts";

interface Night extends Partial<PairingReply> {
  /** The time of the last change, in milliseconds. */
  readonly at: number;
  readonly present: readonly string[];
  readonly side_size?: string;
  /** The day of the pairings, and the ids of that day's results from before the pairings. */
  readonly day?: string;
  readonly earlier?: readonly string[];
  /** The results entered here, by the pairing's index. `row` is the result as it was saved. */
  readonly played?: Readonly<Partial<Record<number, RecordedResult & { readonly row: string }>>>;
}

const LONGEST_NIGHT = 12 * 3600 * 1000;
const SIZES = [1, 2, 3, 4, 5, 6, 7, 11];

const MOST_IN_A_NIGHT = "500"; // results

function nightOf({ id }: Club): Night {
  const saved = preferences.value.tonight?.[id] as Night | undefined;
  return saved && Date.now() - saved.at < LONGEST_NIGHT ? saved : { at: 0, present: [] };
}

const lineupOf = ({ sides }: Pairing) => sides.map(({ players }) => players.join("\n")).join("\t");
const playersIn = (lineup = "") => `${lineup.split(/[\t\n]/).sort()}`;

export function Tonight({ club }: { club: Club }) {
  const [outcome, actions] = [useClubOutcome("club_members", club), useActions(club)];
  const { members, last = {} } = outcome.latest ?? {};
  const results = useClubOutcome("club_results", club, { count: MOST_IN_A_NIGHT }).latest?.results;
  const night = nightOf(club);
  function set(change: Partial<Night>) {
    const updated = { ...nightOf(club), ...change, at: Date.now() };
    prefer({ tonight: { ...preferences.value.tonight, [club.id]: updated } });
  }
  const { pairings = [], resting = [] } = night;
  const present = night.present.filter((name) => members?.some((each) => each.name === name));
  const side_size = night.side_size ?? `${sidesOf(last)[0]?.split("\n").length ?? 1}`;
  const missing = 2 * Number(side_size) - present.length;
  const [round, setRound] = useState(0);

  function toggle(name: string) {
    const others = night.present.filter((each) => each !== name);
    set({ present: present.includes(name) ? others : [...others, name] });
  }
  const resultsSince = (day = today()) =>
    results?.filter(({ fields }) => fields.places && (fields.date ?? "") >= day) ?? [];
  /** Find a pairing's result, which may have been corrected, removed or added in another view. */
  function resultOf(pairing: Pairing, at: number): (RecordedResult & { id: string }) | undefined {
    const tapped = night.played?.[at];
    const id = tapped && resultId(tapped.row);
    if (id && club.results.includes(tapped.row)) return { ...tapped, id };
    const later = resultsSince(night.day).filter((each) => !night.earlier?.includes(each.id));
    const found = later.find(
      (each) => each.id === id || playersIn(each.fields.sides) === playersIn(lineupOf(pairing)),
    );
    return found && { ...found, counts: true };
  }
  async function pair() {
    const isOpen = pairings.some((each, at) => !resultOf(each, at));
    if (isOpen && !confirm(say("Some pairings have no result yet. Pair again all the same?")))
      return;
    const reply = await actions.run("club_pairings", { present: present.join("\n"), side_size });
    if (!reply) return;
    set({
      ...reply,
      side_size,
      played: {},
      day: today(),
      earlier: resultsSince().map(({ id }) => id),
    });
    setRound(round + 1);
    scrollTo(0, 0);
  }
  async function record(at: number, args: Record<string, string>) {
    const { change, ...recorded } = (await actions.addResult(args)) ?? {};
    const row = change?.results?.[0];
    if (row) set({ played: { ...nightOf(club).played, [at]: { ...recorded, row } } });
  }
  const form = {
    values: { side_size },
    set: (_: string, size: string) => set({ side_size: size }),
  };
  if (!members || !results) return <Frame {...{ club, outcome }} />;
  const attendance = (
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
      <MemberPicker members={byName(members)} chosen={present} {...{ toggle, actions }} />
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
          <DoubleTapGuard key={round}>
            {pairings.map((pairing, at) => (
              <Match
                key={at}
                pairing={pairing}
                played={resultOf(pairing, at)}
                hasScore={Boolean(last.score)}
                record={(args) => record(at, args)}
              />
            ))}
          </DoubleTapGuard>
          {resting.length > 0 && (
            <p>{`${resting[1] ? say("They rest") : say("Rests")}: ${resting.join(", ")}`}</p>
          )}
          <Fold title={say("Who is here")}>{attendance}</Fold>
        </>
      ) : (
        <>
          <h2>{say("Who is here")}</h2>
          {attendance}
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
  readonly pairing: Pairing;
  readonly played?: RecordedResult & { readonly id: string };
  readonly hasScore: boolean;
  readonly record: (args: Record<string, string>) => void;
}

function Match({ pairing, played, hasScore, record }: MatchProps) {
  const [score, setScore] = useState("");
  const [{ sides, favourite }, lineup] = [pairing, lineupOf(pairing)];
  if (played) {
    return (
      <div class="pairing" role="status">
        <Changes recorded={played}>
          <a href={viewAddress("result", played.id, { back: "tonight" })}>{say("Correct it")}</a>
        </Changes>
      </div>
    );
  }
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
          placeholder={say("The score, if you like")}
          value={score}
          onInput={({ currentTarget }) => setScore(currentTarget.value)}
        />
      )}
    </div>
  );
}

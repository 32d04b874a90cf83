// The form for entering a result: the user taps who played, and then who won.

import type { ComponentChildren } from "preact";
import { dateText, Field, Fold, history, Line, Segments, say, today, undo, useState } from "#page";
import type { Outcome } from "../engine/outcome.ts";
import type { Reply } from "../engine/protocol.ts";
import type { Club, Fields } from "../state/record.ts";
import { BackupReminder, DoubleTapGuard, Frame } from "./Frame.tsx";
import { MemberPicker } from "./MemberPicker.tsx";
import { useActions, useClubOutcome, useDraft, viewAddress } from "./session.ts";

export type RecordedResult = Pick<Reply<"club_record">, "text" | "figures" | "counts">;

/** Split a result into its sides. The engine puts a tab between sides and a newline between
 * partners. */
export const sidesOf = ({ sides }: Fields) => sides?.split("\t") ?? [];
const sideName = (side: string) => side.replaceAll("\n", " / ");

const kindOf = (result: Fields) =>
  sidesOf(result)[2] ? "order" : result.sides?.includes("\n") ? "teams" : "duel";

export function AddResult({ club }: { club: Club }) {
  const members = useClubOutcome("club_members", club);
  if (!members.latest?.members) return <Frame club={club} outcome={members} />;
  const below = (
    <>
      <p class="links">
        <a href={viewAddress("import")}>{say("Add a file or a paste")}</a>
      </p>
      <BackupReminder club={club} />
    </>
  );
  return <Entry {...{ club, members, below }} />;
}

interface Props {
  readonly club: Club;
  readonly members: Outcome<"club_members">;
  /** The result that is being corrected, with its id. */
  readonly start?: Fields;
  readonly saved?: (reply: RecordedResult) => void;
  readonly above?: ComponentChildren;
  readonly below?: ComponentChildren;
}

export function Entry({ club, members, start = {}, saved, above, below }: Props) {
  const [last] = useState(start.id ? start : (members.latest?.last ?? {}));
  const actions = useActions(club);
  // A match that was still to be played is taken to be today's.
  const day = start.places ? start.date : today();
  const draft = useDraft(
    { kind: kindOf(last), score: sidesOf(start)[2] ? "" : start.score, date: day },
    actions.clear,
  );
  const { kind, date } = draft.values;
  const [lineup, setLineup] = useState(() => lineupOf(start));
  const [recorded, setRecorded] = useState<RecordedResult & { step: unknown }>();
  const sides = sidesFor(lineup, kind);
  const chosen = sides.flatMap((side) => side.split("\n"));
  const placeOf = (side: string) => lineup.places?.[side] ?? `${sides.indexOf(side) + 1}`;
  const scores = sides.map((side) => lineup.scores?.[side]?.replace(/\s/g, "") || "-");
  const sideScores = scores.some((each) => each !== "-") ? scores.join(" ") : "";
  const score = (kind === "order" ? sideScores : draft.values.score) ?? "";

  function toggle(name: string) {
    const picks = kind === "order" ? sides : chosen;
    const others = picks.filter((each) => !each.split("\n").includes(name));
    const staying = kind === "duel" ? others.slice(0, 1) : others;
    setLineup({
      picks: others.length < picks.length ? others : [...staying, name],
      scores: lineup.scores,
    });
    setRecorded(undefined);
    actions.clear();
  }
  async function record(places: string) {
    const args = { id: start.id, sides: sides.join("\t"), places, score, date: date || day };
    const reply = await actions.addResult(args);
    if (!reply) return;
    setLineup({ picks: [] });
    draft.setAll({ score: "" });
    setRecorded({ ...reply, step: history.value });
    saved?.(reply);
  }
  const isReady = sides.length > 1 && (kind !== "teams" || chosen.length > 2);
  const prompt = {
    duel: say("Tap the two who played."),
    teams: say("Tap one side's players, and then the other's."),
    order: say("Tap the players in their finishing order."),
  }[kind ?? ""];
  return (
    <Frame club={club} form={draft.form} problem={actions.problem ?? members.problem}>
      {above}
      <div class="kinds">
        <Segments
          name="kind"
          label={say("The kind of match")}
          choices={[
            ["duel", say("Singles")],
            ["teams", say("Doubles")],
            ["order", say("Several")],
          ]}
        />
      </div>
      <MemberPicker
        members={members.latest?.members ?? []}
        rivals={kind === "teams" && isReady ? sides[1]?.split("\n") : []}
        {...{ chosen, toggle, actions }}
      />
      {kind === "order" && (
        <Places
          {...{ sides, placeOf }}
          scores={lineup.scores}
          set={(part, side, text) =>
            setLineup({ ...lineup, picks: sides, [part]: { ...lineup[part], [side]: text } })
          }
        />
      )}
      <div class="decision">
        <Fold
          title={kind === "order" ? say("Another day") : say("A score, or another day")}
          names={["score", "date"]}
          summary={kind === "order" ? "" : score}
          opens={Boolean(start.id || (last.score && kind !== "order"))}
        >
          <Line>
            {kind !== "order" && (
              <Field name="score" label={say("Scoreline")} kind="sign" hint="6-4 6-2" />
            )}
            <Field name="date" label={say("Date")} kind="date" />
          </Line>
        </Fold>
        <div class={`verdict ${kind}`} role="status">
          {recorded?.step === history.value ? (
            <Changes recorded={recorded}>
              <button type="button" onClick={undo}>
                {say("Undo")}
              </button>
            </Changes>
          ) : !isReady ? (
            <p>{prompt}</p>
          ) : kind === "order" ? (
            <button type="button" class="main" onClick={() => record(sides.map(placeOf).join(" "))}>
              {say("Save this order")}{" "}
              <small>
                {sides
                  .map((side) => `${placeOf(side).replace("-", "?")} ${sideName(side)}`)
                  .join("; ")}
              </small>
            </button>
          ) : (
            <Winners record={record}>
              {sides.map((side) => say("{name} won", { name: sideName(side) }))}
            </Winners>
          )}
          {date && date !== today() && (
            <small>{say("Played on {date}", { date: dateText(date) })}</small>
          )}
        </div>
      </div>
      {below}
    </Frame>
  );
}

interface Lineup {
  /** Each pick is a player or, in a result that is being corrected, a whole side. */
  readonly picks: readonly string[];
  /** The places that differ from the order of the picks, by side. */
  readonly places?: Fields;
  /** Each side's score, in a match among several sides. */
  readonly scores?: Fields;
}

function lineupOf(result: Fields): Lineup {
  const picks = sidesOf(result);
  const bySide = (text = "") =>
    Object.fromEntries(text ? text.split(" ").map((each, at) => [picks[at], each]) : []);
  return { picks, places: bySide(result.places), scores: bySide(picks[2] && result.score) };
}

/** Group the picks into sides. With an odd number of players, the first side has one more. */
function sidesFor({ picks }: Lineup, kind = ""): readonly string[] {
  const players = picks.flatMap((each) => each.split("\n"));
  if (kind === "duel") return players.slice(0, 2);
  if (kind === "order" || picks.length <= 2) return picks;
  const half = Math.ceil(players.length / 2);
  return [players.slice(0, half).join("\n"), players.slice(half).join("\n")];
}

function Places(props: {
  sides: readonly string[];
  placeOf: (side: string) => string;
  scores?: Fields;
  set: (part: "places" | "scores", side: string, text: string) => void;
}) {
  const { sides, placeOf, scores, set } = props;
  return (
    <div class="places-given">
      {sides.map((side) => (
        <div key={side}>
          <label>
            <select
              value={placeOf(side)}
              onInput={(e) => set("places", side, e.currentTarget.value)}
            >
              {sides.map((each, at) => (
                <option key={each}>{at + 1}</option>
              ))}
              <option value="-">?</option>
            </select>
            {sideName(side)}
          </label>
          <input
            type="text"
            maxLength={20}
            aria-label={`${say("Points")}: ${sideName(side)}`}
            placeholder={say("Points")}
            value={scores?.[side] ?? ""}
            onInput={(e) => set("scores", side, e.currentTarget.value)}
          />
        </div>
      ))}
      {sides.length > 1 && (
        <p class="hint">
          {say("For a tie, give the same place. ? is behind the rest, in no order.")}
        </p>
      )}
    </div>
  );
}

/** Draw the buttons for either side's win and for a draw. The children label the two sides. */
export function Winners(props: {
  record: (places: string) => void;
  children: ComponentChildren[];
}) {
  const [one, other] = props.children;
  const button = (places: string, label: ComponentChildren) => (
    <button type="button" onClick={() => props.record(places)}>
      {label}
    </button>
  );
  return (
    <div class="winners">
      {button("1 2", one)}
      {button("1 1", say("A draw"))}
      {button("2 1", other)}
    </div>
  );
}

/** Show the points that a result won and lost. The children are the actions on that result. */
export function Changes(props: { recorded: RecordedResult; children: ComponentChildren }) {
  const { text, figures = [], counts } = props.recorded;
  return (
    <div class="changes">
      <div>
        <p>{text}</p>
        <ul>
          {figures.map(({ label, value, detail, tone }) => (
            <li key={label}>
              {label} <b class={tone}>{value}</b> <small>{detail}</small>
            </li>
          ))}
        </ul>
        {!counts && <p>{say("It is kept, but it is from before the season.")}</p>}
      </div>
      <DoubleTapGuard>{props.children}</DoubleTapGuard>
    </div>
  );
}

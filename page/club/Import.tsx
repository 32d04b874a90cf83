// The import of a file or a paste into a club. A summary is shown first, and a button adds it.

import {
  AnyBlock,
  Check,
  Field,
  FileZone,
  Fold,
  go,
  Line,
  notify,
  preferences,
  Segments,
  Select,
  SHEET_READING,
  SheetColumns,
  SheetReading,
  say,
  useEffect,
  useMemo,
  useOutcome,
  useState,
} from "#page";
import type { Reply } from "../engine/protocol.ts";
import { type Club, type Fields, filled, newId, omit, pick } from "../state/record.ts";
import { newClub } from "./changes.ts";
import { Frame, reveal } from "./Frame.tsx";
import { noteBackup, openClub, titleOf, useActions, useDraft, viewAddress } from "./session.ts";

interface Handover {
  readonly files?: readonly File[];
  /** The new club's settings, and how its files are read. */
  readonly fields?: Fields;
}

let pending: Handover = {};

/** Leave files and settings for the next view, which collects them with `takeHandover`. */
export function handOver(handover: Handover): void {
  pending = handover;
}

export function takeHandover(): Handover {
  const handover = pending;
  pending = {};
  return handover;
}

/** The club remembers these options, since its next file is likely to be written like the last. */
const REMEMBERED_OPTIONS = ["date_order", "teams", "split_at", "file_ratings"];
/** A club has these fields only while it holds a paste migrated from version 2. That paste is added
 * without asking. */
const PASTE_FIELDS = [
  "text",
  ...SHEET_READING.filter((name) => !REMEMBERED_OPTIONS.includes(name)),
];
const READING_OPTIONS = ["ratings", "only", "encoding", "numbers", ...REMEMBERED_OPTIONS];

/** Import into `club`, or start a new club if none is given. */
export function Import({ club: existing }: { club?: Club }) {
  const [handover] = useState(takeHandover);
  const [fresh] = useState(() => newClub(newId(), omit(handover.fields ?? {}, PASTE_FIELDS)));
  const club = existing ?? fresh;
  const actions = useActions(club);
  const start = pick(existing?.fields ?? handover.fields ?? {}, [
    ...PASTE_FIELDS,
    ...REMEMBERED_OPTIONS,
  ]);
  const { form, values, setAll } = useDraft(start, actions.clear);
  const [chosen, choose] = useState(handover.files ?? []);
  const { text = "" } = values;
  const pasted = useMemo(() => (text.trim() ? [new File([text], "")] : []), [text]);
  const files = chosen.length ? chosen : pasted;
  const args = omit(values, ["text"]);
  const request = files[0] && ({ question: "club_import", args, club, files } as const);
  const { reply, latest, ...outcome } = useOutcome({ request });
  const summary = request && !outcome.problem ? latest : undefined;

  /** Choose new files, and clear the options that were set for the previous ones. */
  function take(next: readonly File[]) {
    const names = Object.keys(omit(values, REMEMBERED_OPTIONS));
    setAll(Object.fromEntries(names.map((name) => [name, ""])));
    choose(next);
  }
  const withoutPaste = Object.fromEntries(
    PASTE_FIELDS.filter((name) => club.fields[name]).map((name) => [name, ""]),
  );
  function add() {
    if (!reply?.change) return;
    const remembered = REMEMBERED_OPTIONS.filter((name) => name in values).map((name) => [
      name,
      values[name],
    ]);
    const fields = {
      ...(existing ? !chosen[0] && withoutPaste : fresh.fields),
      ...Object.fromEntries(remembered),
    };
    if (!actions.commit({ ...reply.change, fields: { ...fields, ...reply.change.fields } })) return;
    const count = reply.added ?? 0;
    // Results that came from a file count as backed up.
    if (chosen[0]) noteBackup(club.id, (preferences.value.clubsBackedUp?.[club.id] ?? 0) + count);
    openClub(club.id);
    if (!existing?.fields.text) notify(say("Results added: {count}.", { count }), true);
  }
  function startAnother() {
    handOver({ files: chosen, fields: filled(pick(values, PASTE_FIELDS)) });
    go(viewAddress("new"));
  }
  const isSettled =
    reply?.change && (!reply.conflicts || values.conflicts) && (reply.are_sure || values.copies);
  const isUntouched = values === useState(values)[0] && !chosen.length;
  useEffect(() => {
    if (existing?.fields.text && isUntouched && isSettled) add();
  }, [reply]);

  const addButton = (
    <button
      type="button"
      class={summary?.is_another_club ? undefined : "main"}
      disabled={!isSettled}
      onClick={add}
    >
      {existing ? say("Add to {name}", { name: titleOf(existing) }) : say("Start the club")}
    </button>
  );
  return (
    <Frame
      club={existing}
      form={form}
      outcome={request && { ...outcome, blocks: [] }}
      problem={actions.problem}
    >
      <h2>{existing ? say("Add a file or a paste") : say("Start from a file or a paste")}</h2>
      <FileZone
        multiple
        take={take}
        hint={say(
          "A club's sheet, any sheet of results, PGN or TRF; a players sheet, or settings. They never leave this device.",
        )}
      />
      {chosen[0] ? (
        <p class="chosen-file">
          <b>{chosen.map(({ name }) => name).join(", ")}</b>
          <button type="button" class="link" onClick={() => take([])}>
            {say("Close it")}
          </button>
        </p>
      ) : (
        <div id="paste">
          <Field name="text" label={say("Or paste it")} kind="lines" />
        </div>
      )}
      {request && !summary && !outcome.problem && <p class="hint">{say("Reading…")}</p>}
      {summary && (
        <div class="found" role="status" ref={reveal}>
          <ImportSummary {...{ summary, club, values }} />
          {summary.blocks?.map((block, at) => (
            <AnyBlock key={at} block={block} />
          ))}
          {summary.is_another_club && (
            <>
              <p>{say("This looks like another club.")}</p>
              <button type="button" class="main" onClick={startAnother}>
                {say("Start a new club with it")}
              </button>
            </>
          )}
          <p class="links">
            {addButton}
            {existing && !summary.is_another_club && (
              <button type="button" class="link" onClick={startAnother}>
                {say("Start a new club with it")}
              </button>
            )}
          </p>
        </div>
      )}
      {existing?.fields.text && !outcome.busy && (
        <p class="links">
          <button
            type="button"
            class="link"
            onClick={() => actions.commit({ fields: withoutPaste })}
          >
            {say("Discard this paste")}
          </button>
        </p>
      )}
      {request && <SheetColumns files={files} of="ladder" />}
      <Fold names={READING_OPTIONS}>
        <Line>
          <Select name="numbers" blank={say("As the file shows")} />
          <SheetReading />
          <Field name="split_at" kind="sign" hint="/" />
          <Check name="teams" />
          <Check name="file_ratings" />
        </Line>
      </Fold>
    </Frame>
  );
}

const MOST_NAMED = 12;

function ImportSummary(props: { summary: Reply<"club_import">; club: Club; values: Fields }) {
  const { summary, club, values } = props;
  const {
    added = 0,
    copies = 0,
    conflicts = 0,
    latest = [],
    differing = [],
    change = {},
  } = summary;
  const members = change.members?.map(({ id }) => id) ?? [];
  const newcomers = members.filter((name) => !club.members.some(({ id }) => id === name));
  const names = newcomers.slice(0, MOST_NAMED).join(", ") + (newcomers[MOST_NAMED] ? "…" : "");
  const hasMore = members.length > newcomers.length || Object.keys(change.fields ?? {}).length > 0;
  return (
    <>
      <div class="understood">
        <b>{say("New results: {count}", { count: added })}</b>
        <ul>
          {added > latest.length && <li>…</li>}
          {latest.map((text, at) => (
            <li key={at}>{text}</li>
          ))}
        </ul>
        {names && (
          <p>{say("New members ({count}): {names}", { count: newcomers.length, names })}</p>
        )}
        {!latest[0] && hasMore && (
          <p>{say("It changes the settings, or the facts of some members.")}</p>
        )}
      </div>
      {copies > 0 && (
        <Segments
          name="copies"
          label={
            summary.are_sure
              ? say("Already in the club: {count}", { count: copies })
              : say("Like results that the club has, but with no date to tell: {count}", {
                  count: copies,
                })
          }
          choices={[
            [summary.are_sure ? "" : "same", say("The same ones")],
            ["apart", say("Played again")],
          ]}
        />
      )}
      {summary.is_undated && (
        <Field
          name="date"
          label={
            values.date || !club.results.length
              ? say("They have no date. When were they played?")
              : say("They have no date. Were they played on another day than today?")
          }
          kind="date"
        />
      )}
      {conflicts > 0 && (
        <>
          <ul class="understood">
            {differing.map(([mine, theirs], at) => (
              <li key={at}>
                {say("The club has {mine}, and this has {theirs}.", { mine, theirs })}
              </li>
            ))}
          </ul>
          <Segments
            name="conflicts"
            label={say("Results that differ: {count}", { count: conflicts })}
            choices={[
              ["keep", say("Keep mine")],
              ["replace", say("Replace")],
              ["apart", say("Keep both")],
            ]}
          />
        </>
      )}
    </>
  );
}

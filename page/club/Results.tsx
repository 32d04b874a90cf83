// The list of a club's results, newest first, and the form that corrects a result.

import { dateText, Field, go, notify, route, say, useState } from "#page";
import type { Club } from "../state/record.ts";
import { Entry, type RecordedResult } from "./Entry.tsx";
import { DoubleTapGuard, Frame } from "./Frame.tsx";
import { save, useClubOutcome, useDraft, viewAddress } from "./session.ts";

const AT_FIRST = 30;

export function Results({ club }: { club: Club }) {
  const [count, setCount] = useState(AT_FIRST);
  const { form, values } = useDraft();
  const outcome = useClubOutcome("club_results", club, { ...values, count: `${count}` });
  const { results = [], has_more } = outcome.latest ?? {};
  return (
    <Frame {...{ club, outcome, form }}>
      <p class="links">
        <a href={viewAddress("add")}>{say("Add a result")}</a>
        <a href={viewAddress("import")}>{say("Add a file or a paste")}</a>
      </p>
      {club.results.length > AT_FIRST && (
        <Field name="name" label={say("Find a player")} kind="text" />
      )}
      <p class="hint">
        {club.results.length
          ? say("Tap a result to correct it or remove it.")
          : say("There are no results yet.")}
      </p>
      <div class="rows">
        {results.map(({ id, text, fields }) => (
          <a key={id} href={viewAddress("result", id)}>
            <span>{text}</span> <small>{dateText(fields.date)}</small>
          </a>
        ))}
      </div>
      {has_more && (
        <button type="button" onClick={() => setCount(3 * count)}>
          {say("Show more")}
        </button>
      )}
    </Frame>
  );
}

export function Correction({ club }: { club: Club }) {
  const { p: id = "", back = "results" } = route.value.params;
  const found = useClubOutcome("club_results", club, { id, count: "1" });
  const members = useClubOutcome("club_members", club);
  const [result] = found.latest?.results ?? [];
  if (!result || !members.latest?.members) {
    return (
      <Frame club={club} outcome={found}>
        {found.reply && !result && <p>{say("That result has been removed.")}</p>}
      </Frame>
    );
  }
  const leave = async (text: string) => {
    await go(viewAddress(back), { replace: true });
    notify(text, true);
  };
  const corrected = ({ text = "" }: RecordedResult) =>
    leave(say("Corrected: {result}", { result: text }));
  const remove = () =>
    save(club, { results_gone: [id] }) && leave(say("Removed: {result}", { result: result.text }));
  const above = (
    <DoubleTapGuard>
      <p class="links">
        <b>{result.text}</b>
        <button type="button" class="link" onClick={remove}>
          {say("Remove this result")}
        </button>
      </p>
      <p class="hint">{say("Change what is wrong, and then give the result again.")}</p>
    </DoubleTapGuard>
  );
  return <Entry {...{ club, members, above }} start={{ ...result.fields, id }} saved={corrected} />;
}

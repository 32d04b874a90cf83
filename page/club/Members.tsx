// A club's members: the list, each member's details, and the merging of duplicate names.

import { Field, Fold, go, Line, notify, page, route, Select, say } from "#page";
import type { Outcome } from "../engine/outcome.ts";
import type { ClubMember } from "../engine/types.ts";
import { type Club, type Fields, omit } from "../state/record.ts";
import { DoubleTapGuard, Frame } from "./Frame.tsx";
import { type Actions, useActions, useClubOutcome, useDraft, viewAddress } from "./session.ts";

const fieldsOf = ({ members }: Club, name: string): Fields =>
  members.find(({ id }) => id === name)?.fields ?? {};

export const byName = (members: readonly ClubMember[] = []) =>
  members.toSorted((a, b) => a.name.localeCompare(b.name, page.value.language));

const results = (count: number) => say("Results: {count}", { count });

/** Save a change to a member. Merging two spellings may double a game that came in two files, so
 * offer to remove the copies. */
async function editMember(actions: Actions, args: Fields): Promise<boolean> {
  const { change, doubled = [] } = (await actions.run("club_member", args)) ?? {};
  const question = say(
    "Some results would be there twice on one day ({count}), such as {result}. Remove the copies?",
    { count: doubled.length, result: doubled[0]?.text ?? "" },
  );
  const copies = doubled[0] && confirm(question) ? doubled : [];
  return actions.commit(change && { ...change, results_gone: copies.map(({ id }) => id) });
}

export function Members({ club }: { club: Club }) {
  const [members, actions] = [useClubOutcome("club_members", club), useActions(club)];
  const { form, values, setAll } = useDraft({}, actions.clear);
  async function add() {
    const { change } = (await actions.run("club_join", values)) ?? {};
    if (!actions.commit(change)) return;
    setAll({ names: "" });
    notify(say("Members added: {count}.", { count: change?.members?.length ?? 0 }), true);
  }
  return (
    <Frame {...{ club, form }} outcome={members} problem={actions.problem}>
      <NameCheck {...{ club, members, actions }} />
      <Fold title={say("Add members")} names={["names"]} summary="" opens={!club.members.length}>
        <Field name="names" label={say("Members, one on each line")} kind="lines" />
        <p class="links">
          <button type="button" disabled={!values.names?.trim()} onClick={add}>
            {say("Add")}
          </button>
        </p>
      </Fold>
      <div class="rows">
        {byName(members.latest?.members).map(({ name, count }) => (
          <a key={name} href={viewAddress("member", name)}>
            <span>{name}</span> <small>{results(count)}</small>
          </a>
        ))}
      </div>
    </Frame>
  );
}

export function Member({ club }: { club: Club }) {
  const { p: id = "" } = route.value.params;
  const [outcome, actions] = [useClubOutcome("club_members", club), useActions(club)];
  const { form, values } = useDraft({ ...fieldsOf(club, id), name: id }, actions.clear);
  const everyone = byName(outcome.latest?.members);
  const [member, other] = [id, values.same].map((e) => everyone.find(({ name }) => name === e));
  const leave = () => go(viewAddress("members"), { replace: true });
  const labels = {
    games: say("Earlier games"),
    k: "K",
    born: say("Born"),
    peak: say("Highest rating"),
    deviation: say("Deviation"),
    volatility: say("Volatility"),
  };

  async function saveFacts() {
    if (!(await editMember(actions, { ...omit(values, ["same"]), id }))) return;
    await leave();
    notify(say("Saved."), true);
  }
  async function remove() {
    if (!actions.commit({ members_gone: [id] })) return;
    await leave();
    notify(say("{name} is removed.", { name: id }), true);
  }
  if (!member) {
    return (
      <Frame {...{ club, outcome }}>
        {outcome.reply && <p>{say("{name} is removed.", { name: id })}</p>}
      </Frame>
    );
  }
  return (
    <Frame {...{ club, form }} problem={actions.problem}>
      <Line>
        <Field name="name" label={say("Name")} kind="text" />
        <Field name="rating" label={say("Starting rating")} kind="number" />
        <Field name="aliases" label={say("Other names, with ; between them")} kind="text" />
      </Line>
      <Fold
        names={Object.keys(labels)}
        summary=""
        opens={Object.keys(labels).some((e) => values[e])}
      >
        <Line>
          {Object.entries(labels).map(([name, label]) => (
            <Field key={name} {...{ name, label }} kind="sign" />
          ))}
        </Line>
      </Fold>
      <button type="button" class="main" onClick={saveFacts}>
        {say("Save")}
      </button>
      <p class="links">
        {member.count ? (
          <a href={viewAddress("", id)}>{results(member.count)}</a>
        ) : (
          <button type="button" class="link" onClick={remove}>
            {say("Remove this member")}
          </button>
        )}
      </p>
      <Select
        name="same"
        label={say("Merge with another member")}
        blank="–"
        choices={everyone.filter((each) => each !== member).map(({ name }) => [name, name])}
      />
      {other && <Merge {...{ club, actions }} two={[member, other]} merged={leave} />}
    </Frame>
  );
}

interface MergeProps {
  readonly club: Club;
  readonly actions: Actions;
  readonly two: readonly [ClubMember, ClubMember];
  readonly merged?: () => Promise<void>;
}

/** Offer to merge under either name. The name with fewer results is likelier a typo, and goes
 * last. */
function Merge({ club, actions, two, merged }: MergeProps) {
  async function merge({ name }: ClubMember) {
    const other = two.find((each) => each.name !== name)?.name ?? "";
    const args = { ...fieldsOf(club, name), id: name, name, merged: other };
    if (!(await editMember(actions, args))) return;
    await merged?.();
    notify(say("{other} is now {name}.", { name, other }), true);
  }
  return (
    <div class="rows">
      {two
        .toSorted((a, b) => b.count - a.count || b.name.length - a.name.length)
        .map((each) => (
          <button key={each.name} type="button" onClick={() => merge(each)}>
            <span>{say("Merge as {name}", { name: each.name })}</span>{" "}
            <small>{results(each.count)}</small>
          </button>
        ))}
    </div>
  );
}

/** Ask whether similar names that came in a file are one person, one name at a time. */
export function NameCheck(props: {
  club: Club;
  members: Outcome<"club_members">;
  actions: Actions;
}) {
  const { club, members, actions } = props;
  const everyone = members.latest?.members ?? [];
  const doubtful = byName(everyone).filter(({ alike }) => alike.length);
  const [member] = doubtful;
  if (!member) return null;
  const others = everyone.filter(({ name }) => member.alike.includes(name));
  const checked = [member, ...others].map(({ name }) => ({
    id: name,
    fields: omit(fieldsOf(club, name), ["unchecked"]),
  }));
  return (
    <div class="doubts understood">
      <DoubleTapGuard key={`${member.name} ${member.alike}`} waits={members.busy}>
        {others.map((other) => (
          <div key={other.name}>
            <h2>
              {say("Are {name} and {other} one person?", { name: member.name, other: other.name })}
            </h2>
            <Merge {...{ club, actions }} two={[member, other]} />
          </div>
        ))}
        <button type="button" onClick={() => actions.commit({ members: checked })}>
          {say("No, {name} is someone else", { name: member.name })}
        </button>
      </DoubleTapGuard>
      {doubtful[1] && <p>{say("Names still to check: {count}", { count: doubtful.length })}</p>}
    </div>
  );
}

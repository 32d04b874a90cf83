// The members as buttons, with a field to find one or to add one on the spot.

import { say, useRef, useState } from "#page";
import type { Reply } from "../engine/protocol.ts";
import type { ClubMember } from "../engine/types.ts";
import { reveal } from "./Frame.tsx";
import type { Actions } from "./session.ts";

const MOST_SHOWN = 48;

const withoutAccents = (name: string) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

interface Props {
  readonly members: readonly ClubMember[];
  readonly chosen: readonly string[];
  /** The chosen members who are on the second side. */
  readonly rivals?: readonly string[];
  readonly toggle: (name: string) => void;
  readonly actions: Actions;
}

export function MemberPicker({ members, chosen, rivals, toggle, actions }: Props) {
  const [typed, setTyped] = useState("");
  const [showsAll, showAll] = useState(false);
  const [nearMatch, setNearMatch] = useState<Reply<"club_join">>();
  // A name keeps its place while the view is open, so that none moves from under a finger.
  const order = useRef<readonly string[]>([]);
  const names = new Set([...members.map(({ name }) => name), ...chosen]);
  order.current = [...new Set([...order.current.filter((name) => names.has(name)), ...names])];
  const isLong = members.length > MOST_SHOWN;
  const matching = order.current.filter(
    (name) => !isLong || withoutAccents(name).includes(withoutAccents(typed.trim())),
  );
  const shown = matching.filter((name, at) => showsAll || at < MOST_SHOWN || chosen.includes(name));

  function choose(name: string, isToggle = false) {
    if (isToggle || !chosen.includes(name)) toggle(name);
    if (isLong || !isToggle) setTyped("");
    setNearMatch(undefined);
  }
  function join({ change, names: [name = ""] = [] }: Reply<"club_join">) {
    if (!change?.members?.length || actions.commit(change)) choose(name);
  }
  async function add() {
    const reply = typed.trim() && (await actions.run("club_join", { name: typed }));
    if (reply) (reply.alike?.length ? setNearMatch : join)(reply);
  }
  const label = isLong ? say("Find or add") : say("A new member");
  const finder = (
    <div class="finder">
      <input
        type="text"
        name="newcomer"
        aria-label={label}
        placeholder={label}
        autocapitalize="words"
        value={typed}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          setNearMatch(undefined);
        }}
        onKeyDown={({ key }) => key === "Enter" && add()}
      />
      <button type="button" disabled={!typed.trim()} onClick={add}>
        {say("Add")}
      </button>
      {nearMatch && (
        <p class="understood" role="status" ref={reveal}>
          {say("Is this someone in the club?")}
          <span class="choices">
            {nearMatch.alike?.map((name) => (
              <button key={name} type="button" onClick={() => choose(name)}>
                {say("Is {name}", { name })}
              </button>
            ))}
            <button type="button" onClick={() => join(nearMatch)}>
              {say("Is someone else")}
            </button>
          </span>
        </p>
      )}
    </div>
  );
  return (
    <>
      {isLong && finder}
      <fieldset class="names" aria-label={say("Members")}>
        {shown.map((name) => (
          <button
            key={name}
            type="button"
            class={rivals?.includes(name) ? "rival" : undefined}
            aria-pressed={chosen.includes(name)}
            onClick={() => choose(name, true)}
          >
            {name}
          </button>
        ))}
        {shown.length < matching.length && (
          <button type="button" class="link" onClick={() => showAll(true)}>
            {say("Show more")}
          </button>
        )}
      </fieldset>
      {!isLong && finder}
    </>
  );
}

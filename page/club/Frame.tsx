// What every view of a club has: its name and its tabs, a form, and what the engine answered.

import type { ComponentChildren } from "preact";
import {
  Alerts,
  AnyBlock,
  Banner,
  engine,
  Figures,
  FormContext,
  marked,
  ProblemContext,
  route,
  say,
  useEffect,
  useState,
} from "#page";
import type { Outcome } from "../engine/outcome.ts";
import type { Problem } from "../engine/protocol.ts";
import type { OpenPlayer } from "../parts/answer/Table.tsx";
import type { Form } from "../parts/form/context.ts";
import type { Club } from "../state/record.ts";
import { downloadClub, titleOf, unsaved, viewAddress } from "./session.ts";

interface Props {
  /** The club is absent for the example, and before a new club is started. */
  readonly club?: Club;
  readonly outcome?: Pick<Outcome, "blocks" | "problem" | "busy">;
  /** The problem with the last action that the user took. */
  readonly problem?: Problem;
  readonly form?: Form;
  readonly open?: OpenPlayer;
  readonly below?: ComponentChildren;
  readonly children?: ComponentChildren;
}

const NO_FORM: Form = { values: {}, set() {} };
// A view with no tab of its own highlights another view's tab.
const PARENT_TAB: Partial<Record<string, string>> = {
  member: "members",
  result: "results",
  import: "results",
};

export function Frame({ club, outcome, form = NO_FORM, open, below, children, ...props }: Props) {
  const { blocks = [], busy = false } = outcome ?? {};
  const problem = props.problem ?? outcome?.problem;
  const headline = blocks.find((block) => block.kind === "Headline");
  const others = blocks.filter((block) => block !== headline);
  return (
    <FormContext.Provider value={form}>
      <ProblemContext.Provider value={problem}>
        <div class={club ? "club own" : "club"}>
          {club && <Heading club={club} />}
          <div class="pinned">
            <Alerts rescue={club && (() => downloadClub(club))} />
            <div role="alert">
              {problem && !marked.value && <ProblemBanner {...{ club, problem }} />}
            </div>
          </div>
          {headline && (
            <div id="headline">
              <Figures figures={headline.figures} />
            </div>
          )}
          <form id="form" noValidate autocomplete="off" onSubmit={(e) => e.preventDefault()}>
            {children}
          </form>
          <section class="result" aria-label={say("The answer in detail")}>
            <div id="details" aria-busy={busy}>
              {others.map((block, place) => (
                <AnyBlock key={`${place}${block.kind}`} {...{ block, open }} />
              ))}
              {busy && engine.value === "loading" && <p>{say("Loading…")}</p>}
            </div>
            {below}
          </section>
        </div>
      </ProblemContext.Provider>
    </FormContext.Provider>
  );
}

function Heading({ club }: { club: Club }) {
  const { view = "" } = route.value.params;
  const tab = ([name, label]: readonly [string, string]) => (
    <a
      key={name}
      href={viewAddress(name)}
      aria-current={name === (PARENT_TAB[view] ?? view) || undefined}
    >
      {label}
    </a>
  );
  return (
    <>
      <div class="club-name">
        <h2>{titleOf(club)}</h2>
        {tab(["settings", say("Settings")])}
        {tab(["clubs", say("My clubs")])}
      </div>
      <nav class="screens" aria-label={say("The club's views")}>
        {tab(["", say("Standings")])}
        {tab(["tonight", say("Tonight")])}
        {tab(["results", say("Results")])}
        {tab(["members", say("Members")])}
        {tab(["share", say("Share")])}
      </nav>
    </>
  );
}

/** Show a problem that no visible control is marked with, and link to where it can be fixed. */
function ProblemBanner({ club, problem: { text, row, field } }: { club?: Club; problem: Problem }) {
  return (
    <p class="banner">
      <span>
        {text}{" "}
        {row ? (
          <a href={viewAddress("member", row)}>{row}</a>
        ) : (
          (club?.fields[field ?? ""] || field === "settings") && (
            <a href={viewAddress("settings")}>{say("Settings")}</a>
          )
        )}
      </span>
    </p>
  );
}

const WORTH_A_BACKUP = 10; // results

export const BackupReminder = ({ club }: { club: Club }) =>
  unsaved(club) >= WORTH_A_BACKUP && (
    <Banner actions={[[say("Download the club"), () => downloadClub(club)]]}>
      {say(
        "{count} results are only in this browser, which may erase them: Safari does after seven days without a visit.",
        { count: unsaved(club) },
      )}
    </Banner>
  );

/** Scroll an element into view. Pass this as the `ref` of an element that has just appeared. */
export const reveal = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });

const DOUBLE_TAP_GUARD_MS = 400; // ms, which is longer than a double tap

/** Disable new buttons briefly, so that they do not take the second half of a double tap. */
export function DoubleTapGuard({
  children,
  waits,
}: {
  children: ComponentChildren;
  waits?: boolean;
}) {
  const [isNew, setNew] = useState(true);
  useEffect(() => {
    const timer = setTimeout(setNew, DOUBLE_TAP_GUARD_MS, false);
    return () => clearTimeout(timer);
  }, []);
  return (
    <fieldset class="settling" disabled={isNew || waits}>
      {children}
    </fieldset>
  );
}

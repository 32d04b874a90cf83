// A club's settings, shown above the standings. Settings that the club's system ignores are hidden.

import {
  Check,
  choicesOf,
  Field,
  Fold,
  FormContext,
  go,
  keep,
  Line,
  notify,
  page,
  Select,
  say,
  today,
} from "#page";
import type { Form } from "../parts/form/context.ts";
import type { Club } from "../state/record.ts";
import { removeClub } from "./changes.ts";
import { Frame } from "./Frame.tsx";
import { save, titleOf, useClubOutcome, useDraft, viewAddress } from "./session.ts";

/** These options change the standings on show, and are not saved with the club. */
export const UNSAVED_OPTIONS = ["as_of", "compare"];

const UNDATED = /^([^\t]*)\t\t(?=[^\t])/; // a saved result with places and no date

const RANKING = ["min_games", "active_since", "since", "starting"];
// Only a file sets these, and they are shown so that they can be changed.
const RARE = ["rate", "tau", "speed", "white_edge"];
const MORE = ["period", "prior", "anchor", "white_advantage", "k_schedule", "numbers", ...RARE];

export function Settings({ club }: { club: Club }) {
  const unsavedOptions = useDraft();
  const { blocks, ...outcome } = useClubOutcome("club_standings", club, unsavedOptions.values);
  const { fields } = club;
  const form: Form = {
    values: { ...fields, ...unsavedOptions.values },
    set: (name, value, step) =>
      UNSAVED_OPTIONS.includes(name)
        ? unsavedOptions.form.set(name, value)
        : save(club, { fields: { [name]: value } }, step),
  };
  const has = (name: string) =>
    fields[name] || page.value.uses[fields.system || "logistic"]?.includes(name);

  const undated = club.results.filter((each) => UNDATED.test(each));
  const {
    form: dating,
    values: { day = "" },
  } = useDraft();
  const dateAll = () =>
    save(club, { results: undated.map((each) => each.replace(UNDATED, `$1\t${day}\t`)) });

  async function remove() {
    const question = say("Delete {name} from this device? Its results: {count}.", {
      name: titleOf(club),
      count: club.results.length,
    });
    if (!confirm(question) || !keep(removeClub(club.id))) return;
    await go(viewAddress(), { replace: true });
    notify(say("{name} is deleted.", { name: titleOf(club) }), true);
  }
  // A headline that came and went would move the field that is being typed in.
  const table = blocks.filter(({ kind }) => kind !== "Headline");
  return (
    <Frame {...{ club, form }} outcome={{ ...outcome, blocks: table }}>
      <Line>
        <Field name="title" label={say("The club's name")} kind="text" />
        <Select name="system" usual="logistic" />
        {has("k") && <Field name="k" kind="number" hint={fields.system ? "" : "20"} />}
        <Field name="start" kind="number" hint="1500" />
      </Line>
      {undated[0] && (
        <FormContext.Provider value={dating}>
          <Field
            name="day"
            kind="date"
            label={say("A day for the results that have none ({count})", { count: undated.length })}
          />
          <p class="links">
            <button
              type="button"
              disabled={!(day > "1920" && day <= today() && day.length === 10)}
              onClick={dateAll}
            >
              {say("Give them this day")}
            </button>
          </p>
        </FormContext.Provider>
      )}
      <Fold title={say("Who is ranked, and since when")} names={RANKING}>
        <Line>
          <Field name="min_games" label={say("Results for a rank")} kind="count" />
          <Field name="active_since" kind="when" hint={say("Any time")} />
          <Field name="since" kind="when" hint={say("Last month")} />
          <Field name="starting" kind="when" hint={say("The beginning")} />
        </Line>
        <p class="hint">
          {say("Write dates as 2026-09-01. Activity and changes also take 12 months, or 7 days.")}
        </p>
      </Fold>
      <Fold
        names={[...MORE, ...UNSAVED_OPTIONS]}
        summary=""
        opens={MORE.some((name) => fields[name])}
      >
        <Line>
          <Select
            name="numbers"
            usual="scores"
            choices={choicesOf("numbers").filter(([e]) => e !== "places" || e === fields.numbers)}
          />
          {has("period") && <Select name="period" usual="month" />}
          {has("prior") && <Field name="prior" kind="number" hint="1" />}
          {has("white_advantage") && (
            <Select
              name="white_advantage"
              choices={[["false", say("Not counted")], ...choicesOf("white_advantage")]}
              usual="false"
            />
          )}
          {has("anchor") && <Field name="anchor" kind="text" hint="Ana=1800; Luis=1600" />}
          {RARE.map((name) => name in fields && <Field key={name} name={name} kind="sign" />)}
        </Line>
        {has("k_schedule") && (
          <Field
            name="k_schedule"
            label={say("K by schedule, one rule on each line")}
            kind="lines"
            hint="k=40 games_under=10"
          />
        )}
        <Line>
          <Field name="as_of" kind="date" />
          <Check name="compare" />
        </Line>
      </Fold>
      <p class="links">
        <button type="button" class="link" onClick={remove}>
          {say("Delete this club")}
        </button>
      </p>
    </Frame>
  );
}

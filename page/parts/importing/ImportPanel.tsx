// The panel that shows an import's outcome, or asks the user what the import needs to know.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Choices, say, today } from "../../app/page.ts";
import { route } from "../../app/route.ts";
import { nameOf, player } from "../../app/session.ts";
import { engine } from "../../engine/client.ts";
import type { Fields } from "../../state/record.ts";
import { FormContext, ProblemContext } from "../form/context.ts";
import { Fold } from "../form/Fold.tsx";
import { Line, READING_FIELDS, Select, SheetReading } from "../form/fields.tsx";
import { ProblemText } from "../form/TextInput.tsx";
import { type Action, Banner } from "../frame/Banner.tsx";
import {
  cancelImport,
  filesOf,
  type ImportJob,
  importJob,
  isCalculation,
  repeatImport,
} from "./job.ts";
import { SheetColumns } from "./SheetColumns.tsx";

/** Make a button for each answer, which repeats the import with that option, and one to cancel. */
const answerButtons = (job: ImportJob, ...answers: (readonly [string, Fields])[]): Action[] => [
  ...answers.map(([label, option]): Action => [label, () => repeatImport(job, option)]),
  [say("Cancel"), () => cancelImport(job)],
];

function WhoseGamesQuestion({ job, name }: { job: ImportJob; name: string }) {
  const isNamed = Boolean(player.value.fields.name);
  const same = isNamed ? say("It is {name}", { name: nameOf(player.value) }) : say("That is me");
  const actions = answerButtons(
    job,
    [same, { whose: "same" }],
    [say("Add as another player"), { whose: "new" }],
  );
  return <Banner actions={actions}>{say("These games are of {name}.", { name })}</Banner>;
}

function ConflictQuestion({ job, texts }: { job: ImportJob; texts: readonly string[] }) {
  const actions = answerButtons(
    job,
    [say("Keep mine"), { prefer: "mine" }],
    [say("Replace"), { prefer: "theirs" }],
    [say("They are different games"), { prefer: "both" }],
  );
  return (
    <Banner actions={actions}>
      {texts.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </Banner>
  );
}

function DateQuestion({ job, text }: { job: ImportJob; text: string }) {
  const [date, setDate] = useState("");
  const answer = date
    ? ([say("Add these games"), { date }] as const)
    : ([say("Today"), { date: today() }] as const);
  return (
    <Banner actions={answerButtons(job, answer)}>
      <label class="field">
        {text}
        <input
          type="date"
          name="when"
          value={date}
          onInput={(e) => setDate(e.currentTarget.value)}
        />
      </label>
    </Banner>
  );
}

export function ImportPanel() {
  const job = importJob.value?.visit === route.value.visit ? importJob.value : undefined;
  const panel = useRef<HTMLDivElement>(null);
  const isAsking = job?.stage === "asking";
  useLayoutEffect(() => {
    if (isAsking) panel.current?.scrollIntoView({ block: "nearest" });
  }, [isAsking, job?.stage]);
  const files = useMemo(() => (job ? filesOf(job.source) : []), [job?.source]);
  if (!job) return <div class="reading" role="status" />;
  const { stage, reply, target, args } = job;
  const form = {
    values: args,
    set: (name: string, value: string) => repeatImport(job, { [name]: value }),
  };
  const everyone: Choices = reply?.choices?.map((name) => [name, name]) ?? [];
  const { error, stranger, conflicts = [] } = reply ?? {};
  const [isOption, isUndated] = [
    READING_FIELDS.includes(error?.field ?? ""),
    error?.field === "date",
  ];
  return (
    <div class="reading" role="status" ref={panel}>
      <FormContext.Provider value={form}>
        <ProblemContext.Provider value={reply?.error}>
          {stage === "reading" && (
            <p class="understood">
              {engine.value === "ready" ? say("Reading…") : say("Loading the full calculator…")}
            </p>
          )}
          {error && isUndated && <DateQuestion job={job} text={error.text} />}
          {error && !isOption && !isUndated && <ProblemText problem={error} id="reading" />}
          {everyone.length > 0 && (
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
          {stranger && <WhoseGamesQuestion job={job} name={stranger} />}
          {conflicts.length > 0 && <ConflictQuestion job={job} texts={conflicts} />}
          {stage === "added" && (
            <ul class="understood">
              {[job.summary, ...(reply?.notes ?? [])].filter(Boolean).map((text) => (
                <li key={text}>{text}</li>
              ))}
            </ul>
          )}
          {stage !== "reading" && files.length > 0 && (
            <SheetColumns files={files} of="import" isAdded={stage === "added"} />
          )}
          {!isCalculation(job.source) && (
            <Fold title={say("Read it another way")} names={READING_FIELDS}>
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

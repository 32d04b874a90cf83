// The screens "What do I need?" and "Is it a norm?", which differ only in their goals.

import { type Choices, say } from "../../app/page.ts";
import { firstMissing, missingValue } from "../../parts/form/context.ts";
import { Fold } from "../../parts/form/Fold.tsx";
import { Field, Line, Select } from "../../parts/form/fields.tsx";
import { exampleLabel, Screen } from "../../parts/frame/Screen.tsx";
import { missingGames } from "../../parts/games/Tournaments.tsx";
import {
  type Fields,
  filled,
  gamesOf,
  hasGames,
  isOpen,
  PERSONAL,
  pick,
} from "../../state/record.ts";
import { useAnswer } from "./answer.ts";
import { RatingAndK, Rounds, SubjectHeader, TournamentDetails } from "./parts.tsx";
import { type Subject, useSubject } from "./subject.ts";

const NORM_FACTS = [...PERSONAL, "event_kind", "exemption", "host", "time_control"];
const CHECKLIST = "checklist";
const USUAL_NORM = "GM";

const goals = (): Choices => [
  ["", say("A rating")],
  ["performance", say("A performance")],
  ["first", say("A first rating")],
  ["norm", say("A title norm")],
  [CHECKLIST, say("Check a finished norm")],
];

function argsFor(goal: string, values: Fields): Fields {
  if (goal === "first") return { first: "1" };
  if (goal === "norm") return { norm: values.norm ?? USUAL_NORM, ...pick(values, NORM_FACTS) };
  if (goal === CHECKLIST) return pick(values, ["title", ...NORM_FACTS]);
  return pick(values, [goal === "performance" ? goal : "target"]);
}

/** Pick the tournament for a norm, which is made in just one: the chosen one, or else the last. */
function forNorm(subject: Subject) {
  const played = subject.tournaments.filter(hasGames);
  const choices: Choices = played.map(({ fields }, place) => [
    `${place + 1}`,
    fields.name || say("Tournament {number}", { number: place + 1 }),
  ]);
  const chosen = played[Number(subject.form.values.which) - 1] ?? played.at(-1);
  return { choices, tournaments: chosen ? [chosen] : subject.tournaments };
}

function GoalScreen({ fixedGoal }: { fixedGoal?: string }) {
  const subject = useSubject();
  const { example } = subject;
  const target = subject.calculator || example ? undefined : subject.player.fields.target;
  const values = filled({
    ...example?.fields,
    ...filled({ target }),
    ...filled(subject.form.values),
  });
  const goal = fixedGoal ?? values.goal ?? "";
  const isNorm = goal === "norm" || goal === CHECKLIST;
  const { choices, tournaments } = isNorm ? forNorm(subject) : { ...subject, choices: [] };

  // A link may leave the number out, as its open games then say how many are left.
  const hasOpen = tournaments.flatMap(gamesOf).some(isOpen);
  const mayOmit = subject.calculator && (hasOpen || goal === CHECKLIST);
  const rounds =
    values.rounds || mayOmit
      ? undefined
      : missingValue("rounds", say("How many rounds does it have in all?"));
  const wanted = goal === "" ? ["target"] : goal === "performance" ? [goal] : [];
  const noGames = goal === CHECKLIST ? missingGames(tournaments) : undefined;
  const args = { ...argsFor(goal, values), ...pick(values, ["rounds"]) };
  const { form, ...answered } = useAnswer(subject, {
    name: goal === CHECKLIST ? "norm" : "need",
    args,
    linked: { goal },
    tournaments,
    needsRating: goal === "",
    missing: firstMissing(values, ...wanted) ?? noGames ?? rounds,
  });
  return (
    <Screen
      {...answered}
      form={{ ...form, derived: { ...form.derived, target } }}
      example={example && exampleLabel()}
      games={goal === CHECKLIST ? undefined : tournaments}
      above={<SubjectHeader subject={subject} />}
    >
      <Line>
        {!fixedGoal && <Select name="goal" label={say("My target")} choices={goals()} />}
        {goal === "" && <Field name="target" />}
        {goal === "performance" && <Field name="performance" />}
        {goal === "norm" && <Select name="norm" usual={USUAL_NORM} />}
        {goal === CHECKLIST && <Select name="title" blank={say("The highest possible")} />}
        <Field name="rounds" kind="count" />
        {choices[1] && (
          <Select
            name="which"
            label={say("Tournament")}
            choices={choices}
            usual={`${choices.length}`}
          />
        )}
      </Line>
      {isNorm && (
        <Line>
          <Field name="rating" />
          <Field name="federation" kind="federation" hint="ESP" />
        </Line>
      )}
      {isNorm && (
        <Line>
          <Select name="sex" blank={say("Not given")} />
          <Select name="event_kind" blank={say("Not given")} />
        </Line>
      )}
      {!isNorm && (goal === "" || !subject.calculator) && <RatingAndK subject={subject} />}
      <Rounds subject={subject} detail={isNorm ? "identity" : undefined} />
      <TournamentDetails subject={subject} />
      {isNorm && (
        <Fold
          title={say("Exemption, host and time control")}
          names={["exemption", "host", "time_control"]}
        >
          <Line>
            <Select name="exemption" blank={say("Not given")} />
            <Field name="host" kind="federation" />
            <Field name="time_control" kind="text" hint="90+30" />
          </Line>
        </Fold>
      )}
    </Screen>
  );
}

export const Need = () => <GoalScreen />;
export const Norm = () => <GoalScreen fixedGoal={CHECKLIST} />;

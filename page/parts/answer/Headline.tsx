import { say } from "../../app/page.ts";
import { addressOf } from "../../app/route.ts";
import { halfTyped, type Outcome } from "../../engine/outcome.ts";
import type { Problem } from "../../engine/protocol.ts";
import { marked } from "../form/context.ts";
import { Figures } from "./Blocks.tsx";

/** Show a problem that is not marked on this screen, with a link to the screen that has it. */
export function ProblemWithLink({ problem }: { problem: Problem }) {
  const { tournament, player, text } = problem;
  return (
    <p>
      {text}{" "}
      {tournament ? (
        <a href={addressOf("tournament", { t: tournament })}>{say("Open that tournament")}</a>
      ) : (
        player && <a href={addressOf("season")}>{say("Open the season")}</a>
      )}
    </p>
  );
}

function ProblemSummary({ problem }: { problem: Problem }) {
  const control = marked.value;
  if (!control) return <ProblemWithLink problem={problem} />;
  return (
    <p>
      {problem.missing ? problem.text : say("One value needs a look.")}{" "}
      <button type="button" class="link" onClick={() => document.getElementById(control)?.focus()}>
        {say("Go to it")}
      </button>
    </p>
  );
}

export function Headline({ outcome, fallback }: { outcome: Outcome; fallback?: string }) {
  const { blocks, problem, busy, stale } = outcome;
  const headline = blocks.find((block) => block.kind === "Headline");
  const waiting = busy && !halfTyped.value ? "…" : say("The answer appears here as you type.");
  return (
    <div id="headline" role="status" class={stale && headline ? "stale" : undefined}>
      {problem ? (
        <ProblemSummary problem={problem} />
      ) : headline ? (
        <Figures figures={headline.figures} />
      ) : (
        <p>{(!busy && fallback) || waiting}</p>
      )}
    </div>
  );
}

// The frame of every screen: its answer's headline, its form, and the answer in detail.

import type { ComponentChildren } from "preact";
import { isEmbedded } from "../../app/embedding.ts";
import { say } from "../../app/page.ts";
import { engine } from "../../engine/client.ts";
import type { Tournament } from "../../state/record.ts";
import { type ActionProps, Actions } from "../answer/Actions.tsx";
import { AnyBlock } from "../answer/Blocks.tsx";
import { Headline } from "../answer/Headline.tsx";
import type { OpenPlayer } from "../answer/Table.tsx";
import { type Form, FormContext, ProblemContext } from "../form/context.ts";
import { PrintedGames } from "../games/PrintedGames.tsx";
import { Alerts } from "./Alerts.tsx";

interface Props extends ActionProps {
  readonly form: Form;
  /** The label that marks the figures as an example, if they are one. */
  readonly example?: string | false;
  readonly layout?: "wide";
  /** The text shown in place of the headline, for an answer that has none. */
  readonly title?: string;
  readonly open?: OpenPlayer;
  /** The games to list in a printout, if the answer does not list them. */
  readonly games?: string | readonly Tournament[];
  readonly above?: ComponentChildren;
  /** The tabs that go between the form and the detailed answer. */
  readonly views?: ComponentChildren;
  /** The fields that are seldom changed, which on a phone go after the answer. */
  readonly below?: ComponentChildren;
  readonly children: ComponentChildren;
}

export const exampleLabel = () => say("An example: type your own");

export function Screen(props: Props) {
  const { outcome, form, example, layout = "", open, games } = props;
  const headline = outcome.blocks.find((block) => block.kind === "Headline");
  const details = outcome.blocks.filter((block) => block !== headline);
  const isLoading = outcome.busy && engine.value === "loading";
  // A style cannot decide this, since WebKit does not notice when `:has(:empty)` stops matching.
  const isEmpty = !(details.length || isLoading || props.views);
  return (
    <FormContext.Provider value={form}>
      <ProblemContext.Provider value={outcome.problem}>
        {props.above}
        <div class={`calculator ${layout}`}>
          <div class="pinned">
            <Headline outcome={outcome} fallback={props.title} />
            <Alerts />
            {example && <p class="example">{example}</p>}
          </div>
          <form
            id="form"
            noValidate
            autocomplete="off"
            onSubmit={(event) => event.preventDefault()}
          >
            {props.children}
          </form>
          <section class="result" hidden={isEmpty} aria-label={say("The answer in detail")}>
            {props.views}
            <div id="details" aria-busy={outcome.busy}>
              {details.map((block, place) => (
                <AnyBlock key={`${place}${block.kind}`} {...{ block, open }} />
              ))}
              {isLoading && (
                <p>{say("Loading the full calculator, with the working and the notes…")}</p>
              )}
            </div>
            {typeof games === "object" ? (
              <PrintedGames tournaments={games} />
            ) : (
              <p class="printed">{games}</p>
            )}
            {!isEmbedded && (
              <Actions outcome={outcome} shared={props.shared} downloads={props.downloads} />
            )}
          </section>
          {props.below && <div class="below">{props.below}</div>}
        </div>
      </ProblemContext.Provider>
    </FormContext.Provider>
  );
}

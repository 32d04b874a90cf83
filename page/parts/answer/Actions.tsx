import { copy, download } from "../../app/downloads.ts";
import { notify } from "../../app/notices.ts";
import { page, say } from "../../app/page.ts";
import type { Outcome } from "../../engine/outcome.ts";
import type { Request } from "../../engine/protocol.ts";
import { encode } from "../../state/links.ts";
import { type Calculation, pick } from "../../state/record.ts";
import { orderOf, useSortsOf } from "./sorting.ts";

export interface ActionProps {
  readonly outcome: Outcome;
  /** The calculation that a link to this answer must carry, and no more. */
  readonly shared?: Calculation;
  readonly downloads?: { readonly request?: Request; readonly kinds: readonly string[] };
}

export function Actions({ outcome, shared, downloads }: ActionProps) {
  const { blocks = [], text = "" } = outcome.reply ?? {};
  const isAnswered = blocks.length > 0 && !outcome.problem;
  useSortsOf(downloads?.request);

  function copyLink({ fields, tournaments }: Calculation) {
    const fragment = encode({ fields: pick(fields, page.value.linkFields), tournaments });
    copy(`${location.origin}${location.pathname}#${fragment}`, say("Link copied."));
  }
  async function save(request: Request, kind: string) {
    const table = blocks.find((block) => block.kind === "Table");
    const problem = await download({ ...request, order: table?.players && orderOf(table) }, kind);
    if (problem) notify(problem.text);
  }
  return (
    <div class="actions">
      {shared && (
        <button type="button" disabled={!outcome.blocks.length} onClick={() => copyLink(shared)}>
          {say("Copy link")}
        </button>
      )}
      {downloads?.kinds.map((kind) => (
        <button
          key={kind}
          type="button"
          disabled={!isAnswered}
          onClick={() => downloads.request && save(downloads.request, kind)}
        >
          {kind === "zip"
            ? say("Download the site")
            : say("Download {kind}", { kind: kind === "xlsx" ? "Excel" : kind.toUpperCase() })}
        </button>
      ))}
      <button
        type="button"
        disabled={!isAnswered}
        onClick={() => copy(text, say("Result copied."))}
      >
        {say("Copy as text")}
      </button>
      <button type="button" disabled={!isAnswered} onClick={() => print()}>
        {say("Print")}
      </button>
    </div>
  );
}

import type { Desk } from "../app/desk.ts";
import { say } from "../app/page.ts";
import { OWN_FACTS, omit } from "../state/record.ts";

/** For a calculator that has a rating or a K of its own. */
export function ApartHint({ desk }: { desk: Desk }) {
  const forget = () =>
    desk.edit((each) => ({ ...each, fields: omit(each.fields, [...OWN_FACTS, "method"]) }));
  return (
    <p class="hint">
      {say("This rating and K are for this calculator only.")}{" "}
      <button type="button" class="link" onClick={forget}>
        {say("Use mine")}
      </button>
    </p>
  );
}

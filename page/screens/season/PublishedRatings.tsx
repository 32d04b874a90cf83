import { useContext } from "preact/hooks";
import { notify } from "../../app/notices.ts";
import { say, thisMonth } from "../../app/page.ts";
import { changePlayer, player } from "../../app/session.ts";
import { type Form, FormContext, ProblemContext } from "../../parts/form/context.ts";
import { Fold } from "../../parts/form/Fold.tsx";
import { Field } from "../../parts/form/fields.tsx";
import { removeRow, setRow } from "../../state/edits.ts";
import { statusesAt } from "../../state/facts.ts";
import { newId, type Rate, type Row, rateOf } from "../../state/record.ts";

function PublishedRating({
  kind,
  list: { id, fields },
}: {
  kind: "statuses" | "lists";
  list: Row;
}) {
  const form: Form = {
    values: fields,
    place: { row: id },
    nested: true,
    set: (name, value, step) => changePlayer(setRow(kind, id, { [name]: value }), step),
  };
  function remove({ detail: taps }: MouseEvent) {
    if (taps > 1) return; // The next row has moved under the finger.
    changePlayer(removeRow(kind, id));
    notify(say("Removed."), true);
  }
  return (
    <FormContext.Provider value={form}>
      <div class="fields published">
        <Field name="month" kind="month" label={say("List")} hint={say("YYYY-MM")} />
        <Field name="rating" label={say("Rating")} />
        {kind === "statuses" && <Field name="k" kind="number" label="K" />}
        <button
          type="button"
          class="remove"
          aria-label={say("Remove this rating")}
          onClick={remove}
        >
          ×
        </button>
      </div>
    </FormContext.Provider>
  );
}

export function PublishedRatings({ rate }: { rate: Rate }) {
  const lists = player.value.lists.filter(({ fields }) => rateOf(fields) === rate);
  const later = statusesAt(player.value, rate).slice(1);
  const all = [...later, ...lists];
  const problem = useContext(ProblemContext);
  const add = () => changePlayer(setRow("lists", newId(), { rate, month: thisMonth() }));
  return (
    <Fold
      title={say("Ratings that FIDE published")}
      summary={all.length ? `${all.length}` : ""}
      opens={all.some(({ id }) => id === problem?.row)}
    >
      <p class="hint">
        {say(
          "Each one replaces ours from its list on. You can paste the whole table of your FIDE profile above.",
        )}
      </p>
      {later.map((list) => (
        <PublishedRating key={list.id} kind="statuses" list={list} />
      ))}
      {lists.map((list) => (
        <PublishedRating key={list.id} kind="lists" list={list} />
      ))}
      <button type="button" class="add" onClick={add}>
        + {say("Add a published rating")}
      </button>
    </Fold>
  );
}

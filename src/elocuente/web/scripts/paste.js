// A paste or a file becomes rows, ready to edit.

/** @import {Calculator} from "./calculator.js" */
/** @import {State} from "./types.js" */
import { all, make, one, say } from "./dom.js";
import { ask } from "./engine.js";
import { clearProblems, markProblem } from "./form.js";
import { isBlank } from "./request.js";

/** A paste takes the place of the games, unless the user has just added a tournament for it.
 * @param {State} state */
const hasRoom = ({ events }) => events.length > 1 && events.at(-1)?.games.every(isBlank);

/** @param {State} before @param {State} read @returns {State} */
function merged(before, read) {
  const kept = before.events.slice(0, -1);
  if (!hasRoom(before)) {
    // The date and the rate of play belonged to the games that are replaced.
    return {
      fields: { ...before.fields, date: "", rate: "", ...read.fields },
      events: read.events,
    };
  }
  const { rating, date } = read.fields;
  const added = read.events.map((event) => ({
    ...event,
    date: event.date || date || "",
    rating: event.rating || (rating && rating !== before.fields.rating ? rating : ""),
  }));
  return { fields: before.fields, events: [...kept, ...added] };
}

/** @param {Calculator} calculator @param {HTMLDetailsElement} section */
export function watchPaste(calculator, section) {
  /** @type {HTMLTextAreaElement} */
  const box = one("textarea", section);
  /** @type {HTMLInputElement} */
  const chooser = one("[type=file]", section);
  /** @type {HTMLInputElement} */
  const player = one("#paste-player", section);
  /** @type {HTMLSelectElement} */
  const ratings = one("#paste-ratings", section);
  const understood = one(".understood", section);
  /** The form before this paste began. @type {State | null} */
  let before = null;
  /** @type {Blob[]} */
  let files = [];

  async function read() {
    const asked = files;
    section.setAttribute("aria-busy", `${asked.length > 0}`);
    understood.replaceChildren();
    clearProblems(section);
    if (!asked.length) return;
    const now = before ?? calculator.state;
    // A tournament that joins others is rated with their K, so it is checked with that too.
    const k = (hasRoom(now) && now.fields.k) || "";
    const method = now.fields.method ?? "";
    const args = { method, k, player: player.value.trim(), ratings: ratings.value };
    const {
      error,
      state,
      notes = [],
    } = await ask("paste", { question: "read", args, files: asked });
    if (asked !== files || !section.isConnected) return;
    section.setAttribute("aria-busy", "false");
    if (error?.field === "player") one("#paste-who", section).hidden = false;
    if (error) return markProblem(error.field === "player" ? player : box, error.text);
    if (!state) return;
    const original = before ?? calculator.state;
    calculator.replace(merged(original, state));
    before = original;
    calculator.offerUndo(say("pasted"), original);
    understood.replaceChildren(make("ul", {}, ...notes.map((text) => make("li", {}, text))));
  }

  calculator.addEventListener("edit", () => {
    before = null;
    understood.replaceChildren();
  });
  section.addEventListener("input", ({ target }) => {
    if (target === chooser) files = [...(chooser.files ?? [])];
    else if (target === box) files = box.value.trim() ? [new Blob([box.value])] : [];
    else files = [...files];
    read();
  });
  // A whole list or page that is pasted into a row is meant for the box.
  for (const list of all(".events", calculator.form)) {
    list.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (
        !/\d{3}.*[\s:;].*\S/s.test(text) ||
        !(/** @type {Element} */ (event.target).closest(".game"))
      )
        return;
      event.preventDefault();
      section.open = true;
      box.value = text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
}

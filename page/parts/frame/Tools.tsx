// What every screen has outside its calculator: undo, the passing notice and the footer's tools.

import { notice, notify } from "../../app/notices.ts";
import { worksOffline } from "../../app/offline.ts";
import { say } from "../../app/page.ts";
import { link, moveLink } from "../../app/route.ts";
import * as session from "../../app/session.ts";
import { forget } from "../../engine/known.ts";
import { redo, undo } from "../../state/history.ts";

/** A link has its own steps, so that nothing of the user's is undone out of their sight. */
export const shownHistory = () => link.value ?? session.history.value;
export const undoShown = () => (link.value ? moveLink(undo) : session.undo());
const redoShown = () => (link.value ? moveLink(redo) : session.redo());

export function UndoButtons() {
  const { past, future } = shownHistory();
  return (
    <>
      {past.length + future.length > 0 && (
        <button type="button" disabled={!past.length} onClick={undoShown}>
          {say("Undo")}
        </button>
      )}
      {future.length > 0 && (
        <button type="button" onClick={redoShown}>
          {say("Redo")}
        </button>
      )}
    </>
  );
}

export function Notice() {
  const shown = notice.value;
  const undoIt = () => {
    notice.value = undefined;
    undoShown();
  };
  return (
    <div id="notice" role="status">
      {shown && (
        <p>
          {shown.text}
          {shown.undoes && (
            <button type="button" onClick={undoIt}>
              {say("Undo")}
            </button>
          )}
        </p>
      )}
    </div>
  );
}

export function FooterTools() {
  function erase() {
    if (!confirm(say("Erase every player, rating and game from this device?"))) return;
    forget();
    session.erase();
    notify(say("Erased."), !link.value);
  }
  return (
    <>
      {worksOffline.value && `${say("The page is on this device, and works offline.")} `}
      <button type="button" class="link" onClick={erase}>
        {say("Erase my saved data")}
      </button>
    </>
  );
}

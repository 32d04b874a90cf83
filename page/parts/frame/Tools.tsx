// What every screen has outside its calculator: undo, the passing notice and the footer's tools.

import { notice, notify } from "../../app/notices.ts";
import { worksOffline } from "../../app/offline.ts";
import { say } from "../../app/page.ts";
import { link } from "../../app/route.ts";
import * as session from "../../app/session.ts";
import { redoShown, shownHistory, undoShown } from "../../app/undo.ts";
import { clearCache } from "../../engine/cache.ts";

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
    if (!confirm(say("Erase every player, club and game from this device?"))) return;
    clearCache();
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

import { useId } from "preact/hooks";
import { say } from "../../app/page.ts";
import { preferences } from "../../app/session.ts";
import { Fold } from "../form/Fold.tsx";
import { FileZone, useDrop } from "./FileZone.tsx";
import { ImportPanel } from "./ImportPanel.tsx";
import { importJob, keepDraft, startImport, type Target } from "./job.ts";

export function Importer({ target }: { target: Target }) {
  const [id, { draft = "" }] = [useId(), preferences.value];
  const take = (files: File[]) => startImport(target, files);
  useDrop(take);
  function paste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text");
    // A few words are an edit of what is in the box. A page is read by itself, never joined to it.
    if (!text?.trim() || (draft.trim() && !text.trim().includes("\n"))) return;
    event.preventDefault();
    startImport(target, text);
  }
  return (
    <div id="paste">
      <Fold
        title={say("Paste a page or open a file")}
        shuts={importJob.value?.stage === "added"}
        summary={draft.trim() && say("Not added yet")}
      >
        <div class="field">
          <label for={id}>{say("A FIDE calculation page, a chess-results card or a list")}</label>
          <textarea
            id={id}
            rows={3}
            spellcheck={false}
            placeholder={say("Select all on that page, copy, and paste here")}
            value={draft}
            onPaste={paste}
            onInput={({ currentTarget }) => keepDraft(currentTarget.value)}
          />
        </div>
        {draft.trim() && (
          <button type="button" class="add" onClick={() => startImport(target, draft)}>
            {say("Add these games")}
          </button>
        )}
        <FileZone
          multiple
          hint={say("TRF, PGN, a spreadsheet, a saved page or a downloaded record")}
          take={take}
        />
      </Fold>
      <ImportPanel />
    </div>
  );
}

// The controls for choosing or pasting a tournament's file.

import { useContext, useId } from "preact/hooks";
import { page, say } from "../../app/page.ts";
import { FormContext } from "../../parts/form/context.ts";
import { Fold } from "../../parts/form/Fold.tsx";
import { TextInput } from "../../parts/form/TextInput.tsx";
import { FileZone, useDrop } from "../../parts/importing/FileZone.tsx";
import { SheetColumns } from "../../parts/importing/SheetColumns.tsx";
import type { Source } from "./source.ts";

const lines = (text: string) => text.trim().split(/\r?\n/);

export function FileChooser({ source }: { source: Source }) {
  const [id, { values }] = [useId(), useContext(FormContext)];
  const take = (files: File[]) => source.take(files.slice(0, 1));
  useDrop(take);
  /** Replace the box's text if all of it is selected, or if several lines are pasted and the user
   * agrees. Any other paste is an ordinary edit. */
  function paste(event: ClipboardEvent) {
    const [text, old] = [event.clipboardData?.getData("text") ?? "", values.text ?? ""];
    const { selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const isOverAll = selectionEnd - selectionStart >= old.trim().length;
    const isWhole = lines(text).length > 1;
    if (!isOverAll && !(isWhole && confirm(say("Put this in place of what is in the box?"))))
      return;
    event.preventDefault();
    source.replace(text);
  }
  return (
    <>
      {source.lost && (
        <p class="understood">
          {say("Files are never saved, so {name} was closed. Choose it again.", {
            name: source.lost,
          })}
        </p>
      )}
      <FileZone
        hint={say(
          "TRF, PGN, a spreadsheet, or a saved page of chess-results, Vega, FIDE or US Chess. It never leaves this device.",
        )}
        multiple={false}
        take={take}
      />
      {source.names.length > 0 ? (
        <p class="chosen-file">
          <b>{source.names.join(", ")}</b>
          <button type="button" class="link" onClick={source.close}>
            {say("Close it")}
          </button>
        </p>
      ) : (
        <div id="paste">
          <Fold title={say("Or paste it")} opens={Boolean(values.text)}>
            <div class="field" onPaste={paste}>
              <label for={id}>{say("The table, the page or the rows of your sheet")}</label>
              <TextInput id={id} name="text" kind="lines" />
            </div>
          </Fold>
        </div>
      )}
      {source.files && !source.isExample && (
        <SheetColumns files={source.files} of={page.value.screen} />
      )}
    </>
  );
}

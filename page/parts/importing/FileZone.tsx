import { useEffect } from "preact/hooks";
import { say } from "../../app/page.ts";
import { useMark, useProblem } from "../form/context.ts";
import { ProblemText } from "../form/TextInput.tsx";

type FileHandler = (files: File[]) => void;

/** Accept files dropped anywhere on the page. Otherwise the browser would leave to show them. */
export function useDrop(take: FileHandler): void {
  useEffect(() => {
    const allow = (event: DragEvent) =>
      event.dataTransfer?.types.includes("Files") && event.preventDefault();
    const drop = (event: DragEvent) => {
      allow(event);
      if (event.dataTransfer?.files.length) take([...event.dataTransfer.files]);
    };
    document.addEventListener("dragover", allow);
    document.addEventListener("drop", drop);
    return () => {
      document.removeEventListener("dragover", allow);
      document.removeEventListener("drop", drop);
    };
  });
}

export function FileZone({
  hint,
  multiple,
  take,
}: {
  hint: string;
  multiple: boolean;
  take: FileHandler;
}) {
  const problem = useProblem(["file"]);
  const mark = useMark(problem);
  function choose({ currentTarget: chooser }: { currentTarget: HTMLInputElement }) {
    const files = [...(chooser.files ?? [])];
    chooser.value = ""; // so that the same file can be chosen again once it is corrected
    if (files.length) take(files);
  }
  return (
    <>
      <label class="drop">
        <input type="file" multiple={multiple} {...mark} onChange={choose} />
        <b>{say("Choose a file, or drop it here")}</b>
        <span>{hint}</span>
      </label>
      <ProblemText problem={problem} id={mark.id} />
    </>
  );
}

// Files that are chosen for a ladder. A players sheet joins what the page keeps, and settings join
// the results that are open, so that neither takes their place.

import { useRef, useState } from "preact/hooks";
import { notify } from "../../../app/notices.ts";
import { say } from "../../../app/page.ts";
import { ask } from "../../../engine/client.ts";
import { newId } from "../../../state/record.ts";
import type { Source } from "../source.ts";

export const isSettingsFile = ({ name }: File) => name.toLowerCase().endsWith(".toml");

export function useChoosing(source: Source) {
  const [problem, setProblem] = useState<string>();
  const [reading, setReading] = useState(0);
  const latest = useRef(source);
  latest.current = source;

  async function take(files: File[]) {
    const request = { question: "club_sheets", args: {}, files } as const;
    setReading((count) => count + 1);
    // A topic of its own, since a later choice adds to this one.
    const { error, sheets = [], known = {} } = await ask(newId(), request);
    setReading((count) => count - 1);
    setProblem(error?.text);
    if (error) return;
    const { isExample, files: open = [], take: use, keep } = latest.current;
    const rest = files.filter((_, at) => !sheets.includes(at));
    const [results, settings] = [
      rest.filter((f) => !isSettingsFile(f)),
      rest.filter(isSettingsFile),
    ];
    const staying = isExample ? [] : open;
    if (rest.length) {
      use([
        ...(results.length ? results : staying.filter((file) => !isSettingsFile(file))),
        ...(settings.length ? settings : staying.filter(isSettingsFile)),
      ]);
    }
    if (sheets.length) {
      keep(known);
      const count = Object.keys(known).filter((name) => name.startsWith("listed#")).length;
      notify(say("Players kept from the sheet: {count}.", { count }), true);
    }
  }
  return { take, problem, isReading: reading > 0 };
}

// The file that the report works on. A chosen file lasts as long as the tab, and a paste is saved.
// Options belong to the file that they were set for.

import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { go } from "../../app/navigation.ts";
import { asset, page } from "../../app/page.ts";
import { addressOf, link, route } from "../../app/route.ts";
import { change, prefer, preferences, record } from "../../app/session.ts";
import type { Form } from "../../parts/form/context.ts";
import { inCalculation, setFields } from "../../state/edits.ts";
import type { Step } from "../../state/history.ts";
import { type Fields, filled, newId, omit, pick } from "../../state/record.ts";

interface ChosenFiles {
  readonly id: string;
  readonly files: readonly File[];
  readonly fields: Fields;
}

export interface Source {
  readonly form: Form;
  /** The files to read, which are absent while the example is loading. */
  readonly files?: readonly File[];
  /** The names of the files that the user chose. */
  readonly names: readonly string[];
  readonly isExample: boolean;
  /** The names of the files that were open before the page was reloaded. */
  readonly lost: string;
  /** The player whose card is open. */
  readonly opened?: string;
  /** The view on show, which is absent for the first view. */
  readonly view?: string;
  open(player?: string, view?: string): void;
  /** Switch to another view without scrolling. */
  turn(view?: string, player?: string): void;
  take(files: File[]): void;
  /** Replace the pasted text with another sheet, or with a longer copy of the same one. */
  replace(text: string): void;
  close(): void;
}

const LONGEST_SAVED = 200_000;
const FILE_SPECIFIC_OPTIONS = ["player", "event", "columns", "sheet", "only"];
const EVENT_RULES = `tiebreaks tiebreak_rules unrated_rating prizes one_prize_each event_kind rounds
  host time_control exemption system_approved k method rate`.split(/\s+/);

const chosen = signal<ChosenFiles>();
const examples = signal<Partial<Record<string, File>>>({});

function saveFileNames(screen: string, names: string): void {
  try {
    sessionStorage.setItem(`elocuente-${screen}`, names);
  } catch {
    // The names are only used for a reminder.
  }
}

function savedFileNames(screen: string): string {
  try {
    return sessionStorage.getItem(`elocuente-${screen}`) ?? "";
  } catch {
    return "";
  }
}

async function fetchExample(name: string): Promise<void> {
  const response = await fetch(asset(name)).catch(() => undefined);
  const file = response?.ok && new File([await response.blob()], "");
  if (file) examples.value = { ...examples.value, [name]: file };
}

/** Fetch an example file if it is wanted, and return it once it has arrived. */
export function useExampleFile(name: string, isWanted = true): File | undefined {
  useEffect(() => {
    if (isWanted && !examples.value[name]) fetchExample(name);
  }, [isWanted]);
  return examples.value[name];
}

export const argumentsOf = ({ form }: Source) => pick(form.values, page.value.linkFields);

/** Keep an event's rules for its next export, which may have another name or come another day. */
export function useEventRules(event: string | undefined): void {
  const selection = chosen.value;
  useEffect(() => {
    if (!event || !selection?.files.length) return;
    const { eventRules = {} } = preferences.value;
    // A field that the user has emptied is still among the fields, and so is not filled again.
    const missing = omit(eventRules[event] ?? {}, Object.keys(selection.fields));
    const rules = pick(selection.fields, EVENT_RULES);
    if (Object.keys(missing).length) chosen.value = setFields(missing)(selection);
    else if (event in eventRules || Object.keys(rules).length)
      prefer({ eventRules: { ...eventRules, [event]: rules } });
  }, [event, selection]);
}

export function useSource(): Source {
  const { screen, linkFields } = page.value;
  const saved = record.value.calculations[screen]?.fields ?? {};
  const linked = link.value?.state.fields;
  const choose = (next?: ChosenFiles) => (chosen.value = next);
  const linkId = useMemo(newId, []);
  const selection = chosen.value ?? (linked && { id: linkId, files: [], fields: linked });
  const text = selection?.files.length ? "" : (saved.text ?? "");
  const values = selection ? { text, ...selection.fields } : saved;
  const pasted = useMemo(() => (text.trim() ? new File([text], "") : undefined), [text]);
  const isExample = !selection?.files.length && !pasted;
  const exampleFile = useExampleFile("example.trf", isExample);

  const save = (edit: (fields: Fields) => Fields, step?: Step) =>
    change(
      inCalculation(screen, (each) => ({ ...each, fields: edit(each.fields) })),
      step,
    );
  const leaveCard = () =>
    location.hash && go(addressOf(screen, pick(route.value.params, ["view"])), { replace: true });
  /** Return the options set while only the example was on show, which were meant for the next
   * file. */
  const carried = () => (isExample ? omit(pick(values, linkFields), FILE_SPECIFIC_OPTIONS) : {});

  function take(files: File[]) {
    const isCorrection =
      selection && `${selection.files.map((f) => f.name)}` === `${files.map((f) => f.name)}`;
    const fields = isCorrection ? selection.fields : carried();
    if (isExample && !selection && Object.keys(fields).length) save(() => ({}));
    choose({ id: newId(), files, fields });
    saveFileNames(screen, files.map((file) => file.name).join(", "));
    leaveCard();
  }
  function write(next: string, step?: Step, isAnother = !next.trim()) {
    if (next.length > LONGEST_SAVED) return take([new File([next], "")]);
    const isSame = !isExample && !isAnother;
    save(() => ({ ...(isSame ? values : carried()), text: next }), step);
    // A correction with no event belongs to the previous paste.
    const { corrections } = record.value;
    if (!isSame && corrections.some(({ fields }) => !fields.event))
      change((before) => ({ ...before, corrections: corrections.filter((e) => e.fields.event) }));
    choose(undefined);
    leaveCard();
  }
  function set(name: string, value: string, step?: Step) {
    if (name === "text") write(value, step);
    else if (selection) choose(setFields({ [name]: value })(selection));
    else save((before) => ({ ...before, [name]: value }), step);
  }
  const id = selection?.files.length ? selection.id : isExample ? "example" : "text";
  const { f, p, view: shown } = route.value.params;
  function show(player: string | undefined, view: string | undefined, stays: boolean) {
    if (selection) choose(selection);
    if (!player && values.player) set("player", "");
    go(addressOf(screen, filled({ f: player && id, p: player, view })), { stays });
  }
  const single = pasted ?? exampleFile;
  return {
    form: { values, set },
    files: selection?.files.length ? selection.files : single && [single],
    names: selection?.files.map((file) => file.name || "…") ?? [],
    isExample,
    opened: f === id ? p : undefined,
    view: shown,
    open: (player, view = shown) => show(player, view, false),
    turn: (view, player) => show(player, view, true),
    take,
    replace: (next) => write(next, {}, !next.startsWith(text.trimEnd())),
    lost: isExample ? savedFileNames(screen) : "",
    close() {
      saveFileNames(screen, "");
      choose(undefined);
      leaveCard();
    },
  };
}

// Asking the engine about a club, saving what it answers, and downloading the club.

import {
  addressOf,
  ask,
  download,
  go,
  keep,
  notify,
  prefer,
  preferences,
  record,
  route,
  say,
  useOutcome,
  useRef,
  useState,
} from "#page";
import type { Problem, Question, Reply } from "../engine/protocol.ts";
import type { ClubChange } from "../engine/types.ts";
import type { Form } from "../parts/form/context.ts";
import type { Step } from "../state/history.ts";
import { type Club, type Fields, newId } from "../state/record.ts";
import { inClub } from "./changes.ts";

export const titleOf = ({ fields }: Club) => fields.title?.trim() || say("My club");

/** Return the club on show. The address names it, so a reload or Back never opens another club. */
export function shownClub(): Club | undefined {
  const { clubs } = record.value;
  const ids = [route.value.params.c, preferences.value.club];
  return ids.map((id) => clubs.find((each) => each.id === id)).find(Boolean) ?? clubs[0];
}

/** Return the address of a view. `p` is the member or the result that the view is about. */
export const viewAddress = (view = "", p = "", more: Fields = {}) =>
  addressOf("ladder", { c: shownClub()?.id, view, p, ...more });

export const openClub = (id: string) => go(viewAddress("", "", { c: id }));

export const useClubOutcome = <Q extends Question>(question: Q, club?: Club, args: Fields = {}) =>
  useOutcome({ request: club && { question, args, club }, channel: question });

export const save = (club: Club, change: ClubChange, step?: Step) =>
  keep(inClub(club.id, change), step);

const storageFull = (): Problem => ({
  field: null,
  text: say("This was not saved. To make room, download a club and delete it."),
});

/** Hold the values of a form that is saved only when a button is pressed. */
export function useDraft(start: Fields = {}, edited?: () => void) {
  const [values, setValues] = useState(start);
  const setAll = (fields: Fields) => {
    setValues((before) => ({ ...before, ...fields }));
    edited?.();
  };
  const form: Form = { values, set: (name, value) => setAll({ [name]: value }) };
  return { form, values, setAll };
}

/** Run a club's actions one at a time, so that a double tap acts once. A failed action returns
 * undefined or false, and sets `problem`. */
export function useActions(club: Club) {
  const [problem, setProblem] = useState<Problem>();
  const isBusy = useRef(false);

  async function run<Q extends Question>(question: Q, args: Fields): Promise<Reply<Q> | undefined> {
    if (isBusy.current) return undefined;
    isBusy.current = true;
    const latest = record.value.clubs.find(({ id }) => id === club.id) ?? club;
    const reply = await ask(newId(), { question, args, club: latest });
    isBusy.current = false;
    setProblem(reply.error);
    return reply.error ? undefined : reply;
  }
  function commit(change: ClubChange | undefined): boolean {
    const isSaved = Boolean(change && save(club, change));
    if (change && !isSaved) setProblem(storageFull());
    return isSaved;
  }
  async function addResult(args: Fields) {
    const reply = await run("club_record", args);
    return commit(reply?.change) ? reply : undefined;
  }
  return { problem, run, commit, addResult, clear: () => setProblem(undefined) };
}

export type Actions = ReturnType<typeof useActions>;

/** Count the club's results that are in no file that the user has. */
export const unsaved = ({ id, results }: Club) =>
  results.length - (preferences.value.clubsBackedUp?.[id] ?? 0);

export function noteBackup(id: string, count: number): void {
  prefer({ clubsBackedUp: { ...preferences.value.clubsBackedUp, [id]: count } });
}

export async function downloadClub(club: Club): Promise<void> {
  const problem = await download({ question: "club_sheet", args: {}, club }, "csv");
  if (problem) notify(problem.text);
  else noteBackup(club.id, club.results.length);
}

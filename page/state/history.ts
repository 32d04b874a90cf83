// Undo is a list of earlier states.

const MOST_STEPS = 500;

export interface Step {
  /** Consecutive changes with the same key, such as the digits of a rating, are undone together. */
  readonly key?: string;
  /** The screen, fragment and player where the step was made. Another tab's step has none. */
  readonly where?: { readonly screen: string; readonly hash: string; readonly player: string };
  /** Where a row was, so that its place can offer to bring it back. */
  readonly removed?: { readonly from: string; readonly at: number };
}

interface HistoryEntry<T> {
  readonly state: T;
  readonly step: Step;
}

export interface History<T> extends HistoryEntry<T> {
  readonly past: readonly HistoryEntry<T>[];
  readonly future: readonly HistoryEntry<T>[];
}

export const begin = <T>(state: T): History<T> => ({ state, step: {}, past: [], future: [] });

export function advance<T>(history: History<T>, state: T, step: Step = {}): History<T> {
  const continuesStep =
    step.key !== undefined && step.key === history.step.key && !history.future.length;
  const past = continuesStep
    ? history.past
    : [...history.past, entryOf(history)].slice(-MOST_STEPS);
  return { state, step, past, future: [] };
}

export function undo<T>(history: History<T>): History<T> {
  const before = history.past.at(-1);
  if (!before) return history;
  const future = [entryOf(history), ...history.future];
  return { ...before, past: history.past.slice(0, -1), future };
}

export function redo<T>(history: History<T>): History<T> {
  const [after, ...future] = history.future;
  return after ? { ...after, past: [...history.past, entryOf(history)], future } : history;
}

const entryOf = <T>({ state, step }: HistoryEntry<T>): HistoryEntry<T> => ({ state, step });

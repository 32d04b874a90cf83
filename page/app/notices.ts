// The brief notice that confirms an action and may offer to undo it.

import { signal } from "@preact/signals";

export interface Notice {
  readonly text: string;
  readonly undoes?: boolean;
}

const SECONDS = { plain: 4, undoable: 12 };

export const notice = signal<Notice>();

export function notify(text: string, undoes = false): void {
  const shown = { text, undoes };
  notice.value = shown;
  const hide = () => {
    if (notice.value === shown) notice.value = undefined;
  };
  setTimeout(hide, 1000 * (undoes ? SECONDS.undoable : SECONDS.plain));
}

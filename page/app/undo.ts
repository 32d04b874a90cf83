// Undo and redo, always in the user's sight. A link has its own history. For a change to the
// record, the page goes to the screen where the change was made.

import { redo, type Step, undo } from "../state/history.ts";
import { go } from "./navigation.ts";
import { notify } from "./notices.ts";
import { page, say } from "./page.ts";
import { addressOf, link, moveLink } from "./route.ts";
import * as session from "./session.ts";

export const shownHistory = () => link.value ?? session.history.value;

export const undoInPlace = () => (link.value ? moveLink(undo) : session.undo());

export function undoShown(): void {
  const { step } = session.history.value;
  const isForeign = !link.value && !step.where;
  if (isForeign && !confirm(say("The last change was made in another tab. Undo it?"))) return;
  undoInPlace();
  if (!link.value) reveal(step);
}

export function redoShown(): void {
  if (link.value) {
    moveLink(redo);
  } else {
    session.redo();
    reveal(session.history.value.step);
  }
}

function reveal({ where }: Step): void {
  const isThere = where?.screen === page.value.screen && where.hash === location.hash;
  if (!where) {
    notify(say("That change was made in another tab."));
  } else if (!isThere || where.player !== session.player.value.id) {
    session.prefer({ player: where.player });
    go(addressOf(where.screen) + where.hash);
  }
}

// Nothing is undone out of sight: a link has its own steps, and the page goes to where the user's
// step was made.

import { redo, type Step, undo } from "../state/history.ts";
import { go } from "./navigation.ts";
import { notify } from "./notices.ts";
import { page, say } from "./page.ts";
import { addressOf, link, moveLink } from "./route.ts";
import * as session from "./session.ts";

export const shownHistory = () => link.value ?? session.history.value;

export function undoShown(): void {
  if (link.value) return moveLink(undo);
  const { step } = session.history.value;
  session.undo();
  reveal(step);
}

export function redoShown(): void {
  if (link.value) return moveLink(redo);
  session.redo();
  reveal(session.history.value.step);
}

function reveal({ where }: Step): void {
  if (!where) return notify(say("That change was made in another tab."));
  const { screen, hash, player } = where;
  const isThere = screen === page.value.screen && hash === location.hash;
  if (isThere && player === session.player.value.id) return;
  session.prefer({ player });
  go(addressOf(screen) + hash);
}

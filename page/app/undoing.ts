// A link has its own steps, so that nothing of the user's is undone out of their sight.

import { redo, undo } from "../state/history.ts";
import { link, moveLink } from "./route.ts";
import * as session from "./session.ts";

export const shownHistory = () => link.value ?? session.history.value;
export const undoShown = () => (link.value ? moveLink(undo) : session.undo());
export const redoShown = () => (link.value ? moveLink(redo) : session.redo());

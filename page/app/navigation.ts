// Moves between screens without a new document, so the engine and any chosen file stay.

import { page, readPage } from "./page.ts";
import { link, readAddress } from "./route.ts";
import { prefer } from "./session.ts";

interface Renderer {
  readonly draw: () => void;
  readonly clear: () => void;
}

let renderer: Renderer;
let shownPath = location.pathname;
let latestVisit = 0;

export async function go(address: string, { replace = false, stays = false } = {}): Promise<void> {
  const url = new URL(address, location.href);
  if (url.href !== location.href) history[replace ? "replaceState" : "pushState"](null, "", url);
  if ((await showAddress()) && !stays) {
    scrollTo(0, 0);
    document.querySelector("h1")?.focus({ preventScroll: true });
  }
}

/** Draw the screen at the current address. Return false if the user has left it meanwhile. */
async function showAddress(): Promise<boolean> {
  const [visit, path] = [++latestVisit, location.pathname];
  if (path === shownPath) {
    readAddress();
    return true;
  }
  // The old screen must take no input while the new one loads.
  document.body.inert = true;
  const response = await fetch(path).catch(() => undefined);
  const next = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  document.body.inert = false;
  if (visit !== latestVisit) return false;
  const data = readPage(next);
  if (data?.assets !== page.value.assets) {
    location.reload(); // Another release's page needs its own scripts.
    return false;
  }
  renderer.clear();
  shownPath = path;
  document.documentElement.lang = next.documentElement.lang;
  document.title = next.title;
  for (const old of document.querySelectorAll("head [data-of-page]")) old.remove();
  document.head.append(...next.querySelectorAll("head [data-of-page]"));
  document.body.replaceWith(next.body);
  page.value = data;
  readAddress();
  renderer.draw();
  prefer({ screen: page.value.screen });
  return true;
}

function followLink(event: MouseEvent): void {
  const anchor = (event.target as Element).closest("a");
  const isScreen = anchor?.origin === location.origin && anchor.pathname.endsWith("/");
  if (!anchor || !isScreen || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (anchor.hreflang) prefer({ language: anchor.hreflang });
  // The other language shows the same thing, and a link's games go along to ask more about them.
  const keepsFragment = anchor.hreflang || (link.value && "sharesGames" in anchor.dataset);
  go(anchor.href + (keepsFragment ? location.hash : ""));
}

export function startNavigation(given: Renderer): void {
  renderer = given;
  readAddress();
  renderer.draw();
  document.addEventListener("click", followLink);
  addEventListener("popstate", showAddress);
}

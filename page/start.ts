// Redirects the root address, or a language's, to the screen last used, in the best language that
// the document links to.

import { readJson, readPreferences } from "./app/preferences.ts";
import { KEYS } from "./state/store.ts";

const old = readJson<{ language?: string; last?: string }>(KEYS.version1, 1);
const { language: chosen = old?.language, screen = old?.last } = readPreferences();
const links = [...document.querySelectorAll("a")];
const spoken = navigator.languages.map((each) => each.slice(0, 2));
const wanted = [chosen, ...spoken, document.documentElement.lang];
const language = wanted.find((each) => links.some((link) => link.hreflang === each));
const choices = links.filter((link) => link.hreflang === language);
const choice = choices.find((link) => link.dataset.screen === screen) ?? choices[0];
if (choice) location.replace(choice.href);

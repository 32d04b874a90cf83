// The data embedded in a screen's HTML (its options, example and translations), and helpers for
// texts and dates.

import { signal } from "@preact/signals";
import type { Rules } from "../engine/quick.ts";

interface Page {
  readonly screen: string;
  readonly language: string;
  /** The folder of this release's files, relative to this screen. */
  readonly assets: string;
  /** Every screen's address, relative to this screen. */
  readonly addresses: Readonly<Record<string, string>>;
  readonly options: Readonly<Partial<Record<string, Option>>>;
  /** For each of a ladder's systems, the settings that it reads. */
  readonly uses: Readonly<Partial<Record<string, readonly string[]>>>;
  readonly linkFields: readonly string[];
  readonly example: string;
  readonly texts: Readonly<Partial<Record<string, string>>>;
  readonly rules: Rules;
}

export type Choices = readonly (readonly [value: string, label: string])[];

interface Option {
  readonly label: string;
  readonly choices: Choices;
}

export const readPage = (from = document): Page | null =>
  JSON.parse(from.getElementById("page")?.textContent ?? "null");

export const page = signal(readPage() as Page);

export const asset = (name: string) => new URL(`${page.peek().assets}/${name}`, location.href);

/** Translate a text and fill in its values. Pass a string literal, or the build will miss it. */
export const say = (text: string, values: Record<string, string | number> = {}) =>
  (page.peek().texts[text] ?? text).replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

export const localNumber = (number: string) =>
  page.peek().language === "es" ? number.replace(".", ",") : number;

/** Format an ISO day or month for the page's language. Any other text is returned unchanged. */
export const dateText = (day = "") =>
  page.peek().language === "es" && /^\d{4}(-\d\d){1,2}$/.test(day)
    ? day.split("-").reverse().join("/")
    : day;

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const thisMonth = () => today().slice(0, 7);

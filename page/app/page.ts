// What the HTML of a screen says about it: its fields, its example and its language's texts.

import { signal } from "@preact/signals";
import type { Rules } from "../engine/quick.ts";

interface Page {
  readonly screen: string;
  readonly language: string;
  /** The folder of this release's files, from this screen. */
  readonly assets: string;
  /** Of every screen, from this one. */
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

/** Translated by the package's catalogue. Its argument must be written out, to be found there. */
export const say = (text: string, values: Record<string, string | number> = {}) =>
  (page.peek().texts[text] ?? text).replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

export const localNumber = (number: string) =>
  page.peek().language === "es" ? number.replace(".", ",") : number;

/** A day or a month that is kept in ISO form. Any other text is left as it is. */
export const dateText = (day = "") =>
  page.peek().language === "es" && /^\d{4}(-\d\d){1,2}$/.test(day)
    ? day.split("-").reverse().join("/")
    : day;

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const thisMonth = () => today().slice(0, 7);

// What the engine is asked, and what it answers. Its side of this is in elocuente/web/bridge.

import type { Fields, Player, Tournament } from "../state/record.ts";

export interface Request {
  readonly question: string;
  /** Those of the Python function. */
  readonly args: Fields;
  readonly tournaments?: readonly Tournament[];
  /** The one that is meant goes first. */
  readonly players?: readonly Player[];
  readonly tournament?: string;
  readonly files?: readonly File[];
  readonly download?: string;
  readonly order?: readonly number[];
}

export interface Figure {
  readonly label: string;
  readonly value: string;
  readonly detail: string;
  readonly tone: string;
}

export interface Table {
  readonly kind: "Table";
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly align: string;
  readonly caption: string;
  readonly footer: readonly string[];
  /** The columns that a phone may leave out. */
  readonly minor: readonly number[];
  /** In a table of players, what each one is opened by. */
  readonly players?: readonly string[];
  readonly nameColumn?: number;
}

export interface Remarks {
  readonly kind: "Remarks";
  readonly title: string;
  readonly items: readonly { readonly text: string; readonly article: string | null }[];
  readonly numbered: boolean;
  readonly urgent: boolean;
  readonly folded: boolean;
}

export type Block =
  | Table
  | Remarks
  | { readonly kind: "Headline"; readonly figures: readonly Figure[] }
  | { readonly kind: "Heading" | "Paragraph"; readonly text: string }
  | { readonly kind: "Chart"; readonly title: string; readonly svg: string };

/** The ids that lead to a field. */
export interface Place {
  readonly player?: string;
  readonly rate?: string;
  readonly tournament?: string;
  readonly row?: string;
}

export interface Problem extends Place {
  readonly field: string | null;
  readonly text: string;
  /** An option, and the values of it that would each settle the problem. */
  readonly option?: string;
  readonly choices?: readonly string[];
  /** Nothing is wrong: a value has just not been given yet. */
  readonly missing?: boolean;
}

type Unnumbered = { readonly fields: Fields };

/** One player's part of a paste or a file. */
export interface Finding extends Unnumbered {
  readonly player: string | null;
  readonly unsure: boolean;
  readonly ratings: Player["ratings"];
  readonly lists: readonly Unnumbered[];
  readonly tournaments: readonly (Unnumbered & {
    readonly games: readonly Unnumbered[];
    readonly twin?: string;
    readonly known?: boolean;
  })[];
}

/** One of a ladder's players. */
export interface Member {
  readonly name: string;
  readonly games: number;
  /** Their starting rating, other names and so on, from the page or from a settings file. */
  readonly known: Fields;
  /** The players whose alias this name may be. */
  readonly fitting: readonly string[];
}

export interface Reply {
  readonly error?: Problem;
  readonly blocks?: readonly Block[];
  readonly text?: string;
  /** The command's JSON, of which the page uses only this. */
  readonly answer?: {
    readonly k?: number | null;
    readonly teams?: boolean;
    readonly likely_aliases?: readonly unknown[];
  };
  /** What a season says of a tournament or of today, or a file of a player: the rating, K… */
  readonly known?: Fields;
  /** Those that gave a tournament's places. */
  readonly tiebreaks?: string;
  readonly checks?: readonly string[];
  readonly tournaments?: Readonly<Partial<Record<string, Fields>>>;
  readonly card?: { readonly name: string; readonly number?: number };
  /** For a tournament's views: the errors that the checks find, and the norms achieved. */
  readonly counts?: Readonly<Partial<Record<string, number>>>;
  readonly members?: readonly Member[];
  /** The places, among the files, of those that list a ladder's players. */
  readonly sheets?: readonly number[];
  readonly found?: readonly Finding[];
  readonly bare?: boolean;
  readonly choices?: readonly string[];
  readonly notes?: readonly string[];
  /** A download, in base 64. */
  readonly file?: string;
  readonly name?: string;
}

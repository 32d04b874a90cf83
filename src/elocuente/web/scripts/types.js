// The shapes that the page's modules share. Every value is text, as it was typed.

/** @typedef {Record<string, string>} Game  opponent, result, and perhaps name, title… */
/** @typedef {{name: string, date: string, rating: string, games: Game[]}} Tournament */
/** @typedef {{fields: Record<string, string>, events: Tournament[]}} State */

/**
 * What the engine and the quick module are asked. `args` are those of the Python function.
 * @typedef {object} Request
 * @property {string} question
 * @property {Record<string, string | boolean>} args
 * @property {Record<string, string>[]} [rows]  the games, as the rows of a sheet
 * @property {Blob[]} [files]
 * @property {string} [download]  the kind of file wanted in place of an answer
 */

/** @typedef {{label: string, value: string, detail: string, tone: string}} Figure */
/** @typedef {{kind: "Headline", figures: Figure[]}} Headline */
/**
 * @typedef {object} Table
 * @property {"Table"} kind
 * @property {string[]} columns
 * @property {string[][]} rows
 * @property {string} align
 * @property {string} caption
 * @property {string[]} footer
 */
/** @typedef {{text: string, article: string | null}} Remark */
/**
 * @typedef {Headline | Table
 *   | {kind: "Heading" | "Paragraph", text: string}
 *   | {kind: "Remarks", title: string, items: Remark[], numbered: boolean, urgent: boolean}
 *   | {kind: "Chart", title: string, svg: string}} Block
 */

/** @typedef {{code: string, field: string | null, line: number | null, text: string}} Problem */
/**
 * @typedef {object} Reply
 * @property {Problem} [error]
 * @property {any} [answer]  the command's JSON
 * @property {Block[]} [blocks]
 * @property {string} [text]
 * @property {State} [state]  the form that a paste or a file fills in
 * @property {string[]} [notes]  what was understood of it
 * @property {string} [file]  a download, in base 64
 */

export {};

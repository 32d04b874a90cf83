// The engine's blocks as elements.

/** @import {Block, Figure, Table} from "./types.js" */
import { make, say } from "./dom.js";

/** @param {Figure[]} figures */
export function drawFigures(figures) {
  const items = figures.map(({ label, value, detail, tone }) =>
    make(
      "div",
      { class: value.length > 8 ? "wordy" : "" },
      make("dt", {}, label),
      make("dd", {}, make("b", { class: tone }, value), " ", make("small", {}, detail)),
    ),
  );
  return make("dl", {}, ...items);
}

/** @param {Table} table */
function drawTable({ columns, rows, align, caption, footer }) {
  /** @param {string[]} cells @param {string} tag */
  const line = (cells, tag = "td") =>
    make(
      "tr",
      {},
      ...cells.map((text, index) => {
        const tone = /^[+-]\d+[.,]\d/.test(text) ? (text[0] === "+" ? " good" : " bad") : "";
        return make(text ? tag : "td", { class: align[index] + tone }, text);
      }),
    );
  const body = make("tbody");
  for (const cells of rows) body.append(line(cells));
  const table = make("table", {}, make("thead", {}, line(columns, "th")), body);
  if (caption) table.prepend(make("caption", {}, caption));
  if (footer.length) table.append(make("tfoot", {}, line(footer)));
  // It may scroll sideways, so the keyboard must be able to reach it.
  const label = caption || say("table");
  return make("div", { class: "table", tabindex: "0", role: "group", "aria-label": label }, table);
}

/** @param {Block} block @returns {Element} */
export function drawBlock(block) {
  switch (block.kind) {
    case "Headline":
      return drawFigures(block.figures);
    case "Heading":
      return make("h2", {}, block.text);
    case "Paragraph":
      return make("p", {}, block.text);
    case "Table":
      return drawTable(block);
    case "Remarks": {
      const items = block.items.map(({ text, article }) =>
        make("li", {}, text, ...(article ? [" ", make("cite", {}, article)] : [])),
      );
      const list = make(block.numbered ? "ol" : "ul", {}, ...items);
      const look = block.urgent ? "remarks urgent" : "remarks";
      return make("div", { class: look }, make("h2", {}, block.title), list);
    }
    case "Chart": {
      // The engine draws it, and escapes every text in it.
      const picture = new DOMParser().parseFromString(block.svg, "image/svg+xml").documentElement;
      return make("figure", {}, make("figcaption", {}, block.title), picture);
    }
  }
}

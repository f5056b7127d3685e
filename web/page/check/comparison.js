// A pasted picture beside the expected one, at their first difference.

import { bitmap } from "../shared/bitmap.js";
import { byId, html } from "../shared/dom.js";
import { label } from "../shared/words.js";

/**
 * Rows and columns count from 1. `yours` and `expected` begin at `firstRow` and `firstColumn`.
 * @typedef {{row: number, column: number, firstRow: number, firstColumn: number, yours: string[], expected: string[]}} Difference
 */

/** It stands out on a light page and on a dark one. */
const INK = "#7472e0";
/** @type {Record<string, string | undefined>} */
const UNSEEN = { " ": "·", "\0": "␀", "\t": "⇥" };

/**
 * @param {string[] | null | undefined} rows
 * @param {Difference | null | undefined} difference
 */
export function showComparison(rows, difference) {
  const panes = difference ? [html("div", { class: "panes" }, pane("yours", difference), pane("expected", difference))] : [];
  byId("check-comparison").replaceChildren(...(rows ? [overview(rows, difference)] : []), ...panes);
}

/**
 * The expected picture, solid up to the difference and faint from there on.
 * @param {string[]} rows
 * @param {Difference | null | undefined} difference
 */
function overview(rows, difference) {
  const { row = Infinity, column = 1 } = difference ?? {};
  const matched = rows.map((text, index) => (index + 1 < row ? text : text.slice(0, index + 1 === row ? column - 1 : 0).padEnd(text.length)));
  const figure = html("div", { class: "overview", role: "img", "aria-label": label("matchedPart"), title: label("matchedPart") });
  figure.append(bitmap(rows, INK), bitmap(matched, INK));
  if (difference) {
    const ring = figure.appendChild(html("span"));
    ring.style.top = `${Math.min((100 * (row - 0.5)) / rows.length, 100)}%`;
    ring.style.left = `${Math.min((100 * (column - 0.5)) / rows[0].length, 100)}%`;
  }
  return figure;
}

/**
 * @param {"yours" | "expected"} side
 * @param {Difference} difference
 */
function pane(side, difference) {
  const { row, column, firstRow, firstColumn } = difference;
  const height = Math.max(difference.yours.length, difference.expected.length, row - firstRow + 1);
  const lines = Array.from({ length: height }, (_, index) => {
    const marked = firstRow + index === row ? column - firstColumn : -1;
    const characters = [...(difference[side][index] ?? "")];
    const cells = Array.from({ length: Math.max(characters.length, marked + 1) }, (_, at) => {
      const character = characters[at] ?? "";
      return html(at === marked ? "mark" : "span", { class: character === " " ? "blank" : undefined }, UNSEEN[character] ?? character);
    });
    return html("div", {}, html("b", { class: "number" }, String(firstRow + index)), ...cells);
  });
  return html("figure", { class: side }, html("figcaption", {}, label(side)), ...lines);
}

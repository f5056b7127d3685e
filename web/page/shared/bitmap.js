// A picture's rows as an image.

import { html } from "./dom.js";

/**
 * A pixel for each cell.
 * @param {string[]} rows
 * @param {string} ink
 */
export function bitmap(rows, ink) {
  const canvas = html("canvas", { width: rows[0].length, height: rows.length });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = ink;
  rows.forEach((row, y) => {
    for (const run of row.matchAll(/\*+/g)) pen.fillRect(run.index, y, run[0].length, 1);
  });
  return canvas;
}

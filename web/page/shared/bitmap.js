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

/**
 * The picture as a small square: sharp where its cells are large, and averaged where they are not.
 * @param {string[]} rows
 * @param {string} ink
 */
export function thumbnail(rows, ink) {
  const side = Math.round(44 * devicePixelRatio);
  const [image, canvas] = [bitmap(rows, ink), html("canvas", { width: side, height: side })];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingEnabled = image.width > side / 2;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, side, side);
  return canvas;
}

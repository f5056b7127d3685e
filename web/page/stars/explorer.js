// The picture that zooms and pans, and the explanation of the cell that is pointed at.

import { Queue, ask } from "../shared/ask.js";
import { tell } from "../shared/controls.js";
import { byId, html, offer, onPress, svg } from "../shared/dom.js";
import { label } from "../shared/words.js";
import { Camera, both } from "./camera.js";
import { listenForGestures } from "./gestures.js";
import { Painter, toPlace } from "./painter.js";

/** @typedef {import("./camera.js").Pair} Pair */
/** @typedef {import("./camera.js").Place} Place */
/** @typedef {import("./view.js").Pattern} Pattern */

const canvas = byId("stars-canvas", HTMLCanvasElement);
const painter = new Painter(canvas);
const [copiesQueue, cellQueue] = [new Queue(), new Queue()];
/** @type {Pattern} */
let pattern;
/** @type {Camera} */
let camera;
/** The copies around the screen, and the question that they answer. */
let known = { key: "", depth: 0, copies: /** @type {Place[]} */ ([]) };
/** @type {Place | undefined} */
let pointed;
/** @type {import("./painter.js").Probe | undefined} */
let probe;

/**
 * Shows the whole of a stage.
 * @param {Pattern} shown
 * @param {number} stage
 */
export function explore(shown, stage) {
  pattern = shown;
  camera = new Camera(pattern, stage);
  known = { key: "", depth: 0, copies: [[0n, 0n]] };
  forgetCell();
  refresh();
}

export function refresh() {
  if (!camera || !canvas.clientWidth) return;
  camera.screen = [canvas.clientHeight, canvas.clientWidth];
  copiesQueue.addNewest(findCopies);
  // At another depth the last frame stays, for the instant until the new copies arrive.
  if (known.depth === camera.depth) paint();
}

/** Asks for a screen more on each side, so that a drag never uncovers a gap. */
async function findCopies() {
  const asker = camera;
  const { depth, screen } = camera;
  /** @type {Pair} */
  const grid = [1, pattern.span];
  const first = camera.placeAt(both((axis) => -screen[axis] - camera.copySize[axis]), grid);
  const last = camera.placeAt(both((axis) => 2 * screen[axis]), grid);
  const question = { pattern: pattern.text, depth, first: first.map(String), last: last.map(String) };
  const key = JSON.stringify(question);
  if (key === known.key) return;
  /** @type {string[][]} */
  const copies = await ask("copies", question);
  if (camera !== asker) return;
  known = { key, depth, copies: copies.map(toPlace) };
  if (depth === camera.depth) paint();
}

/** The corner of each copy that reaches onto the screen. */
function visibleCopies() {
  const { copySize, screen } = camera;
  const corners = known.copies.map((copy) => camera.project(copy, [1, pattern.span]));
  return corners.filter((corner) => corner.every((start, axis) => start < screen[axis] && start + copySize[axis] > 0));
}

function paint() {
  painter.paint(camera, pattern.stages[camera.stage].rows, visibleCopies(), probe);
  byId("stars-depth").textContent = label("stage", { stage: camera.stage + camera.depth });
  offer(byId("zoom-out"), camera.depth + camera.zoom > 0);
}

function forgetCell() {
  pointed = probe = undefined;
  tell("stars-reason", label("pointAtCell"), "aside");
  byId("stars-path").replaceChildren();
}

/** @param {Place} cell */
function pointAt(cell) {
  if (!camera.holds(cell) || String(cell) === String(pointed)) return;
  pointed = cell;
  cellQueue.addNewest(async () => {
    if (pointed !== cell) return;
    const question = { pattern: pattern.text, stage: camera.stage + camera.depth, cell: cell.map(String) };
    /** @type {{reason: string, hidden: number, path: import("./painter.js").Step[]}} */
    const { reason, hidden, path } = await ask("cell", question);
    if (pointed !== cell) return;
    probe = { cell, path };
    tell("stars-reason", reason);
    byId("stars-path").replaceChildren(...(hidden ? [html("li", {}, "…")] : []), ...path.map(stepDiagram));
    refresh();
  });
}

/**
 * The pattern in small, with the place that this step goes into.
 * @param {import("./painter.js").Step} step
 */
function stepDiagram(step) {
  const { down, across, span, tiles } = pattern;
  const shapes = tiles.map(({ band, offset, copy }) => {
    const [x, y, width, height] = [offset / span / across, band / down, 1 / across, 1 / down];
    const box = `M${x} ${y}h${width}v${height}h${-width}z`;
    const triangle = `M${x} ${copy ? y + height : y}h${width}l${-width / 2} ${copy ? -height : height}z`;
    const isTaken = band === step.band && offset === step.offset;
    return svg("path", { d: span === 1 ? box : triangle, class: `${copy ? "copy" : "hole"} ${isTaken ? "taken" : ""}` });
  });
  return html(
    "li",
    {},
    svg("svg", { viewBox: "0 0 1 1", "aria-hidden": true }, ...shapes),
    html("code", {}, step.call),
    html("span", { class: step.copy ? "via" : "to" }, label(step.copy ? "inCopy" : "inHole")),
  );
}

/**
 * @param {number} ratio
 * @param {Pair} anchor
 */
function magnify(ratio, anchor) {
  const { depth } = camera;
  const wasPointing = pointed !== undefined;
  camera.magnify(ratio, anchor);
  if (camera.depth !== depth) {
    forgetCell();
    if (wasPointing) pointAt(camera.placeAt(anchor, camera.cells));
  }
  refresh();
}

/** @param {Place} cell */
function centreOf(cell) {
  const corner = camera.project(cell, camera.cells);
  return both((axis) => corner[axis] + camera.copySize[axis] / camera.cells[axis] / 2);
}

/**
 * Points at a neighbouring cell, and pans to keep it in view.
 * @param {Pair} cells
 */
export function nudge(cells) {
  const start = pointed ?? camera.placeAt(both((axis) => camera.screen[axis] / 2), camera.cells);
  pointAt(both((axis) => start[axis] + BigInt(pointed ? cells[axis] : 0)));
  const point = centreOf(pointed ?? start);
  camera.pan(both((axis) => Math.min(Math.max(point[axis], 16), camera.screen[axis] - 16) - point[axis]));
  refresh();
}

export function fit() {
  explore(pattern, camera.stage);
}

/**
 * For buttons and keys. Zooming in aims at a star, since there is nothing to find in a hole.
 * @param {1 | -1} direction
 */
export function zoom(direction) {
  const aim = pointed ? centreOf(pointed) : both((axis) => camera.screen[axis] / 2);
  const point = (direction > 0 && known.depth === camera.depth && nearestStar(aim)) || aim;
  if (point !== aim && pointed) pointAt(camera.placeAt(point, camera.cells));
  magnify(1.5 ** direction, point);
}

/**
 * The centre of the star on the screen that is nearest to `point`.
 * @param {Pair} point
 */
function nearestStar(point) {
  const cell = both((axis) => camera.copySize[axis] / camera.cells[axis]);
  /** @type {Pair | undefined} */
  let nearest;
  let least = Math.hypot(...camera.screen);
  for (const [top, left] of visibleCopies()) {
    for (const [row, text] of pattern.stages[camera.stage].rows.entries()) {
      for (let column = text.indexOf("*"); column >= 0; column = text.indexOf("*", column + 1)) {
        const [y, x] = [top + (row + 0.5) * cell[0], left + (column + 0.5) * cell[1]];
        const distance = Math.hypot(y - point[0], x - point[1]);
        if (distance < least) [least, nearest] = [distance, [y, x]];
      }
    }
  }
  return nearest;
}

listenForGestures(canvas, {
  pan(pixels) {
    camera.pan(pixels);
    refresh();
  },
  magnify,
  point: (point) => camera && pointAt(camera.placeAt(point, camera.cells)),
});
onPress("zoom-in", () => zoom(1));
onPress("zoom-out", () => zoom(-1));
onPress("zoom-fit", fit);
new ResizeObserver(refresh).observe(canvas);

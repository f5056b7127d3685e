// Dragging, pinching, scrolling and pointing on the picture.

import { both } from "./camera.js";

/** @typedef {import("./camera.js").Pair} Pair */
/**
 * @typedef {object} Moves
 * @property {(pixels: Pair) => void} pan
 * @property {(ratio: number, point: Pair) => void} magnify
 * @property {(point: Pair) => void} point
 */

/** Pixels in a unit of each `WheelEvent.deltaMode`. */
const WHEEL_UNITS = [1, 32, 600];

/** @param {Pair[]} points */
const middle = (points) => both((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
/** @param {Pair[]} points */
const spread = ([one, other]) => Math.max(Math.hypot(one[0] - other[0], one[1] - other[1]), 1);

/**
 * @param {HTMLElement} canvas
 * @param {Moves} moves
 */
export function listenForGestures(canvas, moves) {
  /** The pointers that are down. @type {Map<number, Pair>} */
  const pressed = new Map();
  /** @type {(event: MouseEvent) => Pair} */
  const pointOf = (event) => [event.offsetY, event.offsetX];

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    moves.point(pointOf(event));
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!pressed.has(event.pointerId)) return moves.point(pointOf(event));
    const before = [...pressed.values()];
    const after = [...pressed.set(event.pointerId, pointOf(event)).values()];
    moves.pan(both((axis) => middle(after)[axis] - middle(before)[axis]));
    if (after.length > 1) moves.magnify(spread(after) / spread(before), middle(after));
  });

  canvas.addEventListener("lostpointercapture", (event) => pressed.delete(event.pointerId));
  canvas.addEventListener("dblclick", (event) => moves.magnify(2, pointOf(event)));

  const scroll = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    // A pinch on a trackpad comes as a short scroll with Ctrl held.
    const pixels = event.deltaY * WHEEL_UNITS[event.deltaMode] * (event.ctrlKey ? 4 : 1);
    moves.magnify(Math.exp(-Math.min(Math.max(pixels, -300), 300) / 400), pointOf(event));
    moves.point(pointOf(event));
  };
  canvas.addEventListener("wheel", scroll, { passive: false });
}

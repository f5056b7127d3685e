// What the library tells about one step, and how its calls are written.

import { html } from "../shared/dom.js";
import { grouped } from "../shared/words.js";

/** @typedef {"from" | "via" | "to"} Role */
/** @typedef {{disks: number, from: number, via: number, to: number}} Call */
/**
 * @typedef {object} Frame
 * @property {Call} call
 * @property {string} entry The step that enters it.
 * @property {string} moves How many it makes in all.
 * @property {"ahead" | "waiting" | "current" | "returned"} state
 */
/** @typedef {Frame & {folded: boolean, calls: Subtree[]}} Subtree */
/**
 * Steps and moves are strings, because they outgrow 2^53.
 * @typedef {object} Answer
 * @property {number} disks
 * @property {number} mostDisks
 * @property {string[]} names
 * @property {string} step
 * @property {string} lastStep
 * @property {string} over
 * @property {string} out
 * @property {string} moves
 * @property {string} allMoves
 * @property {import("../shared/board.js").Move | null} moved
 * @property {number[][]} board
 * @property {Frame[]} stack Outermost first.
 * @property {{above: number, root: Subtree}} tree
 * @property {{text: string, statement: string | null}[]} source
 * @property {string} statement The one that is running.
 * @property {string} caller The one that made the running call.
 * @property {{number: string, move: import("../shared/board.js").Move}[]} output
 * @property {string} narration
 */
/** @typedef {Answer & {order: Role[]}} Moment */
/** @typedef {{step: string} | {move: string}} Place */

/**
 * A call's pegs in the learner's order, each in its role's colour.
 * @param {Moment} moment
 * @param {Call} call
 */
export function pegArguments({ order, names }, call) {
  return order.map((role) => html("span", { class: role }, names[call[role] - 1]));
}

/**
 * `hanoi(3, 1, 2, 3)`
 * @param {Moment} moment
 * @param {Call} call
 */
export function writtenCall(moment, call) {
  return html("code", {}, `hanoi(${call.disks}`, ...pegArguments(moment, call).flatMap((peg) => [", ", peg]), ")");
}

/**
 * The moves of a whole tower, as a power if they have more than `mostDigits`.
 * @param {string} moves
 * @param {number} disks
 * @param {number} mostDigits
 */
export function towerMoves(moves, disks, mostDigits) {
  if (moves.length <= mostDigits) return grouped(moves);
  return html("span", { title: grouped(moves) }, "2", html("sup", {}, String(disks)), "−1");
}

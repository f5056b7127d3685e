// The call tree: a few levels around the cursor, with everything below them folded.

import { byId, html, svg } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { redraw } from "../shared/redraw.js";
import { grouped, label } from "../shared/words.js";
import { pegArguments, towerMoves, writtenCall } from "./moment.js";

/** @typedef {import("./moment.js").Moment} Moment */
/** @typedef {import("./moment.js").Subtree} Subtree */
/** @typedef {import("./panels.js").Jump} Jump */

/** The pixels that a call needs: written out, as its arguments alone, and with those on two lines. */
const ROOM = { written: 150, short: 76, stacked: 38 };

/** The calls that the user has folded, by the step that enters each. @type {Set<string>} */
export const foldedByHand = new Set();

/**
 * Four levels fit a phone. A crowded fifth is shown only if it fits and completes the tree.
 * @param {number} height Of the whole tree.
 */
export function treeLevels(height) {
  return height === 5 && byId("watch-tree").clientWidth >= 16 * ROOM.stacked ? 5 : 4;
}

/**
 * @param {Moment} moment
 * @param {Jump} jump
 */
export function showTree(moment, jump) {
  const width = byId("watch-tree").clientWidth;
  const { above, root } = moment.tree;
  const button = byId("watch-above");
  button.hidden = above === 0;
  button.textContent = label("callsAbove", { count: above });
  button.onclick = () => jump({ step: moment.stack[above - 1].entry });
  byId("watch-tree").classList.toggle("deep", above > 0);
  redraw(byId("watch-tree"), [subtree(moment, root, jump, width)]);
}

/**
 * @param {Moment} moment
 * @param {Subtree} node
 * @param {Jump} jump
 * @param {number} width
 * @returns {HTMLElement}
 */
function subtree(moment, node, jump, width) {
  const { call, entry, state, calls } = node;
  const written = writtenCall(moment, call);
  const name = written.textContent ?? "";
  const title = `${name}: ${label(state)}. ${label("movesInside", { moves: grouped(node.moves) })}`;
  const button = html(
    "button",
    { class: `call ${state}${width < ROOM.short ? " stacked" : ""}`, "data-key": entry, title, onclick: () => jump({ step: entry }) },
    width < ROOM.written ? shortCall(moment, call) : written,
  );
  const element = html("div", { class: "subtree", "data-key": `subtree ${entry}` }, button);
  if (!node.folded && !calls.length) return element;

  const isOpen = !node.folded && !foldedByHand.has(entry);
  const toggle = () => {
    // The levels below the last come into view when the cursor goes there.
    if (node.folded) return jump({ step: entry });
    if (!foldedByHand.delete(entry)) foldedByHand.add(entry);
    showTree(moment, jump);
  };
  const action = label(isOpen ? "fold" : "unfold", { call: name });
  const attributes = { class: "fold", "data-key": `fold ${entry}`, title: action, "aria-label": action, onclick: toggle };
  element.append(html("button", attributes, icon(isOpen ? "minus" : "plus")));
  const below = (/** @type {Subtree} */ inner) => subtree(moment, inner, jump, width / 2);
  if (isOpen) element.append(branches(calls), html("div", { class: "calls" }, ...calls.map(below)));
  else element.append(html("span", { class: "inside" }, towerMoves(node.moves, call.disks, 4), label(node.moves === "1" ? "oneMove" : "manyMoves")));
  return element;
}

/**
 * The arguments alone, for where there is no room for more.
 * @param {Moment} moment
 * @param {Subtree["call"]} call
 */
function shortCall(moment, call) {
  const pegs = pegArguments(moment, call).flatMap((peg) => [" ", peg]);
  return html("code", { class: "short" }, html("b", {}, String(call.disks)), html("span", {}, ...pegs));
}

/** @param {Subtree[]} calls */
function branches(calls) {
  const curves = calls.map(({ state }, side) => {
    const x = 25 + 50 * side;
    return svg("path", { class: state, d: `M50 0V40C50 90 ${x} 30 ${x} 100` });
  });
  return svg("svg", { class: "branches", viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true }, ...curves);
}

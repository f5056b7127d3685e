// The call tree: a few levels around the cursor, with everything below them folded.

import { byId, html, redraw, svg } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { grouped, label } from "../shared/words.js";
import { pegArguments, writtenCall } from "./moment.js";

/** @typedef {import("./moment.js").Moment} Moment */
/** @typedef {import("./moment.js").Subtree} Subtree */
/** @typedef {import("./panels.js").Jump} Jump */

const NARROWEST_CALL = 38;

/** The calls that the user has folded, by the step that enters each. @type {Set<string>} */
export const foldedByHand = new Set();

/** As many levels as fit side by side. */
export function treeLevels() {
  return Math.min(1 + Math.floor(Math.log2(Math.max(byId("watch-tree").clientWidth / NARROWEST_CALL, 2))), 5);
}

/**
 * @param {Moment} moment
 * @param {Jump} jump
 */
export function showTree(moment, jump) {
  const { above, root } = moment.tree;
  const button = byId("watch-above");
  button.hidden = above === 0;
  button.textContent = label("callsAbove", { count: above });
  button.onclick = () => jump({ step: moment.stack[above - 1].entry });
  byId("watch-tree").classList.toggle("deep", above > 0);
  redraw(byId("watch-tree"), [subtree(moment, root, jump)]);
}

/**
 * @param {Moment} moment
 * @param {Subtree} node
 * @param {Jump} jump
 * @returns {HTMLElement}
 */
function subtree(moment, node, jump) {
  const { call, entry, state, calls } = node;
  const written = writtenCall(moment, call);
  const name = written.textContent ?? "";
  const title = `${name}: ${label(state)}. ${label("movesInside", { moves: grouped(node.moves) })}`;
  const button = html(
    "button",
    { class: `call ${state}`, "data-key": entry, title, click: () => jump({ step: entry }) },
    written,
    shortCall(moment, call),
  );
  const element = html("div", { class: "subtree" }, button);
  if (!node.folded && !calls.length) return element;

  const isOpen = !node.folded && !foldedByHand.has(entry);
  const toggle = () => {
    // The levels below the last come into view when the cursor goes there.
    if (node.folded) return jump({ step: entry });
    if (!foldedByHand.delete(entry)) foldedByHand.add(entry);
    showTree(moment, jump);
  };
  const action = label(isOpen ? "fold" : "unfold", { call: name });
  const attributes = { class: "fold", "data-key": `fold ${entry}`, title: action, "aria-label": action, click: toggle };
  element.append(html("button", attributes, icon(isOpen ? "minus" : "plus")));
  if (isOpen) element.append(branches(calls), html("div", { class: "calls" }, ...calls.map((inner) => subtree(moment, inner, jump))));
  else element.append(html("span", { class: "inside" }, briefCount(node), " ", label(node.moves === "1" ? "oneMove" : "manyMoves")));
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

/** @param {Subtree} node */
function briefCount({ moves, call }) {
  return moves.length <= 4 ? moves : html("span", {}, "2", html("sup", {}, String(call.disks)), "−1");
}

/** @param {Subtree[]} calls */
function branches(calls) {
  const curves = calls.map(({ state }, side) => {
    const x = 25 + 50 * side;
    return svg("path", { class: state, d: `M50 0V40C50 90 ${x} 30 ${x} 100` });
  });
  return svg("svg", { class: "branches", viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true }, ...curves);
}

// The source, the call stack and the output at one step.

import { byId, html } from "../shared/dom.js";
import { redraw } from "../shared/redraw.js";
import { grouped, label } from "../shared/words.js";
import { writtenCall } from "./moment.js";

/** @typedef {import("./moment.js").Moment} Moment */
/** @typedef {(place: import("./moment.js").Place) => void} Jump */

const PARAMETERS = { from: "src", via: "via", to: "dst" };
const KEYWORDS = /^(def|function|if|return|void|int|string|String|class|static|public|using|namespace)$/;
const TOKENS = /("(?:[^"\\]|\\.)*"|\w+)/;

/** @param {string} token */
function coloured(token) {
  const role = Object.entries(PARAMETERS).find(([, name]) => name === token)?.[0];
  const kind = role ?? (KEYWORDS.test(token) ? "keyword" : undefined);
  return kind ? html("span", { class: kind }, token) : token;
}

/** @param {Moment} moment */
export function showSource({ source, statement, caller, stack, order, names }) {
  const line = (/** @type {Moment["source"][number]} */ { text, statement: own }) =>
    html(
      "li",
      { class: own === caller ? "caller" : undefined, "aria-current": own === statement ? "step" : undefined },
      html("code", {}, ...text.split(TOKENS).map(coloured)),
    );
  redraw(byId("watch-source"), source.map(line));
  const { call } = stack[stack.length - 1];
  byId("watch-values").replaceChildren(
    html("code", {}, `n=${call.disks}`),
    ...order.map((role) => html("code", { class: role }, `${PARAMETERS[role]}=${names[call[role] - 1]}`)),
  );
}

/**
 * @param {string} id
 * @param {HTMLElement[]} entries
 */
function showList(id, entries) {
  redraw(byId(id), entries.map((entry) => html("li", { "data-key": `item ${entry.dataset.key}` }, entry)));
}

/**
 * @param {Moment} moment
 * @param {Jump} jump
 */
export function showStack(moment, jump) {
  const frames = moment.stack.map(({ call, entry, state }, depth) =>
    html(
      "button",
      { "data-key": entry, "aria-current": state === "current", onclick: () => jump({ step: entry }) },
      html("span", { class: "number" }, String(depth + 1)),
      writtenCall(moment, call),
    ),
  );
  showList("watch-stack", frames);
}

/**
 * @param {Moment} moment
 * @param {Jump} jump
 */
export function showOutput({ output, names, moved, moves }, jump) {
  const lines = output.map(({ number, move }) =>
    html(
      "button",
      { "data-key": number, "aria-current": !!moved && number === moves, onclick: () => jump({ move: number }) },
      html("span", { class: "number", title: grouped(number) }, number.length > 5 ? `…${number.slice(-4)}` : number),
      html("code", {}, `${names[move.from - 1]} ${names[move.to - 1]}`),
    ),
  );
  showList("watch-output", lines.length ? lines : [html("span", { class: "aside" }, label("noOutput"))]);
}

/** Scrolls each panel to the cursor. It measures the page, so it comes once, after all the drawing. */
export function revealCursor() {
  for (const list of [byId("watch-stack"), byId("watch-output")]) list.scrollTop = list.scrollHeight;
  const source = byId("watch-source");
  const running = source.querySelector("[aria-current]");
  if (running instanceof HTMLElement) source.scrollTop = running.offsetTop - source.clientHeight / 2;
}

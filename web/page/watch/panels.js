// The source, the call stack and the output at one step.

import { byId, html, redraw } from "../shared/dom.js";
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
  const list = byId("watch-source");
  list.replaceChildren(...source.map(line));
  const running = list.querySelector("[aria-current]");
  if (running instanceof HTMLElement) list.scrollTop = running.offsetTop - list.clientHeight / 2;
  const { call } = stack[stack.length - 1];
  byId("watch-values").replaceChildren(
    html("code", {}, `n=${call.disks}`),
    ...order.map((role) => html("code", { class: role }, `${PARAMETERS[role]}=${names[call[role] - 1]}`)),
  );
}

/**
 * A list whose newest entry is last and in view.
 * @param {string} id
 * @param {HTMLElement[]} entries
 */
function showGrowingList(id, entries) {
  const list = byId(id);
  redraw(list, entries.map((entry) => html("li", {}, entry)));
  list.scrollTop = list.scrollHeight;
}

/**
 * @param {Moment} moment
 * @param {Jump} jump
 */
export function showStack(moment, jump) {
  const frames = moment.stack.map(({ call, entry, state }, depth) =>
    html(
      "button",
      { "data-key": entry, "aria-current": state === "current", click: () => jump({ step: entry }) },
      html("span", { class: "number" }, String(depth + 1)),
      writtenCall(moment, call),
    ),
  );
  showGrowingList("watch-stack", frames);
}

/**
 * @param {Moment} moment
 * @param {Jump} jump
 */
export function showOutput({ output, names, moved, moves }, jump) {
  const lines = output.map(({ number, move }) =>
    html(
      "button",
      { "data-key": number, "aria-current": !!moved && number === moves, click: () => jump({ move: number }) },
      html("span", { class: "number", title: grouped(number) }, number.length > 5 ? `…${number.slice(-4)}` : number),
      html("code", {}, `${names[move.from - 1]} ${names[move.to - 1]}`),
    ),
  );
  showGrowingList("watch-output", lines.length ? lines : [html("span", { class: "aside" }, label("noOutput"))]);
}

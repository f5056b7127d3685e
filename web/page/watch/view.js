// Watch: one cursor, a step of the recursion, that every panel follows.

import { Queue, ask } from "../shared/ask.js";
import { Board } from "../shared/board.js";
import { Stepper, tell } from "../shared/controls.js";
import { byId, html, offer, onPress } from "../shared/dom.js";
import { followLink, isBareLink, writeLink } from "../shared/link.js";
import { grouped, label, reword } from "../shared/words.js";
import { towerMoves } from "./moment.js";
import { revealCursor, showOutput, showSource, showStack } from "./panels.js";
import { foldedByHand, showTree, treeLevels } from "./tree.js";

/** @typedef {import("./moment.js").Place} Place */
/** @typedef {import("./moment.js").Role} Role */
/** @typedef {typeof USUAL} Settings The link's fields, besides the step. */

const USUAL = { disks: "3", code: "python", args: "from,via,to", base: "1", names: "" };
const ORDERS = ["from,via,to", "from,to,via", "via,from,to", "via,to,from", "to,from,via", "to,via,from"];
/** @type {Role[]} */
const ROLES = ["from", "via", "to"];
const SLIDER_NOTCHES = 10_000n;
/** The milliseconds after which a window is taken to have its new size. */
const RESIZE_PAUSE = 200;

const queue = new Queue();
const board = new Board(byId("watch-board"));
const disks = new Stepper("watch-disks", "Disks", (count) => change({ disks: String(count) }, { step: "0" }));
const slider = byId("watch-seek", HTMLInputElement);
const moveInput = byId("watch-move", HTMLInputElement);
const pace = byId("watch-pace", HTMLSelectElement);
const inputs = {
  code: byId("watch-code", HTMLSelectElement),
  args: byId("watch-order", HTMLSelectElement),
  base: byId("watch-base", HTMLSelectElement),
  names: byId("watch-names", HTMLInputElement),
};
let settings = USUAL;
/** @type {import("./moment.js").Moment} */
let moment;
/** Identifies the playback that is running. @type {symbol | undefined} */
let playing;
/** The levels of the tree that were last asked for. */
let levels = 0;

/** @param {Settings} wanted */
const levelsFor = (wanted) => treeLevels(Number(wanted.disks) + 1 - Number(wanted.base));

/**
 * @param {Place} at
 * @param {Settings} wanted
 */
async function load(at, wanted = settings) {
  const order = /** @type {Role[]} */ (wanted.args.split(","));
  levels = levelsFor(wanted);
  const answer = await ask("watch", {
    disks: Number(wanted.disks),
    names: wanted.names.trim() || null,
    language: wanted.code,
    order,
    baseCase: Number(wanted.base),
    levels,
    at,
  });
  if (answer.lastStep !== moment?.lastStep) foldedByHand.clear();
  moment = { ...answer, order };
  if (wanted !== settings) showSettings(wanted);
  settings = wanted;
  show();
}

/**
 * @param {Place} at
 * @param {Settings} [wanted]
 */
async function go(at, wanted) {
  await load(at, wanted);
  writeLink("watch", { ...settings, step: moment.step });
}

/** @param {() => Place} place Asked when its turn comes, so that quick presses add up. */
function step(place) {
  pause();
  queue.add(() => go(place()));
}

/** @param {Place} place */
function jump(place) {
  step(() => place);
}

/**
 * @param {Partial<Settings>} changed
 * @param {Place} [at]
 */
function change(changed, at) {
  pause();
  queue.add(() => go(at ?? { step: moment.step }, { ...settings, ...changed }));
}

/** @param {bigint} number */
const atLeastZero = (number) => String(number < 0n ? 0n : number);
const steps = {
  first: () => ({ step: "0" }),
  back: () => ({ step: atLeastZero(BigInt(moment.step) - 1n) }),
  forward: () => ({ step: String(BigInt(moment.step) + 1n) }),
  last: () => ({ step: moment.lastStep }),
  over: () => ({ step: moment.over }),
  out: () => ({ step: moment.out }),
};
const lastMove = () => ({ move: atLeastZero(BigInt(moment.moves) - (moment.moved ? 1n : 0n)) });
const nextMove = () => ({ move: String(BigInt(moment.moves) + 1n) });
const isAtEnd = () => moment.step === moment.lastStep;

async function playOn() {
  const run = (playing = Symbol());
  showRunButton();
  while (playing === run) {
    await queue.add(async () => {
      if (playing === run) await go(isAtEnd() ? steps.first() : steps.forward());
    });
    if (playing === run && (queue.isRefused || isAtEnd())) pause();
    await new Promise((resume) => setTimeout(resume, Number(pace.value)));
  }
}

function pause() {
  playing = undefined;
  showRunButton();
}

function togglePlaying() {
  if (playing) pause();
  else playOn();
}

function showRunButton() {
  const face = playing ? "pause" : "run";
  reword(byId("watch-run"), { icon: face, label: face });
}

function notches() {
  const last = BigInt(moment.lastStep);
  return last < SLIDER_NOTCHES ? last : SLIDER_NOTCHES;
}

function show() {
  // First, because it measures the page, which is free until something has changed.
  showTree(moment, jump);
  const { call } = moment.stack[moment.stack.length - 1];
  board.show({
    stacks: moment.board,
    names: moment.names,
    roles: moment.board.map((_, index) => ROLES.find((role) => call[role] === index + 1)),
    largestInPlay: call.disks,
    arrow: moment.moved ? { ...moment.moved, tone: "step" } : undefined,
    duration: Math.min(0.9 * Number(pace.value), 480),
  });
  tell("watch-news", moment.narration);
  disks.show(moment.disks, 1, moment.mostDisks);
  showTransport();
  showSource(moment);
  showStack(moment, jump);
  showOutput(moment, jump);
  revealCursor();
}

function showTransport() {
  const [now, last] = [BigInt(moment.step), BigInt(moment.lastStep)];
  for (const name of ["first", "back"]) offer(byId(`watch-${name}`), now > 0n);
  for (const name of ["forward", "last", "over", "out"]) offer(byId(`watch-${name}`), now < last);
  slider.max = String(notches());
  slider.value = String((now * notches() + last / 2n) / last);
  slider.setAttribute("aria-valuetext", label("stepOf", { step: grouped(now), steps: grouped(last) }));
  moveInput.value = grouped(moment.moves);
  moveInput.style.width = `${Math.max(1.15 * moment.allMoves.length, 2) + 3.5}ch`;
  byId("watch-moves").replaceChildren("/ ", towerMoves(moment.allMoves, moment.disks, 9));
}

/** @param {Settings} shown */
function showSettings(shown) {
  const worded = (/** @type {string} */ order) => order.split(",").map((role) => label(role)).join(", ");
  inputs.args.replaceChildren(...ORDERS.map((order) => html("option", { value: order }, worded(order))));
  for (const [name, input] of Object.entries(inputs)) input.value = shown[/** @type {keyof Settings} */ (name)];
}

async function refitTree() {
  if (!moment || byId("watch").hidden) return;
  if (levels === levelsFor(settings)) showTree(moment, jump);
  else await load({ step: moment.step });
}

async function open() {
  if (moment && isBareLink()) return go({ step: moment.step }, { ...settings });
  await followLink((fields) => {
    const { step: linked = "0", ...rest } = Object.fromEntries(fields);
    const known = Object.entries(rest).filter(([name]) => name in USUAL);
    return load({ step: linked }, { ...USUAL, ...Object.fromEntries(known) });
  });
}

for (const [name, place] of Object.entries(steps)) onPress(`watch-${name}`, () => step(place));
onPress("watch-run", togglePlaying);
for (const [name, input] of Object.entries(inputs)) {
  // The other base case has other steps, but the same moves.
  input.addEventListener("change", () => change({ [name]: input.value }, name === "base" ? { move: moment.moves } : undefined));
}
moveInput.addEventListener("focus", pause);
moveInput.addEventListener("change", () => jump({ move: moveInput.value }));
slider.addEventListener("input", () => {
  const wanted = String((BigInt(slider.value) * BigInt(moment.lastStep)) / notches());
  pause();
  queue.addNewest(() => go({ step: wanted }));
});
let resizing = 0;
addEventListener("resize", () => {
  clearTimeout(resizing);
  resizing = setTimeout(() => queue.add(refitTree), RESIZE_PAUSE);
});

/** @type {import("../main.js").View} */
export const watch = {
  open() {
    pause();
    return queue.add(open);
  },
  leave: pause,
  shortcuts: {
    Space: (event) => event.repeat || togglePlaying(),
    ArrowLeft: (event) => step(event.shiftKey ? lastMove : steps.back),
    ArrowRight: (event) => step(event.shiftKey ? nextMove : steps.forward),
    Home: () => step(steps.first),
    End: () => step(steps.last),
    KeyO: () => step(steps.over),
    KeyU: () => step(steps.out),
  },
};

// A pasted list on the board, move by move, stopping at its first mistake.

import { Board } from "../shared/board.js";
import { byId, offer, onPress } from "../shared/dom.js";
import { grouped, label } from "../shared/words.js";

/** @typedef {{step: number, pegs: number[] | null, board: number[][], slip: "detour" | "refused" | null}} Frame */
/** @typedef {{names: string[], goal: number | null, moves: number, frames: Frame[]}} Replay */

const SLOWEST_PACE = 480;
const SHORTEST_FRAME = 30;

const board = new Board(byId("check-board"));
const slider = byId("check-seek", HTMLInputElement);
const caption = byId("check-frame");
/** @type {Replay | null | undefined} */
let replay;
let shown = 0;
let timer = 0;

/**
 * @param {Replay | null | undefined} next
 * @param {boolean} isPlayed
 */
export function showReplay(next, isPlayed) {
  stopReplay();
  replay = next;
  byId("check-replay").hidden = !replay;
  if (isPlayed) playFrom(0);
  else showFrame(firstMistake(), 0);
}

export function stopReplay() {
  clearTimeout(timer);
  caption.ariaLive = "polite";
}

/** @param {number} frames */
export function stepReplay(frames) {
  stopReplay();
  showFrame(shown + frames, SLOWEST_PACE);
}

/** Its frame, or the last frame if there is none. */
function firstMistake() {
  const frames = replay?.frames ?? [];
  const index = frames.findIndex(({ slip }) => slip);
  return index < 0 ? frames.length - 1 : index;
}

/**
 * Hurries while the mistake is far, and slows down for the moves before it.
 * @param {number} index
 * @param {number} duration Of the glide to this frame.
 */
function playFrom(index, duration = 0) {
  caption.ariaLive = "off";
  showFrame(index, 0.9 * duration);
  const left = firstMistake() - index;
  if (left <= 0) return stopReplay();
  const pace = Math.min(SLOWEST_PACE, (3 * SLOWEST_PACE) / left);
  const wait = Math.max(pace, SHORTEST_FRAME);
  timer = setTimeout(() => playFrom(index + Math.round(wait / pace), wait), duration || wait);
}

/**
 * @param {number} index
 * @param {number} duration
 */
function showFrame(index, duration) {
  const frame = replay?.frames[index];
  if (!replay || !frame) return;
  const { names, goal, moves, frames } = replay;
  const [from, to] = frame.pegs ?? [];
  shown = index;
  const roles = names.map((_, peg) => (peg + 1 === goal ? "goal" : undefined));
  const arrow = frame.pegs && frame.slip !== "refused" ? { from, to, tone: frame.slip ?? "made" } : undefined;
  board.show({ stacks: frame.board, names, roles, arrow, duration });
  board.mark((peg) => (peg === to && frame.slip) || undefined);
  // An illegal move is left hanging over the peg that cannot take it.
  if (frame.slip === "refused") board.lift(from, to <= names.length ? to : from);
  const pegs = { from: names[from - 1] ?? "?", to: names[to - 1] ?? "?" };
  caption.textContent = frame.pegs ? label("moveOf", { step: grouped(frame.step), moves: grouped(moves), ...pegs }) : label("start");
  caption.dataset.tone = frame.slip ?? "";
  slider.max = String(frames.length - 1);
  slider.value = String(index);
  slider.setAttribute("aria-valuetext", caption.textContent);
  offer(byId("check-back"), index > 0);
  offer(byId("check-forward"), index < frames.length - 1);
}

onPress("check-again", () => showReplay(replay, true));
onPress("check-back", () => stepReplay(-1));
onPress("check-forward", () => stepReplay(1));
slider.addEventListener("input", () => stepReplay(Number(slider.value) - shown));

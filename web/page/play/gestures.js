// Tells a drag from a tap on the board.

const SHORTEST_DRAG = 8;

/**
 * @typedef {object} Hand
 * @property {(peg: number) => void} choose A peg is tapped, or pressed by keyboard.
 * @property {(peg: number) => boolean} canGrab Otherwise a pointer that slips still taps.
 * @property {(peg: number) => void} grab A drag begins.
 * @property {(from: number, to: number) => void} drop A drag ends; on its own peg if it is given up.
 */

/**
 * @param {HTMLElement} root
 * @param {import("../shared/board.js").Board} board
 * @param {Hand} hand
 */
export function listenForGestures(root, board, hand) {
  /** @type {{peg: number, start: PointerEvent, isDrag: boolean} | undefined} */
  let press;

  root.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    root.setPointerCapture(event.pointerId);
    press = { peg: board.pegAt(event), start: event, isDrag: false };
  });

  root.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    const distance = Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY);
    if (!press.isDrag && distance >= SHORTEST_DRAG && hand.canGrab(press.peg)) {
      press.isDrag = true;
      hand.grab(press.peg);
    }
    if (press.isDrag) board.carry(press.peg, event);
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (!press || !event.isPrimary) return;
    const isCancelled = event.type === "pointercancel";
    if (press.isDrag) hand.drop(press.peg, isCancelled ? press.peg : board.pegAt(event));
    else if (!isCancelled) hand.choose(press.peg);
    press = undefined;
  };
  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", release);

  // A keyboard or a screen reader clicks the peg itself; a captured pointer clicks the board.
  root.addEventListener("click", ({ target, detail }) => {
    const peg = target instanceof HTMLElement && target.dataset.peg;
    if (peg && detail === 0) hand.choose(Number(peg));
  });
}

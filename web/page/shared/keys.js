// Shortcuts, by physical key: with a Korean input method on, `event.key` is not the key's letter.

/** @typedef {Record<string, ((event: KeyboardEvent) => void) | undefined>} Shortcuts By `event.code`. */

let isTabbing = false;
addEventListener("pointerdown", () => (isTabbing = false), true);
addEventListener("keydown", (event) => (isTabbing ||= event.code === "Tab"), true);

/**
 * Whether the focused control needs this key. One that was merely clicked gives its keys up, so
 * that Space plays after a click on "step".
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, code }) {
  if (target instanceof HTMLTextAreaElement) return true;
  if (target instanceof HTMLInputElement) return target.type !== "range";
  if (target instanceof HTMLSelectElement) return isTabbing;
  return isTabbing && target instanceof HTMLButtonElement && code === "Space";
}

/**
 * With Ctrl or ⌘ held, a shortcut is looked up as `Ctrl+KeyZ`.
 * @param {KeyboardEvent} event
 * @param {Shortcuts} shortcuts
 */
export function runShortcut(event, shortcuts) {
  const act = shortcuts[event.ctrlKey || event.metaKey ? `Ctrl+${event.code}` : event.code];
  if (!act || event.altKey || belongsToControl(event)) return;
  event.preventDefault();
  act(event);
}

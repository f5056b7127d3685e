// The banner for what goes wrong. It never takes the focus or blocks the page.

import { byId, onPress } from "./dom.js";

/** @param {string} message */
export function showNotice(message) {
  byId("notice").hidden = false;
  byId("notice-text").textContent = message;
}

export function hideNotice() {
  byId("notice").hidden = true;
}

onPress("notice-close", hideNotice);

// The frame around the four views: which one shows, the language and the theme.

import { check } from "./check/view.js";
import { play } from "./play/view.js";
import { Queue, ask } from "./shared/ask.js";
import { byId, onPress } from "./shared/dom.js";
import { runShortcut } from "./shared/keys.js";
import { linkedView } from "./shared/link.js";
import { hideNotice } from "./shared/notice.js";
import { recall, remember } from "./shared/storage.js";
import { adoptLabels, label } from "./shared/words.js";
import { stars } from "./stars/view.js";
import { watch } from "./watch/view.js";

/**
 * @typedef {object} View
 * @property {() => Promise<void>} open Shows it afresh: on arrival, or in another language.
 * @property {() => void} [leave] Stops whatever is running.
 * @property {import("./shared/keys.js").Shortcuts} shortcuts
 */

/** @type {Map<string, View>} */
const views = new Map(Object.entries({ play, watch, check, stars }));
const root = document.documentElement;
const queue = new Queue();
/** @type {View | undefined} */
let current;

async function openLinkedView() {
  const name = views.has(linkedView()) ? linkedView() : "play";
  current?.leave?.();
  // A view has no state for its shortcuts to act on until it is open.
  current = undefined;
  hideNotice();
  for (const other of views.keys()) byId(other).hidden = other !== name;
  for (const tab of document.querySelectorAll("nav a")) {
    tab.setAttribute("aria-current", tab.getAttribute("href") === `#${name}` ? "page" : "false");
  }
  document.title = `${label(name)} · selfsame`;
  await views.get(name)?.open();
  current = views.get(name);
}

/** @param {string} lang */
async function speak(lang) {
  root.lang = lang;
  adoptLabels(await ask("labels", {}));
  byId("language").lang = lang === "ko" ? "en" : "ko";
  await openLinkedView();
}

onPress("language", () => {
  const lang = byId("language").lang;
  remember("language", lang);
  queue.add(() => speak(lang));
});

onPress("theme", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  // Choosing what the system has means following it again.
  if (theme === system) delete root.dataset.theme;
  else root.dataset.theme = theme;
  remember("theme", root.dataset.theme ?? "system");
  dispatchEvent(new Event("themechange"));
});

addEventListener("hashchange", () => queue.add(openLinkedView));
addEventListener("keydown", (event) => current && runShortcut(event, current.shortcuts));

const [theme, lang] = [recall("theme"), recall("language")];
if (theme === "light" || theme === "dark") root.dataset.theme = theme;
queue.add(() => speak(lang === "en" || lang === "ko" ? lang : root.lang));

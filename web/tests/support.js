// Starts the command and a browser. Every test fails on a console error or a request elsewhere.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const repository = fileURLToPath(new URL("../..", import.meta.url));
const binary = path.resolve(repository, process.env.SELFSAME_BIN ?? "target/release/selfsame");
/** Only a failing test waits this long. */
const PATIENCE = 60_000;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

let server, browser, origin;

function findChromium() {
  const places = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)),
  );
  return process.env.CHROMIUM ?? places.find(existsSync) ?? assert.fail("Install Chromium, or set CHROMIUM.");
}

before(async () => {
  server = spawn(binary, ["web", "--port", "0", "--no-open", "--lang", "en"], { stdio: ["ignore", "pipe", "inherit"] });
  await once(server, "spawn");
  [origin] = await once(createInterface(server.stdout), "line", { signal: AbortSignal.timeout(PATIENCE) });
  browser = await chromium.launch({ executablePath: findChromium() });
});

after(async () => {
  server?.kill();
  await browser?.close();
});

/**
 * A test on a fresh page.
 * `options` are Playwright's, plus `link` (what follows the `#`) and `stored` (the first localStorage).
 */
export function pageTest(name, { link = "", stored = {}, ...options }, run) {
  test(name, async () => {
    const localStorage = Object.entries(stored).map(([key, value]) => ({ name: `selfsame.${key}`, value }));
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      reducedMotion: "reduce",
      permissions: ["clipboard-read", "clipboard-write"],
      storageState: { cookies: [], origins: [{ origin: new URL(origin).origin, localStorage }] },
      ...options,
    });
    context.setDefaultTimeout(PATIENCE);
    const page = await context.newPage();
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("dialog", (dialog) => faults.push(`a dialog: ${dialog.message()}`) && dialog.dismiss());
    page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
    try {
      await page.goto(`${origin}#${link}`);
      await settled(page);
      await run(page);
    } finally {
      await context.close();
    }
    assert.deepEqual(faults, []);
  });
}

/** Waits until every question that the page has asked is answered and drawn. */
export async function settled(page) {
  await page.waitForSelector("body[data-state=settled]");
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settled(page);
}

export async function click(page, selector) {
  await page.click(selector);
  await settled(page);
}

export const text = (page, selector) => page.locator(selector).textContent();
export const texts = (page, selector) => page.locator(selector).allTextContents();

/** The disks on each peg, bottom to top, read from where they are drawn. */
export function drawnBoard(page, selector) {
  return page.locator(selector).evaluate(async (board) => {
    await Promise.allSettled(board.getAnimations({ subtree: true }).map(({ finished }) => finished));
    const disks = [...board.querySelectorAll(".disk")].map((disk) => [Number(disk.textContent), disk.getBoundingClientRect()]);
    disks.sort(([, one], [, other]) => other.bottom - one.bottom);
    return [...board.querySelectorAll(".peg")].map((peg) => {
      const { left, right } = peg.getBoundingClientRect();
      return disks.filter(([, box]) => left <= box.left && box.right <= right).map(([disk]) => disk);
    });
  });
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} ${target} ${failureSummary}`)), []);
}

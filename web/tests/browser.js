// Drives the pages in Chromium, as a player on a phone would.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { ROOT, saved } from "./exports.js";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

export const VERIFIER = join(ROOT, "web/verify.html");

/** Starts the browser that CHROMIUM names, or else the `chromium` on PATH. */
export function launch() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Install chromium, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Opens a file. `troubles` gathers every request, error and dialog, as a page should cause none.
 * @param {Browser} browser
 * @param {string} path
 * @param {BrowserContextOptions} options
 */
export async function open(browser, path, options = {}) {
  const page = await browser.newPage({ viewport: { width: 375, height: 667 }, locale: "en-GB", ...options });
  const url = pathToFileURL(path).href;
  /** @type {string[]} */
  const troubles = [];
  page.on("request", (request) => request.url() !== url && troubles.push(`request: ${request.url()}`));
  page.on("pageerror", (error) => troubles.push(`error: ${error.message}`));
  page.on("console", (message) => troubles.push(`console: ${message.text()}`));
  page.on("dialog", (dialog) => troubles.push(`dialog: ${dialog.message()}`));
  await page.goto(url);
  return { page, troubles };
}

/**
 * Waits for the check, and returns its level and all that it says.
 * @param {Page} page
 */
export async function verdictOf(page) {
  const notice = page.locator("#verdict:not([aria-busy=true]) .notice:not(.checking)");
  const level = (await notice.getAttribute("class"))?.replace("notice ", "");
  return { level, text: `${await notice.innerText()}\n${await page.locator("#findings").innerText()}` };
}

let files = 0;

/**
 * Gives the verifier page a file, and the channel's messages.
 * @param {Page} page
 * @param {string | Uint8Array} file
 */
export async function choose(page, file, messages = "") {
  await page.locator("#channel").fill(messages);
  await page.locator("#file").setInputFiles(saved(file, `chosen-${++files}`));
  return verdictOf(page);
}

/**
 * @param {Page} page
 * @param {string[]} messages
 */
export async function paste(page, ...messages) {
  await page.locator("#channel").fill(messages.join("\n"));
  return verdictOf(page);
}

// Times the page on 10,000 rolls, from choosing the file to the verdict, beside the other two verifiers.

import { spawnSync } from "node:child_process";
import { join } from "node:path";

import { VERIFIER, launch, open, verdictOf } from "./browser.js";
import { ROOT, exported, pipseal, saved } from "./exports.js";
import { manyRolls } from "./forgery.js";

const RUNS = 5;
const file = saved(manyRolls(exported("unveiled.json"), 10_000).rechained());
const browser = await launch();

/**
 * Prints the median of a few runs, with the fastest and the slowest.
 * @param {string} name
 * @param {() => Promise<() => Promise<boolean> | boolean>} prepare Gives the work to time, which says if the file held.
 */
async function time(name, prepare) {
  const seconds = [];
  for (let run = 0; run < RUNS; run += 1) {
    const work = await prepare();
    const start = performance.now();
    if (!(await work())) throw new Error(`${name} did not verify the file`);
    seconds.push((performance.now() - start) / 1000);
  }
  const sorted = seconds.sort((first, second) => first - second).map((value) => value.toFixed(2));
  console.log(`${name}: ${sorted[RUNS >> 1]} s (${sorted[0]} to ${sorted[RUNS - 1]})`);
}

/** The processor time that the browser's pages have taken so far, which a busy machine changes less than the clock. */
async function processorSeconds() {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** @type {string[]} */
const spent = [];
await time("web/verify.html", async () => {
  const { page } = await open(browser, VERIFIER);
  page.setDefaultTimeout(0);
  const before = await processorSeconds();
  return async () => {
    await page.locator("#file").setInputFiles(file);
    await page.waitForFunction(() => document.querySelector("#verdict .notice:not(.checking)"));
    const { level } = await verdictOf(page);
    spent.push(((await processorSeconds()) - before).toFixed(2));
    await page.close();
    return level === "alone";
  };
});
console.log(`  processor time of each run: ${spent.join(", ")} s`);
await browser.close();
await time(
  "tools/verify.py",
  async () => () => spawnSync("python3", [join(ROOT, "tools/verify.py"), file]).status === 0,
);
await time("pipseal verify", async () => () => pipseal("verify", file).status === 0);

// Runs every case through the three verifiers.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";

import { VERIFIER, choose, launch, open } from "./browser.js";
import { CASES } from "./cases.js";
import { ROOT, pipseal, saved } from "./exports.js";

/** @import { Case } from "./cases.js" */

/** @type {Record<string, string>} tools/verify.py has words of its own for each fault. */
const IN_PYTHON = {
  secret: "wrong secret",
  seal: "wrong seal",
  head: "do not lead to the last head",
  unreadable: "cannot be read",
  "out-of-place": "is out of place or repeated",
  repeated: "is out of place or repeated",
  owner: "changed owner",
  dice: "has other dice",
  "game-file": "lacks the file of its game",
  deck: "has other cards than its deck",
  link: "has a wrong link",
  withheld: "is withheld after the unveiling",
  "other-seal": "not the seal or head of the channel",
  "other-head": "not the seal or head of the channel",
  "unknown-receipt": "nor a receipt",
};

/**
 * The page and the binary name a fault in the same words.
 * @param {string} fault
 */
function wordsFor(fault) {
  const folder = join(ROOT, "locales/en");
  const texts = readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("");
  const [, words] = new RegExp(`^fault-${fault} = (.+)`, "m").exec(texts) ?? assert.fail(`no text for ${fault}`);
  return words;
}

/** @type {(text: string, part: string) => void} */
const assertHas = (text, part) => assert.ok(text.includes(part), `"${part}" is not in:\n${text}`);

/**
 * The rolls that a verdict lists as not checked.
 * @param {string} text
 */
function uncheckedIn(text) {
  const runs = (text.match(/^Not checked until .*/gm) ?? []).join().matchAll(/#(\d+)(?:–(\d+))?/g);
  const numbers = [...runs].flatMap(([, first, last = first]) =>
    Array.from({ length: Number(last) - Number(first) + 1 }, (_, index) => Number(first) + index),
  );
  return numbers.sort((first, second) => first - second);
}

/** @param {Case} wanted */
function checkRust({ file, posted = {}, unchecked = [], fault, n, refused }) {
  const { seal, head, deck, receipts = [] } = posted;
  const options = [seal && `--seal=${seal}`, head && `--head=${head}`, ...receipts.map((text) => `--receipt=${text}`)];
  const { status, stdout, stderr } = pipseal("verify", saved(file), ...options.flatMap((option) => option || []));
  assert.equal(status, fault || refused ? 1 : 0, stdout + stderr);
  if (refused) assert.match(stderr, refused);
  else if (fault) assertHas(stderr, `verify: ${n ? `roll #${n}: ` : ""}${wordsFor(fault)}`);
  else assert.deepEqual(uncheckedIn(stdout), unchecked);
  if (deck) assertHas(stdout, `Deck’s seal: ${deck} (compare it with the channel)`);
}

/** @param {Case} wanted */
function checkPython({ file, posted = {}, unchecked = [], fault, n, needsNotation, refused }) {
  const { seal, head, deck, receipts = [] } = posted;
  const values = [seal ?? [], receipts.map((receipt) => receipt.slice(-16)), head ?? []].flat();
  const script = join(ROOT, "tools/verify.py");
  const { status, stdout, stderr } = spawnSync("python3", [script, saved(file), ...values], { encoding: "utf8" });
  assert.equal(status, refused || (fault && !needsNotation) ? 1 : 0, stdout + stderr);
  if (refused) {
    assert.match(stderr, /^FAILED: (the file is|unknown format)/);
  } else if (fault && !needsNotation) {
    assertHas(stderr, IN_PYTHON[fault]);
    if (n) assertHas(stderr, fault === "unknown-receipt" ? receipts[n - 1].slice(-16) : `FAILED: roll #${n} `);
  } else {
    assertHas(stdout, unchecked.length > 0 ? `Dice not checked: [${unchecked.join(", ")}]` : "every die is checked");
    if (deck) assertHas(stdout, `which the channel should show: ${deck}`);
  }
}

const browser = await launch();
const { page, troubles } = await open(browser, VERIFIER);
after(() => browser.close());

/** @param {Case} wanted */
async function checkPage({ file, posted, unchecked = [], fault, n, needsNotation, refused }) {
  const { seal, head, deck, receipts = [] } = posted ?? {};
  const messages = [seal ? `Seal: ${seal}` : "", deck ?? "", ...receipts, head ? `Last head: ${head}` : ""];
  const { level, text } = await choose(page, file, messages.join("\n"));
  if (refused) {
    assert.equal(level, "refused", text);
    assert.match(text, refused);
  } else if (fault && !needsNotation) {
    assert.equal(level, "failed", text);
    assertHas(text, `${n ? `The first bad roll is #${n}` : "What is wrong"}: ${wordsFor(fault)}`);
  } else {
    const isWhole = seal && head && deck && unchecked.length === 0;
    assert.equal(level, isWhole ? "whole" : posted ? "partial" : "alone", text);
    assert.deepEqual(uncheckedIn(text), unchecked);
    // It must own up to every forgery that it lets through.
    assert.match(text, /cannot check that a roll drew the dice that it names, that its total .* that a follow-up/);
  }
  assert.deepEqual(troubles.splice(0), []);
}

for (const wanted of CASES) {
  describe(wanted.name, () => {
    test("pipseal verify", () => checkRust(wanted));
    test("tools/verify.py", () => checkPython(wanted));
    test("web/verify.html", () => checkPage(wanted));
  });
}

test("every fault that a proof can have is in a case", () => {
  const source = readFileSync(join(ROOT, "src/view/proof.rs"), "utf8");
  // One is of the database alone, and the other only puts a roll's number before a fault.
  const faults = source.match(/(?<="fault-)[a-z-]+/g)?.filter((fault) => !["columns", "at"].includes(fault));
  assert.deepEqual(new Set(CASES.flatMap(({ fault }) => fault ?? [])), new Set(faults));
});

test("tools/verify.py says so when its file is missing", () => {
  const { status, stderr } = spawnSync("python3", [join(ROOT, "tools/verify.py"), `${saved("")}.missing`]);
  assert.equal(status, 1);
  assertHas(String(stderr), "FAILED: the file cannot be read");
});

// What the verifier page and a report do besides judging a file.

import assert from "node:assert/strict";
import { readFileSync, truncateSync } from "node:fs";
import { after, afterEach, describe, test } from "node:test";

import axe from "axe-core";

import { VERIFIER, choose, launch, open, paste, verdictOf } from "./browser.js";
import { channel, exported, saved } from "./exports.js";
import { Draft, manyRolls } from "./forgery.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const UNVEILED = exported("unveiled.json");
const REPORT = saved(exported("ended.html"), "ended.html");
const evening = new Draft(UNVEILED);
const PLAIN = evening.numberOf("plain");
const [PAIR, , CARD] = evening.entries.flatMap(({ body }) => (body.deck ? body.n : []));
const { earlier, start, deck, cards, recap, unveiling, shuffle, later } = channel;

const browser = await launch();
after(() => browser.close());

/** @type {Awaited<ReturnType<typeof open>>[]} */
const opened = [];
afterEach(async () => {
  for (const { page, troubles } of opened.splice(0)) {
    await page.close();
    assert.deepEqual(troubles, []);
  }
});

/** @param {BrowserContextOptions} options */
async function visit(path = VERIFIER, options = {}) {
  opened.push(await open(browser, path, options));
  return opened[opened.length - 1].page;
}

/**
 * Opens a roll, and returns what it then says.
 * @param {Page} page
 * @param {number} n
 */
async function tap(page, n) {
  const roll = page.locator(`details[data-n="${n}"]`);
  await roll.locator("summary").click();
  await roll.locator(".explanation p").first().waitFor();
  return roll.innerText();
}

/**
 * @param {Promise<{ level?: string, text: string }>} verdict
 * @param {string} level
 */
async function assertVerdict(verdict, level, words = /./) {
  const said = await verdict;
  assert.equal(said.level, level, said.text);
  assert.match(said.text, words);
}

describe("messages from the channel", () => {
  test("are read as Markdown, as the text that Discord shows, on one line and in capitals", async () => {
    const page = await visit();
    await choose(page, UNVEILED);
    const markdown = [start, deck, ...cards, recap, unveiling, shuffle].join("\npipseal APP — Today at 21:04\n");
    const shown = markdown.replace(/[*`\\]|^-# /gm, "");
    for (const text of [markdown, shown, shown.replaceAll("\n", " "), shown.toUpperCase()]) {
      await assertVerdict(paste(page, text), "whole", new RegExp(`in the file: #1–${cards.length}\\.`));
    }
  });

  test("count for only as much as they hold", async () => {
    const page = await visit();
    await assertVerdict(choose(page, UNVEILED), "alone", /agrees with itself/);
    await assertVerdict(paste(page, "We rolled 1000000000000000 gold"), "alone", /no whole seal, head or receipt/);
    await assertVerdict(paste(page, unveiling), "alone");
    await assertVerdict(paste(page, UNVEILED), "alone", /cannot vouch for itself/);
    await assertVerdict(paste(page, start), "partial", /Paste the recap/);
    await assertVerdict(paste(page, recap), "partial", /Paste the message that opened/);
    await assertVerdict(paste(page, start, cards[2]), "partial", /up to roll #3\./);
    await assertVerdict(paste(page, evening.heads()[2].slice(0, 16)), "partial", /up to roll #2\./);
    await assertVerdict(paste(page, evening.header.head, evening.header.seal, deck), "whole");
    await assertVerdict(paste(page, start, recap, "7".repeat(64)), "failed", /not its seal, its head or its secret/);
    const emptied = new Draft(UNVEILED);
    emptied.entries = [];
    await assertVerdict(choose(page, emptied.rechained(), evening.header.seal), "partial");
  });

  test("may run into the sessions before and after, which hides no rewritten roll", async () => {
    const page = await visit();
    const everything = [...earlier, start, ...cards, recap, ...later].join("\n");
    await assertVerdict(choose(page, UNVEILED, everything), "partial", /seem to be another session’s/);
    await assertVerdict(paste(page, ...later), "failed", /its seal is not the one/);
    for (const n of [PLAIN, cards.length]) {
      const forgery = new Draft(UNVEILED);
      forgery.redraw(n, { request: "999" });
      const file = forgery.rechained();
      const firstBad = new RegExp(`first bad roll is #${n}:`);
      await assertVerdict(choose(page, file, everything), "failed", firstBad);
      // The host posted the head of the new chain, or the session timed out and posted none.
      await assertVerdict(
        paste(page, everything.replace(evening.header.head, forgery.header.head)),
        "failed",
        firstBad,
      );
      await assertVerdict(paste(page, start, ...cards, ...later), "failed", firstBad);
      await assertVerdict(paste(page, start, recap, ...later), "failed", /last head is not the one/);
    }
  });

  test("must have the seal of each deck, or a host could deal from one of their own", async () => {
    const page = await visit();
    const unsealed = (/** @type {string} */ rolls) => new RegExp(`shuffled the deck of ${rolls}\\.`);
    await assertVerdict(
      choose(page, UNVEILED, [start, deck, recap].join("\n")),
      "whole",
      /4 cards are those[^]*Each deck’s seal/,
    );
    await assertVerdict(paste(page, start, shuffle, recap), "partial", unsealed(`#${PAIR}–${CARD}`));
    const stacked = new Draft(UNVEILED);
    stacked.deal(CARD, [1]);
    const file = stacked.rechained();
    const messages = [start, deck, recap.replace(evening.header.head, stacked.header.head)].join("\n");
    await assertVerdict(choose(page, file, messages), "partial", unsealed(`#${CARD}`));
  });

  test("show that a file from before the end is out of date", async () => {
    const page = await visit();
    const draft = new Draft(exported("open.json"));
    draft.entries.pop();
    await assertVerdict(choose(page, draft.rechained(), start + recap), "failed", /may only be out of date/);
  });
});

describe("the verifier page", () => {
  test("takes a proof that is pasted", async () => {
    const page = await visit(VERIFIER, { permissions: ["clipboard-read", "clipboard-write"] });
    await page.locator("#pasted-proof").fill("{");
    await assertVerdict(verdictOf(page), "refused");
    await page.evaluate((text) => navigator.clipboard.writeText(text), UNVEILED);
    await page.locator("#pasted-proof").press("ControlOrMeta+v");
    await assertVerdict(paste(page, start, deck, recap), "whole");
  });

  test("shows how a roll's dice follow from the secret", async () => {
    const page = await visit();
    await choose(page, exported("ended.json"));
    const { draws, request } = evening.body(PLAIN);
    const [[sides, face]] = draws;
    const told = await tap(page, PLAIN);
    const [, word] = new RegExp(`d${sides}\\s+(\\d+)\\s+${face}\\s+${face}\\s✓`).exec(told) ?? assert.fail(told);
    assert.equal((Number(word) % sides) + 1, face);
    for (const part of [evening.header.open.secret, request, evening.heads()[PLAIN].slice(0, 16)]) {
      assert.ok(told.includes(part), `${part} is not in ${told}`);
    }
    assert.match(await tap(page, 1), /Brunhild · Alice/);
    assert.match(await tap(page, evening.numberOf("lockpick")), /only this roll’s fingerprint/);
    assert.match(await tap(page, evening.numberOf("parent") + 1), /follows up roll #\d+, with reroll/);
    assert.match(await tap(page, evening.numberOf("many")), /And 100 more/);
    const { deck, totals } = evening.body(PAIR);
    assert.match(
      await tap(page, PAIR),
      new RegExp(
        `(spades|hearts|diamonds|clubs)[^]*place ${totals[0]}, where the file has card ${deck.cards[0].card}\\.`,
      ),
    );
  });

  test("shows its progress through 10,000 rolls, and leads to the bad one", async () => {
    const page = await visit();
    const draft = manyRolls(UNVEILED, 10_000);
    const [draw] = draft.body(9_876).draws;
    draw[1] = (draw[1] % draw[0]) + 1;
    const seen = await page.locator("progress").evaluateHandle((/** @type {HTMLProgressElement} */ bar) => {
      /** @type {number[]} */
      const values = [];
      new MutationObserver(() => bar.hidden || values.push(bar.value)).observe(bar, { attributeFilter: ["value"] });
      return values;
    });
    await assertVerdict(choose(page, draft.rechained()), "failed", /first bad roll is #9876:/);
    assert.ok(new Set(await seen.jsonValue()).size > 10);
    await page.getByRole("button", { name: "Show roll #9876" }).click();
    await page.locator('details[data-n="9876"] td', { hasText: "❌" }).waitFor();
  });

  test("gives the verdict of the last file that was chosen", async () => {
    const page = await visit();
    await page.locator("#file").setInputFiles(saved(manyRolls(UNVEILED, 10_000).rechained(), "long.json"));
    await assertVerdict(choose(page, UNVEILED.replace("# plain", "# lucky")), "failed");
    // A second page outlasts what is left of the first check.
    await choose(await visit(), manyRolls(UNVEILED, 10_000).rechained());
    await assertVerdict(verdictOf(page), "failed");
  });

  test("refuses a file that is too large", async () => {
    const page = await visit();
    const path = saved(UNVEILED, "large.json");
    truncateSync(path, 64 * 2 ** 20 + 1);
    await page.locator("#file").setInputFiles(path);
    await assertVerdict(verdictOf(page), "refused", /over 64 MB/);
  });

  test("says so where the browser has no cryptography", async () => {
    const page = await visit();
    await page.evaluate(() => Object.defineProperty(crypto, "subtle", { value: undefined }));
    await assertVerdict(choose(page, UNVEILED), "refused", /https address/);
  });

  test("speaks the browser's language, or else English", async () => {
    for (const [locale, lang, words] of [
      ["fr-CA", "fr", "cohérent avec lui-même"],
      ["ko", "en", "agrees with itself"],
    ]) {
      const page = await visit(VERIFIER, { locale });
      await assertVerdict(choose(page, UNVEILED), "alone", new RegExp(words));
      assert.equal(await page.locator("html").getAttribute("lang"), lang);
    }
  });

  test("falls back on English for a text that a language lacks", async () => {
    const lacking = readFileSync(VERIFIER, "utf8").replace(/"web-alone": "Le fichier.*\n/, "");
    const page = await visit(saved(lacking, "lacking.html"), { locale: "fr" });
    await assertVerdict(choose(page, UNVEILED), "alone", /agrees with itself\s+Cela ne prouve/);
  });

  test("works by keyboard alone", async () => {
    const page = await visit();
    const { keyboard } = page;
    // The browser is told to report the chooser in the background, so that must start well before the key opens it.
    const opened = page.waitForEvent("filechooser");
    await keyboard.press("Tab");
    await page.locator("#file:focus").waitFor({ state: "attached" });
    const [chooser] = await Promise.all([opened, keyboard.press("Space")]);
    await chooser.setFiles(saved(UNVEILED));
    await assertVerdict(verdictOf(page), "alone");
    for (const key of ["Tab", "Tab"]) await keyboard.press(key);
    await keyboard.insertText(`${start}\n${deck}\n${recap}`);
    await assertVerdict(verdictOf(page), "whole");
    assert.match(await page.getByRole("status").innerText(), /matches the channel/);
    for (const key of ["Tab", "Tab", "Enter"]) await keyboard.press(key);
    await page.locator('details[data-n="1"] table').waitFor();
  });
});

describe("a report", () => {
  test("checks its own proof, and says whose copy of the verifier that is", async () => {
    const page = await visit(REPORT, { locale: "fr", timezoneId: "Asia/Tokyo" });
    await assertVerdict(verdictOf(page), "alone", /not the lines and figures that the host wrote/);
    await assertVerdict(paste(page, start, recap), "partial", /4 hidden rolls cannot be checked/);
    const text = await page.locator("main").innerText();
    assert.match(text, /only as honest as the host/);
    assert.doesNotMatch(text, /Nothing was checked|UTC/);
    assert.match(await tap(page, PLAIN), /✓/);

    const french = await visit(saved(exported("unveiled.html"), "unveiled.html"));
    await assertVerdict(paste(french, start, deck, recap), "whole", /conforme au salon/);
  });

  test("says at its top that its proof was changed", async () => {
    const page = await visit(saved(exported("ended.html").replaceAll("# plain", "# lucky"), "changed.html"));
    await assertVerdict(verdictOf(page), "failed");
    assert.match(await page.locator(".notice").first().innerText(), /cannot be trusted/);
  });

  test("reads whole with scripts off, and then says that nothing was checked", async () => {
    const page = await visit(REPORT, { javaScriptEnabled: false });
    const text = (await page.locator("main").textContent()) ?? "";
    const figures = ["luckier than", "expected", evening.header.seal];
    const rolls = ["épée 🎲", "Brunhild (Alice)", "🔒 Hidden", "2 cards", "I swing "];
    const parts = ["Nothing was checked", ...figures, ...rolls];
    for (const part of parts) assert.ok(text.includes(part), part);
    assert.equal(await page.locator("details[data-n]").count(), cards.length);
    assert.doesNotMatch(exported("ended.html"), /lockpick/);

    const verifier = await visit(VERIFIER, { javaScriptEnabled: false });
    assert.match(await verifier.locator("main").innerText(), /Nothing was checked[^]*Rien n’a été vérifié/);
  });

  test("has the very script of the verifier page", () => {
    const [, shared] = readFileSync(VERIFIER, "utf8").split("<!-- shared verifier -->");
    assert.ok(exported("ended.html").includes(shared));
  });
});

describe("both pages", () => {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    test(`keep text as text, fit 375 px and pass axe in the ${colorScheme} theme`, async () => {
      const verifier = await visit(VERIFIER, { colorScheme, locale: colorScheme === "dark" ? "fr" : "en" });
      await choose(verifier, UNVEILED);
      for (const page of [verifier, await visit(REPORT, { colorScheme })]) {
        await paste(page, start, recap);
        await tap(page, PLAIN);
        const text = (await page.locator("main").textContent()) ?? "";
        assert.ok(text.includes("</script><img src=x onerror=alert(1)><!--") && text.includes("<b>بوب</b>"));

        await page.addStyleTag({ content: ".rolls details { content-visibility: visible }" });
        await page.evaluate(() => document.querySelectorAll("details").forEach((part) => (part.open = true)));
        await page.locator("details[data-n]:last-child table").waitFor();
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
        const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
        assert.equal(paper === "rgb(255, 255, 255)", colorScheme === "light");
        // Its 200 rows would take most of axe's time, and are like any others.
        await page.locator(`details[data-n="${evening.numberOf("many")}"]`).evaluate((roll) => roll.remove());
        await page.evaluate(axe.source);
        /** @type {axe.AxeResults} */
        const { violations } = await page.evaluate("axe.run()");
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          [],
        );
      }
    });
  }
});

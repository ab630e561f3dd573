// The one set of cases that `pipseal verify`, tools/verify.py and the page are all held to.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT, channel, exported, pipseal } from "./exports.js";
import { Draft, manyRolls, sha } from "./forgery.js";

/**
 * @typedef {object} Posted What the player copied from the channel.
 * @property {string} [seal]
 * @property {string} [head]
 * @property {string} [deck] The seal of its deck, which the page compares and the others print.
 * @property {string[]} [receipts] Each as a card has it.
 *
 * @typedef {object} Case It holds, unless it has a `fault` or is `refused`.
 * @property {string} name
 * @property {string | Uint8Array} file
 * @property {Posted} [posted]
 * @property {number[]} [unchecked] The rolls whose dice cannot be checked yet.
 * @property {string} [fault] The end of its text's id, as in `fault-dice`.
 * @property {number} [n] The first bad roll.
 * @property {true} [needsNotation] Only `pipseal verify` sees the fault, as the other two do not read notation.
 * @property {RegExp} [refused] The cause that the page and `pipseal verify` give.
 */

const UNVEILED = exported("unveiled.json");
const ENDED = exported("ended.json");
const OTHER_HASH = "7".repeat(64);

const evening = new Draft(UNVEILED);
const LAST = evening.entries.length;
const [PLAIN, UPLOADED, PARENT, HIDDEN, BLIND] = ["plain", "uploaded", "parent", "lockpick", "ambush"].map((label) =>
  evening.numberOf(label),
);
const REROLL = PARENT + 1;
const ADDITION = PARENT + 2;
const [PAIR, FACE_DOWN, CARD] = evening.entries.flatMap(({ body }) => (body.deck ? body.n : []));
const STILL_HIDDEN = [HIDDEN, BLIND, BLIND + 1, FACE_DOWN];

// These come from the messages, not from the file.
const [seal] = channel.start.match(/[0-9a-f]{64}/g) ?? [];
const [, head] = channel.recap.match(/[0-9a-f]{64}/g) ?? [];
const [deck] = channel.deck.match(/[0-9a-f]{64}/g) ?? [];
const receipts = channel.cards.map((card) => /#\d+ · [0-9a-f]{16}/.exec(card)?.[0] ?? "");

/** @typedef {(draft: Draft) => void} Change */

/** @type {(change: Change, text?: string) => Draft} */
function changed(change, text = UNVEILED) {
  const draft = new Draft(text);
  change(draft);
  return draft;
}

/** @type {(change: Change, text?: string) => string} The head stays as it was. */
const edited = (change, text) => changed(change, text).text();

/** @type {(change: Change, text?: string) => string} The chain is worked out afresh, so it is sound. */
const forged = (change, text) => changed(change, text).rechained();

/** @type {(n: number, fields: object) => string} */
const forgedBody = (n, fields) => forged((draft) => Object.assign(draft.body(n), fields));

/** @type {(fields: object) => string} */
const withFields = (fields) => JSON.stringify({ ...JSON.parse(UNVEILED), ...fields });

/** @type {(n: number) => Change} Gives a roll's last die its next face. */
const turnDie = (n) => (draft) => {
  const draw = draft.body(n).draws.at(-1);
  draw[1] = (draw[1] % draw[0]) + 1;
};

/** @type {Change} Finds a request whose first word is one of the few that a die must skip. */
function skipWord(draft) {
  let request = 1;
  while (draft.redraw(PLAIN, { request: String(request) }).words === 1) request += 1;
}

/** @param {string[][]} commands Each is run in the terminal, within a session of their own. */
function fromTerminal(...commands) {
  for (const command of [["session", "start"], ...commands, ["session", "end"]]) {
    const { status, stderr } = pipseal(...command);
    if (status !== 0) throw new Error(`pipseal ${command}: ${stderr}`);
  }
  return pipseal("export", "--format", "json").stdout;
}

/** @param {number} back How many entries before a follow-up its parent is. */
function lateFollowUp(back) {
  const draft = manyRolls(UNVEILED, back + 1);
  const first = { notation: "3d1000", draws: evening.body(PARENT).draws };
  draft.redraw(1, first);
  draft.redraw(back + 1, { ...evening.body(REROLL), n: back + 1, parent: draft.body(1).request, parent_n: 1 });
  draft.entries[back].who = null;
  return draft.rechained();
}

const indented = JSON.stringify(JSON.parse(UNVEILED), null, 2);
const forWindows = `\ufeff${indented.replaceAll("\n", "\r\n")}`;

/** @type {Case[]} */
const honest = [
  { name: "an evening that is unveiled", file: UNVEILED },
  { name: "that evening, held to the channel", file: UNVEILED, posted: { seal, head, deck, receipts } },
  { name: "hidden rolls", file: ENDED, posted: { seal, head, receipts }, unchecked: STILL_HIDDEN },
  {
    name: "a session that is still open",
    file: exported("open.json"),
    posted: { seal, receipts },
    unchecked: Array.from({ length: LAST }, (_, index) => index + 1),
  },
  { name: "a report", file: exported("unveiled.html"), posted: { seal, head, deck } },
  { name: "a report with hidden rolls", file: exported("ended.html"), unchecked: STILL_HIDDEN },
  { name: "the first release's proof", file: readFileSync(join(ROOT, "tests/fixtures/format-1/proof.json")) },
  { name: "a proof of format 2", file: readFileSync(join(ROOT, "tests/fixtures/format-2/proof.json")) },
  {
    name: "rolls in the terminal",
    file: fromTerminal(["roll", "3d1000000!"], ["roll", "5d6", "--then", "reroll 2 5", "--then", "add 1d4"]),
  },
  { name: "a session with no rolls", file: fromTerminal() },
  { name: "a word that is skipped", file: forged(skipWord) },
  { name: "a follow-up 500 rolls after its parent", file: lateFollowUp(500) },
  { name: "fields of a later version", file: forgedBody(PLAIN, { more: [1] }).replace("{", '{"more":1,') },
  { name: "a file that was indented", file: indented },
  { name: "a file that was saved on Windows", file: forWindows },
  { name: "a file in UTF-16", file: Buffer.from(forWindows, "utf16le") },
  { name: "a file in UTF-16 with no mark", file: Buffer.from(UNVEILED, "utf16le").swap16() },
  // So each forgery below fails for its own change, and not for the way it was written.
  { name: "a chain that was rebuilt with no change", file: forged(() => {}), posted: { seal, head, deck, receipts } },
];

/** @type {Case[]} */
const edits = [
  { name: "a changed die", file: edited(turnDie(PLAIN)), fault: "dice", n: PLAIN },
  { name: "a last roll that was cut off", file: edited((draft) => draft.entries.pop()), fault: "head" },
  {
    name: "a roll that was added",
    file: edited((draft) => draft.redraw(draft.append(PLAIN), { request: "1" })),
    fault: "head",
  },
  { name: "another head", file: withFields({ head: OTHER_HASH }), fault: "head" },
  { name: "another seal", file: withFields({ seal: OTHER_HASH }), fault: "seal" },
  { name: "another open secret", file: edited(({ header }) => (header.open.secret = OTHER_HASH)), fault: "secret" },
  { name: "another hidden secret", file: edited(({ header }) => (header.hidden.secret = OTHER_HASH)), fault: "secret" },
  { name: "a changed label", file: UNVEILED.replace("# plain", "# lucky"), fault: "owner", n: PLAIN },
  {
    name: "a changed label in a report",
    file: exported("unveiled.html").replaceAll("# plain", "# lucky"),
    fault: "owner",
    n: PLAIN,
  },
  {
    name: "a changed digest of a hidden roll",
    file: edited(({ entries }) => (entries[HIDDEN - 1].digest = OTHER_HASH), ENDED),
    fault: "head",
  },
  {
    name: "a roll that is withheld after the unveiling",
    file: edited((draft) => (draft.entries[0] = { digest: sha(JSON.stringify(draft.body(1))) })),
    fault: "withheld",
    n: 1,
  },
  { name: "a game's file that is missing", file: withFields({ games: [] }), fault: "game-file", n: UPLOADED },
  { name: "a changed game", file: UNVEILED.replace("nerve", "verve"), fault: "game-file", n: UPLOADED },
];

/** @type {Case[]} Each has a sound chain. */
const forgeries = [
  { name: "a forged die", file: forged(turnDie(PLAIN)), fault: "dice", n: PLAIN },
  { name: "a forged hidden die", file: forged(turnDie(HIDDEN)), fault: "dice", n: HIDDEN },
  { name: "a forged die of a follow-up", file: forged(turnDie(REROLL)), fault: "dice", n: REROLL },
  { name: "a die with no sides", file: forgedBody(PLAIN, { draws: [[0, 1]] }), fault: "dice", n: PLAIN },
  { name: "dice from the other secret", file: forgedBody(PLAIN, { key: "hidden" }), fault: "dice", n: PLAIN },
  { name: "another owner", file: forgedBody(PLAIN, { who: OTHER_HASH }), fault: "owner", n: PLAIN },
  { name: "a removed roll", file: forged(({ entries }) => entries.splice(1, 1)), fault: "out-of-place", n: 2 },
  {
    name: "two rolls that were swapped",
    file: forged(({ entries }) => entries.splice(1, 2, entries[2], entries[1])),
    fault: "out-of-place",
    n: 2,
  },
  { name: "a request made twice", file: forged((draft) => draft.append(PLAIN)), fault: "repeated", n: LAST + 1 },
  {
    name: "a request that is spelt another way",
    file: forged((draft) => draft.redraw(draft.append(PLAIN), { request: `0${draft.body(PLAIN).request}` })),
    fault: "unreadable",
    n: LAST + 1,
  },
  { name: "a key that is neither", file: forgedBody(PLAIN, { key: "seal" }), fault: "unreadable", n: PLAIN },
  ...Object.entries({
    "a forged total": { totals: [0] },
    "a forged bonus": { notation: "1d1000000 + 1" },
    "a die that the notation does not call for": { notation: "1d20" },
    "a die that was left out": { draws: [] },
  }).map(([name, fields]) => ({ name, file: forgedBody(PLAIN, fields), fault: "total", n: PLAIN, ...unseen() })),
];

function unseen() {
  return /** @type {const} */ ({ needsNotation: true });
}

/** @type {Change} Swaps two dice that stayed, which leaves the total as it was. */
function swapHeldDice(draft) {
  const body = draft.body(ADDITION);
  const [first, second, third] = draft.body(REROLL).draws.map((/** @type {number[]} */ [, face]) => face);
  // Should the dice be alike, they are moved apart instead.
  const others = first === second ? [first - 1, second + 1] : [second, first];
  body.notation = body.notation.replace(`${first},${second},${third}`, [...others, third].join(","));
}

/** @type {Case[]} */
const links = [
  ...Object.entries({
    "a follow-up with no parent": { parent: null, parent_n: null },
    "a follow-up with no parent and no steps": { parent: null, parent_n: null, then: [] },
    "a parent's request that is another's": { parent: evening.body(PARENT).request },
    "a follow-up of itself": { parent_n: ADDITION },
    "a parent before the first roll": { parent_n: -(2 ** 53) },
    "a step that was dropped": { then: evening.body(ADDITION).then.slice(1) },
    "an earlier step that was changed": { then: ["reroll 1", evening.body(ADDITION).then[1]] },
  }).map(([name, fields]) => ({ name, file: forgedBody(ADDITION, fields), fault: "link", n: ADDITION })),
  {
    name: "a second follow-up of one roll",
    file: forged((draft) => draft.redraw(draft.append(REROLL), { request: "1" })),
    fault: "link",
    n: LAST + 1,
  },
  {
    name: "a hidden follow-up of a public roll",
    file: forged((draft) => draft.redraw(REROLL, { key: "hidden" })),
    fault: "link",
    n: REROLL,
  },
  {
    name: "a public follow-up of a withheld roll",
    file: forged((draft) => (draft.entries[PARENT - 1] = { digest: OTHER_HASH }), ENDED),
    fault: "link",
    n: REROLL,
  },
  { name: "a follow-up 501 rolls after its parent", file: lateFollowUp(501), fault: "link", n: 502 },
  { name: "held dice that were swapped", file: forged(swapHeldDice), fault: "link", n: ADDITION, ...unseen() },
  {
    name: "a step that is not the one taken",
    file: forgedBody(ADDITION, { then: [evening.body(ADDITION).then[0], "reroll 1"] }),
    fault: "link",
    n: ADDITION,
    ...unseen(),
  },
];

/** @param {number} size */
const inOrder = (size) => Array.from({ length: size }, (_, index) => index + 1);

/** @type {(n: number, change: (deal: any) => void, text?: string) => string} */
const forgedDeal = (n, change, text) => forged((draft) => change(draft.body(n).deck), text);

/** @type {(order: number[], goneAfter: (place: number) => number[]) => string} Two draws from one forged deck. */
const dealtTwice = (order, goneAfter) => forged((draft) => draft.deal(CARD, order, goneAfter(draft.deal(PAIR, order))));

/** @type {Case[]} */
const decks = [
  // These show that each forged deck below fails for its own flaw.
  { name: "another deck, fairly drawn from", file: dealtTwice(inOrder(5), (place) => [place]) },
  { name: "a deck of one card", file: forged((draft) => draft.deal(CARD, [1])) },
  { name: "a deck of 2,000 cards", file: forged((draft) => draft.deal(CARD, inOrder(2000))) },
  ...Object.entries({
    "a deck of 2,001 cards": forged((draft) => draft.deal(CARD, inOrder(2001))),
    "a deck that has one card twice": dealtTwice([1, 1], (place) => [place]),
    // The place that was drawn cannot be hit again, so no card comes twice.
    "a place that is filled again": forged((draft) => {
      const place = draft.deal(PAIR, inOrder(3), [1]);
      draft.deal(CARD, inOrder(3), [place]);
    }),
    "a deck that changed its size": forged((draft) => {
      draft.deal(PAIR, inOrder(4), [2, 3, 4]);
      draft.deal(CARD, inOrder(4), [1, 2, 3]);
      Object.assign(draft.body(PAIR).deck, { size: 3, gone: [2, 3] });
    }),
    "a card that is not of its deck": forged((draft) => draft.deal(CARD, [3, 4])),
    "a card numbered 0": forged((draft) => draft.deal(CARD, [0])),
    "a forged card": forgedDeal(CARD, ({ cards }) => (cards[0].card = (cards[0].card % 52) + 1)),
    "a forged salt": forgedDeal(CARD, ({ cards }) => (cards[0].salt = OTHER_HASH)),
    "a path that is cut short": forgedDeal(CARD, (deal) => {
      deal.seal = sha(Buffer.concat([Buffer.from(deal.cards[0].salt, "hex"), Buffer.from(`${deal.cards[0].card}`)]));
      deal.cards[0].path = [];
    }),
    "a draw of no card": forgedDeal(CARD, (deal) => (deal.cards = [])),
    "a card with no die": forgedDeal(CARD, ({ cards }) => cards.push(cards[0])),
    "empty places out of order": forgedDeal(CARD, ({ gone }) => gone.reverse()),
    "an empty place beyond the deck": forgedDeal(CARD, ({ gone }) => gone.push(53)),
    "a die with fewer sides than there are places": forged((draft) => {
      draft.deal(CARD, inOrder(3), [2, 3]);
      draft.body(CARD).deck.gone = [3];
    }),
  }).map(([name, file]) => ({ name, file, fault: "deck", n: CARD })),
  {
    name: "two cards that were swapped",
    file: forgedDeal(PAIR, ({ cards }) => cards.reverse()),
    fault: "deck",
    n: PAIR,
  },
  {
    name: "a forged card, before the secret is out",
    file: forgedDeal(PAIR, ({ cards }) => (cards[1].card = cards[0].card), exported("open.json")),
    fault: "deck",
    n: PAIR,
  },
];

const secondTry = forged((draft) => draft.redraw(PLAIN, { request: "999" }));
const shortened = forged((draft) => draft.entries.pop());
const resealed = forged((draft) => {
  draft.entries = [{ ...draft.entries[PLAIN - 1] }];
  draft.reseal(OTHER_HASH);
  draft.redraw(1, { n: 1 });
});

/** @type {Case[]} Each file agrees with itself, so only the channel gives it away. */
const rewrites = [
  { name: "a roll made again, with nothing to hold it to", file: secondTry },
  {
    name: "a roll made again, with the seal and earlier receipts",
    file: secondTry,
    posted: { seal, receipts: [receipts[0]] },
  },
  { name: "a roll made again, against the head", file: secondTry, posted: { seal, head }, fault: "other-head" },
  {
    name: "a roll made again, against receipts",
    file: secondTry,
    posted: { receipts },
    fault: "unknown-receipt",
    n: PLAIN,
  },
  { name: "a shortened log, against the head", file: shortened, posted: { seal, head }, fault: "other-head" },
  {
    name: "a shortened log, against receipts",
    file: shortened,
    posted: { receipts },
    fault: "unknown-receipt",
    n: LAST,
  },
  {
    name: "an emptied log",
    file: forged((draft) => (draft.entries = [])),
    posted: { seal, head },
    fault: "other-head",
  },
  { name: "another secret, sealed afresh", file: resealed, posted: { seal }, fault: "other-seal" },
  {
    name: "a head that was posted for a rewritten log",
    file: secondTry,
    posted: { seal, head: JSON.parse(secondTry).head, receipts },
    fault: "unknown-receipt",
    n: PLAIN,
  },
];

/** @type {Case[]} */
const refusals = [
  { name: "an empty file", file: " \n", refused: /is empty/ },
  { name: "half a file", file: UNVEILED.slice(0, 2000), refused: /Download it again/ },
  { name: "half a report", file: exported("ended.html").split('"entries":')[0], refused: /Download it again/ },
  { name: "a zip", file: "PK\x03\x04", refused: /is a zip/ },
  { name: "a picture", file: Buffer.from("\x89PNG", "latin1"), refused: /not UTF-8/ },
  { name: "a spreadsheet", file: "session,number\n1,1", refused: /export format:/ },
  { name: "the verifier's own page", file: readFileSync(join(ROOT, "web/verify.html")), refused: /export format:/ },
  { name: "other JSON", file: '{"rolls": []}', refused: /names no format/ },
  { name: "a list", file: "[]", refused: /names no format/ },
  { name: "endless nesting", file: "[".repeat(100_000), refused: /not/ },
  { name: "a later format", file: withFields({ format: "pipseal-v9" }), refused: /pipseal-v9/ },
  { name: "no entries", file: withFields({ entries: undefined }), refused: /malformed/ },
  ...[{}, { body: "" }, { body: "{}" }, { body: 1 }, { who: "" }, null, { body: " ".repeat(3 << 20) }].map((entry) => ({
    name: `the entry ${JSON.stringify(entry).slice(0, 12)}`,
    file: withFields({ entries: [entry] }),
    refused: /malformed/,
  })),
];

export const CASES = [...honest, ...edits, ...forgeries, ...links, ...decks, ...rewrites, ...refusals];

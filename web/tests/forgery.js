// Changes a real proof as a dishonest host could. It shares no code with any verifier.

import { createHash, createHmac } from "node:crypto";

/** @param {string | Uint8Array} data */
export const sha = (data) => createHash("sha256").update(data).digest("hex");

/** @param {string} hex */
const shaOfHex = (hex) => sha(Buffer.from(hex, "hex"));

/** A proof whose bodies are objects, so that they can be changed. */
export class Draft {
  /** @param {string} text */
  constructor(text) {
    const { entries, ...header } = JSON.parse(text);
    this.header = header;
    /** @type {{ body?: any, who?: string | null, digest?: string }[]} */
    this.entries = entries.map((/** @type {any} */ entry) => ({
      ...entry,
      body: entry.body && JSON.parse(entry.body),
    }));
  }

  /**
   * The number of the first roll with this label.
   * @param {string} label
   */
  numberOf(label) {
    const index = this.entries.findIndex(({ who }) => who && JSON.parse(who).typed.endsWith(`# ${label}`));
    if (index < 0) throw new Error(`no roll is labelled ${label}`);
    return index + 1;
  }

  /** @param {number} n */
  body(n) {
    return this.entries[n - 1].body;
  }

  /**
   * Adds a copy of a roll at the end.
   * @param {number} n
   */
  append(n) {
    this.entries.push({ ...this.entries[n - 1], body: { ...this.body(n), n: this.entries.length + 1 } });
    return this.entries.length;
  }

  /**
   * Changes a roll that adds up its dice, and gives it the dice that its secret and its request then call for.
   * @param {number} n
   * @param {object} changes
   */
  redraw(n, changes = {}) {
    const body = Object.assign(this.body(n), changes);
    const secret = Buffer.from(this.header[body.key].secret, "hex");
    let j = 0;
    /** @type {(sides: number) => number} */
    const face = (sides) => {
      const word = createHmac("sha256", secret).update(`pipseal-v1:${body.request}:${j++}`).digest().readUInt32BE();
      return word < 2 ** 32 - (2 ** 32 % sides) ? (word % sides) + 1 : face(sides);
    };
    /** @type {[number, number][]} */
    const draws = body.draws.map((/** @type {number[]} */ [sides]) => [sides, face(sides)]);
    Object.assign(body, { draws, totals: [draws.reduce((sum, [, face]) => sum + face, 0)] });
    return { words: j };
  }

  /**
   * Makes a roll the draw of one card from a deck of the forger's own.
   * @param {number} n
   * @param {number[]} order The card at each place.
   * @param {number[]} gone
   * @returns {number} The place that was drawn.
   */
  deal(n, order, gone = []) {
    const left = order.map((_, index) => index + 1).filter((place) => !gone.includes(place));
    this.redraw(n, { notation: `oracle 1d${left.length}`, draws: [[left.length]] });
    const place = left[this.body(n).totals[0] - 1];
    const salt = sha("salt");
    let level = order.map((card) => shaOfHex(salt + Buffer.from(String(card)).toString("hex")));
    const path = [];
    for (let index = place - 1; level.length > 1; index >>= 1) {
      if (level.length % 2 === 1) level.push(salt);
      path.push(level[index ^ 1]);
      level = level.flatMap((node, at, nodes) => (at % 2 === 0 ? shaOfHex(node + nodes[at + 1]) : []));
    }
    this.body(n).deck = { seal: level[0], size: order.length, gone, cards: [{ card: order[place - 1], salt, path }] };
    return place;
  }

  /**
   * Takes another open secret, with the commitment and the seal that go with it.
   * @param {string} secret
   */
  reseal(secret) {
    this.header.open = { secret, commitment: shaOfHex(secret) };
    this.header.seal = shaOfHex(this.header.open.commitment + this.header.hidden.commitment);
  }

  /** The head after each roll, from the seal on. */
  heads() {
    const heads = [this.header.seal];
    for (const { body, digest } of this.entries) {
      heads.push(shaOfHex(heads.at(-1) + (digest ?? sha(JSON.stringify(body)))));
    }
    return heads;
  }

  /** The file, with the head that it had. */
  text() {
    const entries = this.entries.map((entry) => ({ ...entry, body: entry.body && JSON.stringify(entry.body) }));
    return JSON.stringify({ ...this.header, entries });
  }

  /** The file, with a sound chain. */
  rechained() {
    this.header.head = this.heads().at(-1);
    return this.text();
  }
}

/**
 * An honest proof of many rolls, each one of a few everyday kinds.
 * @param {string} text A proof with its open secret, which lends its header and its first roll.
 * @param {number} count
 */
export function manyRolls(text, count) {
  const draft = new Draft(text);
  const [{ body, who }] = draft.entries;
  const kinds = [
    [1, 20],
    [2, 6],
    [1, 20],
    [8, 6],
  ];
  draft.entries = [];
  for (let n = 1; n <= count; n += 1) {
    const [dice, sides] = kinds[n % kinds.length];
    draft.entries.push({ body: { ...body, n, request: String(BigInt(body.request) + BigInt(n)) }, who });
    draft.redraw(n, { notation: `${dice}d${sides}`, draws: Array(dice).fill([sides]) });
  }
  return draft;
}

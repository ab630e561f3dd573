// The real exports that the tests start from, and the binary that made them.
//
// `PIPSEAL_EXPORTS=FOLDER cargo test --test it exports` writes them. PIPSEAL names the binary, by default the debug one.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");
const BINARY = resolve(process.env.PIPSEAL ?? join(ROOT, "target/debug/pipseal"));
const scratch = mkdtempSync(join(tmpdir(), "pipseal-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** @param {string} name */
export function exported(name) {
  const folder = process.env.PIPSEAL_EXPORTS;
  if (!folder) throw new Error("Set PIPSEAL_EXPORTS to a folder, and fill it with `cargo test --test it exports`.");
  return readFileSync(join(folder, name), "utf8");
}

/**
 * What the bot posted, as Markdown: a session before, the evening itself, and a session after.
 * @type {Record<"start" | "deck" | "recap" | "unveiling" | "shuffle", string> &
 *   Record<"earlier" | "cards" | "later", string[]>}
 */
export const channel = JSON.parse(exported("channel.json"));

/**
 * Puts a file where a verifier can open it, and returns its path.
 * @param {string | Uint8Array} contents
 */
export function saved(contents, name = "proof.json") {
  const path = join(scratch, name);
  writeFileSync(path, contents);
  return path;
}

/**
 * Runs the binary in English, with a database of its own.
 * @param {string[]} words
 */
export function pipseal(...words) {
  return spawnSync(BINARY, words, { cwd: scratch, env: {}, encoding: "utf8", maxBuffer: 2 ** 30 });
}

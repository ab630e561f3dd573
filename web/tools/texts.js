// Copies the texts that verify.html names from locales/ into the page. With --check, it only fails if they differ.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { parse } from "@fluent/syntax";

/** @import { Expression, Pattern, SelectExpression } from "@fluent/syntax" */

const PAGE = join(import.meta.dirname, "../verify.html");
const LOCALES = join(import.meta.dirname, "../../locales");
const TABLE = /(<script type="application\/json" id="texts">\n)[^<]*(<\/script>)/;
const NOTICES = /(<div id="no-scripts">\n)[^]*?(<\/div>)/;

/**
 * Every message in a language's folder.
 * @param {string} language
 */
function messagesOf(language) {
  /** @type {Map<string, Pattern>} */
  const messages = new Map();
  for (const file of readdirSync(join(LOCALES, language)).filter((file) => file.endsWith(".ftl"))) {
    for (const entry of parse(readFileSync(join(LOCALES, language, file), "utf8"), {}).body) {
      if (entry.type === "Junk") throw new Error(`${language}/${file} cannot be read at: ${entry.content}`);
      if (entry.type === "Message" && entry.value) messages.set(entry.id.name, entry.value);
    }
  }
  return messages;
}

/**
 * A message as the page reads it: text with a `{name}` for each value, or such a text for each variant of a number.
 * @param {Pattern} pattern
 */
function compile(pattern) {
  const expressions = pattern.elements.flatMap((part) => (part.type === "Placeable" ? [part.expression] : []));
  const select = expressions.find((expression) => expression.type === "SelectExpression");
  if (!select) return flatten(pattern, "");
  const keys = select.variants.map((variant) => [variant.default ? "other" : keyOf(variant), keyOf(variant)]);
  const variants = Object.fromEntries(keys.map(([name, key]) => [name, flatten(pattern, key)]));
  return { by: variableOf(select.selector), variants };
}

/**
 * The text of a pattern, with the variant `key` of each choice in it.
 * @param {Pattern} pattern
 * @param {string} key
 * @returns {string}
 */
function flatten(pattern, key) {
  const pieces = pattern.elements.map((part) => {
    if (part.type === "TextElement") return part.value;
    if (part.expression.type !== "SelectExpression") return `{${variableOf(part.expression)}}`;
    const { variants } = part.expression;
    const chosen = variants.find((variant) => keyOf(variant) === key) ?? variants.find((variant) => variant.default);
    return chosen ? flatten(chosen.value, key) : "";
  });
  return pieces.join("");
}

/** @param {SelectExpression["variants"][number]} variant */
function keyOf({ key }) {
  return key.type === "Identifier" ? key.name : key.value;
}

/** @param {Expression} expression */
function variableOf(expression) {
  if (expression.type !== "VariableReference") throw new Error(`the page cannot show a ${expression.type}`);
  return expression.id.name;
}

/** @param {ReturnType<typeof compile>} message */
function variablesOf(message) {
  const texts = typeof message === "string" ? [message] : [`{${message.by}}`, ...Object.values(message.variants)];
  return texts.flatMap((text) => text.match(/\{\w+\}/g) ?? []);
}

/**
 * The messages that the page names. It must name all that were written for it, and none that is missing.
 * @param {string} page
 * @param {Map<string, Pattern>} english
 */
function namedBy(page, english) {
  const quoted = new Set(page.replace(TABLE, "").match(/(?<=")[a-z]+(-[a-z]+)+(?=")/g)).add("web-no-scripts");
  const missing = [...quoted].filter((id) => /^(web|fault|proof|verify|hash|deck)-/.test(id) && !english.has(id));
  const unused = [...english.keys()].filter((id) => id.startsWith("web-") && !quoted.has(id));
  if (missing.length + unused.length > 0) throw new Error(`missing texts: ${missing}; unused texts: ${unused}`);
  return new Map([...english].filter(([id]) => quoted.has(id)).map(([id, pattern]) => [id, compile(pattern)]));
}

const page = readFileSync(PAGE, "utf8");
const english = namedBy(page, messagesOf("en"));
const tables = [];
/** @type {string[]} */
const notices = [];
for (const folder of readdirSync(LOCALES, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
  const language = folder.name;
  const messages = messagesOf(language);
  const lines = [];
  for (const [id, original] of english) {
    const pattern = messages.get(id);
    // The page falls back on English.
    if (!pattern) continue;
    const message = compile(pattern);
    const unknown = variablesOf(message).find((name) => !variablesOf(original).includes(name));
    if (unknown) throw new Error(`${id} in ${language} has ${unknown}, which the page does not give it`);
    if (id === "web-no-scripts") {
      const html = String(message).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
      notices.push(`<p class="notice" lang="${language}">${html}</p>\n`);
    } else {
      lines.push(`  "${id}": ${JSON.stringify(message).replaceAll("<", "\\u003c")}`);
    }
  }
  tables.push(`"${language}": {\n${lines.join(",\n")}\n}`);
}

const table = `{${tables.join(", ")}}\n`;
const updated = page
  .replace(TABLE, (_, open, close) => open + table + close)
  .replace(NOTICES, (_, open, close) => open + notices.join("") + close);
if (!process.argv.includes("--check")) {
  writeFileSync(PAGE, updated);
} else if (updated !== page) {
  console.error("The texts in verify.html differ from those in locales/. Run `npm run texts` in web/.");
  process.exitCode = 1;
}

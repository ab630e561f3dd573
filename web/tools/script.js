// Copies the script of verify.html to a file that ESLint and tsc can read, with every line at the same number.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const page = readFileSync(join(import.meta.dirname, "../verify.html"), "utf8");
const [, before, script] = /^([^]*?)<script type="module">([^]*?)<\/script>/.exec(page) ?? [];
if (!script) throw new Error("verify.html has no script");
writeFileSync(join(import.meta.dirname, "../verify.html.js"), before.replace(/[^\n]/g, "") + script);

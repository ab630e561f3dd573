import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "always", { null: "ignore" }], "no-var": "error", "prefer-const": "error" } },
  { ignores: ["verify.html.js"], languageOptions: { globals: globals.node } },
  // The tests hand functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["verify.html.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      // A proof is anyone's text, and the page sends nothing.
      "no-eval": "error",
      "no-restricted-globals": ["error", "fetch", "XMLHttpRequest", "WebSocket", "localStorage"],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
];

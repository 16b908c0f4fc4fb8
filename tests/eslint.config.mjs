// Run from the repository's root, which `npm run lint` does.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const markupFromText = "Users' text must stay text: build elements and set textContent.";

export default [
  { ignores: ["**/node_modules/", "build/", "build-*/", "data/", ".cache/"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  // These hand functions to a page.
  {
    files: ["tests/browser/**", "bench/client/*.mjs", "scripts/**"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["client/src/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: markupFromText },
        { property: "outerHTML", message: markupFromText },
        { property: "insertAdjacentHTML", message: markupFromText },
      ],
    },
  },
];

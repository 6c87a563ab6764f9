import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
    { files: ["data/web/**"], languageOptions: { globals: globals.browser } },
    { ignores: ["data/web/**"], languageOptions: { globals: globals.node } },
];

import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import floor from "./scripts/browser-floor.js";

const WORKERS = "static/js/**/*worker.js";
// Not every browser has these, so the scripts test for them.
const OPTIONAL_APIS = [
  "api.Navigator.canShare",
  "api.Navigator.connection",
  "api.Navigator.share",
  "api.Navigator.vibrate",
];
// Other objects' methods that happen to have these names.
const NAMESAKES = ["api.CloseWatcher.destroy", "api.FileSystemHandle.requestPermission"];
// A page is as usable without these, or has a prefixed twin beside them.
const OPTIONAL_STYLES = [
  "css.at-rules.page",
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.cursor",
  "css.properties.forced-color-adjust",
  "css.properties.print-color-adjust",
  "css.properties.scrollbar-width",
  "css.properties.text-wrap",
  "css.properties.user-select",
  "css.selectors.-moz-progress-bar",
  "css.selectors.-webkit-progress-bar",
  "css.selectors.-webkit-progress-value",
  "css.selectors.-webkit-scrollbar",
];

export default [
  {
    ignores: [
      "**/*",
      "!static/",
      "!static/js/**",
      "!static/css/**",
      "!scripts/",
      "!scripts/*.js",
      "!eslint.config.js",
    ],
  },
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-var": "error",
      "prefer-const": "error",
      // The content security policy would stop these at run time.
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
    },
  },
  {
    files: ["static/js/**/*.js"],
    languageOptions: { ecmaVersion: 2023 },
    plugins: { floor },
    rules: { "floor/scripts": ["error", [...OPTIONAL_APIS, ...NAMESAKES]] },
  },
  {
    files: ["static/js/**/*.js"],
    ignores: [WORKERS],
    languageOptions: { globals: globals.browser },
  },
  {
    files: [WORKERS],
    languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } },
  },
  {
    files: ["static/css/**/*.css"],
    language: "css/css",
    plugins: { css, floor },
    rules: { "floor/styles": ["error", OPTIONAL_STYLES] },
  },
];

import js from "@eslint/js";
import globals from "globals";

const WORKERS = "static/js/**/*worker.js";

export default [
  { ignores: ["**/*", "!static/", "!static/js/**", "!eslint.config.js"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-var": "error",
      "prefer-const": "error",
      // The content security policy would stop these at run time.
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
    },
  },
  { files: ["static/js/**/*.js"], ignores: [WORKERS], languageOptions: { globals: globals.browser } },
  { files: [WORKERS], languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
];

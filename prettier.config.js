export default {
  printWidth: 100,
  plugins: ["prettier-plugin-jinja-template"],
  overrides: [
    {
      files: "templates/**/*.html",
      // Each child of an element gets its own line. Where the space between two of them would
      // show, or a script reads an element's text, the template trims it with {{- and -}}.
      options: { parser: "jinja-template", htmlWhitespaceSensitivity: "ignore" },
    },
  ],
};

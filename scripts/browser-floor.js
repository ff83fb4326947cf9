// ESLint rules that check scripts and styles against the oldest browsers that must work, by MDN's data.
// Each takes a list of features to allow, which the code tests for or can do without.
import data from "@mdn/browser-compat-data" with { type: "json" };

const FLOOR = { safari: 16.4, safari_ios: 16.4, chrome: 112, firefox: 128 };
const INTERFACE_OF = {
  navigator: "Navigator",
  document: "Document",
  self: "Window",
  window: "Window",
};

function worksIn(statement, version) {
  if (!statement.version_added || statement.flags || statement.prefix) return false;
  if (statement.version_removed && !statement.partial_implementation) return false;
  return parseFloat(statement.version_added.replace("≤", "")) <= version;
}

/** The browsers that lack a feature, such as "api.AbortSignal.any_static". Null if MDN has no such feature. */
function browsersWithout(feature) {
  const support = feature.split(".").reduce((entry, key) => entry?.[key], data)?.__compat?.support;
  if (!support) return null;
  return Object.entries(FLOOR)
    .filter(
      ([browser, version]) =>
        ![support[browser]].flat().some((statement) => worksIn(statement, version)),
    )
    .map(([browser, version]) => `${browser} ${version}`);
}

/** Returns a function that reports a node if none of the features that it may stand for works everywhere. */
function checker(context) {
  const [allowed = []] = context.options;
  const isAllowed = (feature) =>
    allowed.some((name) => feature === name || feature.startsWith(`${name}.`));
  return (node, ...candidates) => {
    const features = candidates.filter(browsersWithout);
    const passes = (feature) => isAllowed(feature) || !browsersWithout(feature).length;
    if (!features.length || features.some(passes)) return;
    context.report({
      node,
      message: `${features[0]} is missing in ${browsersWithout(features[0]).join(", ")}`,
    });
  };
}

/** Without types, a method may be that of any interface that has one of its name. */
function methodsNamed(name) {
  const owners = (path, entries) => Object.keys(entries).map((owner) => `${path}.${owner}.${name}`);
  return [...owners("api", data.api), ...owners("javascript.builtins", data.javascript.builtins)];
}

function checkScript(context) {
  const check = checker(context);
  return {
    Program() {
      const { globalScope } = context.sourceCode.scopeManager;
      const references = [
        ...globalScope.through,
        ...globalScope.variables.flatMap((global) => global.references),
      ];
      for (const { identifier } of references) {
        const { name } = identifier;
        check(identifier, `api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`);
      }
    },
    "MemberExpression[computed=false][object.type=Identifier]"(node) {
      const owner = INTERFACE_OF[node.object.name] ?? node.object.name;
      const member = `${owner}.${node.property.name}`;
      check(node, `api.${member}`, `api.${member}_static`, `javascript.builtins.${member}`);
    },
    "CallExpression > MemberExpression.callee[computed=false]"(node) {
      const variable = node.object.name;
      const isModule = context.sourceCode.ast.body.some((line) =>
        line.specifiers?.some(({ local }) => local.name === variable),
      );
      const isCheckedAbove = variable in INTERFACE_OF || /^[A-Z]/.test(variable ?? "");
      if (!isModule && !isCheckedAbove) check(node, ...methodsNamed(node.property.name));
    },
  };
}

function checkStyle(context) {
  const check = checker(context);
  const functionsNamed = (name) => [
    `css.types.${name}`,
    ...Object.keys(data.css.types).map((type) => `css.types.${type}.${name}`),
  ];
  let property;
  return {
    Declaration(node) {
      property = node.property;
      check(node, `css.properties.${property}`);
      const parts = node.value.children ?? [];
      if (property === "text-decoration" && parts.length > 1) {
        check(node, "css.properties.text-decoration.includes_color-and-style");
      }
      if (
        property === "content" &&
        parts.some((part) => part.type === "Operator" && part.value === "/")
      ) {
        check(node, "css.properties.content.alt_text");
      }
    },
    "Declaration Identifier": (node) => check(node, `css.properties.${property}.${node.name}`),
    Function: (node) => check(node, ...functionsNamed(node.name)),
    Dimension: (node) => check(node, `css.types.length.${node.unit}`),
    Atrule: (node) => check(node, `css.at-rules.${node.name}`),
    Feature: (node) => check(node, `css.at-rules.media.${node.name}`),
    "PseudoClassSelector, PseudoElementSelector": (node) =>
      check(node, `css.selectors.${node.name}`),
    "Rule Rule": (node) => check(node, "css.selectors.nesting"),
  };
}

const meta = { schema: [{ type: "array", items: { type: "string" } }] };

export default {
  rules: {
    scripts: { meta, create: checkScript },
    styles: { meta, create: checkStyle },
  },
};

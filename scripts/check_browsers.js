/**
 * Checks the client against the oldest browsers that it must run on, by MDN's compatibility data:
 * `npm run browsers`. It goes by names, with no types, so a member passes if any old interface has one so named.
 */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "acorn";
import { full } from "acorn-walk";
import * as css from "css-tree";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = { safari_ios: 15, chrome: 95, firefox: 100 };
/** Newer things that the client uses only where they exist, or that it does as well without. */
const OPTIONAL = new Set([
  ...[
    "wakeLock",
    "share",
    "persist",
    "standalone",
    "showModal",
    "inert",
    "audioSession",
    "vibrate",
    "storage",
  ],
  ...["accent-color", "overscroll-behavior", "text-wrap", "user-select", "text-size-adjust", "resize"],
  ...[
    "print-color-adjust",
    "::backdrop",
    "@page",
    "break-before",
    "break-after",
    "break-inside",
    "cursor",
    ":focus-visible",
  ],
]);

/** The browsers of the floor that lack a feature. */
function lacking(feature) {
  const support = feature?.__compat?.support;
  const has = (browser, { version_added: added, flags, prefix, alternative_name }) =>
    !flags &&
    !prefix &&
    !alternative_name &&
    Number.parseFloat(String(added).replace("≤", "")) <= FLOOR[browser];
  return Object.keys(FLOOR).filter(
    (browser) => support && ![support[browser]].flat().some((s) => has(browser, s)),
  );
}

/** Every feature under a tree, by its own name. */
function byName(tree, depth, found = new Map()) {
  for (const [name, feature] of Object.entries(tree)) {
    if (name === "__compat") continue;
    found.set(name, [...(found.get(name) ?? []), feature]);
    if (depth > 1) byName(feature, depth - 1, found);
  }
  return found;
}

const GLOBALS = { ...data.api.Window, ...data.api, ...data.javascript.builtins };
// Styles have a member for each CSS property, which the data does not list.
const MEMBERS = new Map(
  Object.entries(data.css.properties).map(([name, feature]) => [
    name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
    [feature],
  ]),
);
for (const owner of Object.values({ ...data.api, ...data.javascript.builtins })) byName(owner, 1, MEMBERS);
const ARRAY = data.javascript.builtins.Array;
const CSS_TYPES = byName(data.css.types, 3);

/** Gives each use of a feature as [name, the features that it may be, line]. */
function* usesInScript(text, ownNames) {
  const nodes = [];
  full(parseScript(text), (node) => nodes.push(node));
  const called = new Set(nodes.map(({ callee }) => callee));
  for (const node of nodes) {
    const { type, name, object, property, computed, regex, value, loc } = node;
    const use = (name, ...features) => [name, features, loc.start.line];
    if (type === "Identifier" && !ownNames.variables.has(name)) yield use(name, GLOBALS[name]);
    // A selector that a browser does not know makes `querySelector` throw.
    for (const [selector, pseudo] of `${value?.raw ?? value}`.matchAll(
      /(?<=[\w\])]):(has|focus-visible|modal)\b/g,
    ))
      yield use(`"${selector}"`, data.css.selectors[pseudo]);
    if (type === "StaticBlock") yield use("static {}", data.javascript.classes.static.initialization_blocks);
    if (/\(\?<[=!]/.test(regex?.pattern))
      yield use("(?<=)", data.javascript.regular_expressions.lookbehind_assertion);
    if (type !== "MemberExpression" || computed || property.type !== "Identifier") continue;
    const owner = /^[A-Z]/.test(object.name) && GLOBALS[object.name];
    if (owner)
      yield use(`${object.name}.${property.name}`, owner[`${property.name}_static`] ?? owner[property.name]);
    // Too common a mistake to be excused by an object of ours with such a key.
    else if (called.has(node) && Object.hasOwn(ARRAY, property.name))
      yield use(property.name, ARRAY[property.name]);
    else if (!ownNames.members.has(property.name))
      yield use(property.name, ...(MEMBERS.get(property.name) ?? []));
  }
}

function* usesInStyle(text) {
  const uses = [];
  css.walk(css.parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const use = (name, ...features) => uses.push([name, features, node.loc.start.line]);
    const { type, name, property, unit } = node;
    if (type === "Atrule" && name === "supports") return this.skip;
    // A browser that does not know the second of two values for a property keeps the first.
    const first =
      type === "Declaration" && this.block?.children.toArray().find((other) => other.property === property);
    if (first && first !== node) return this.skip;
    if (
      type === "Declaration" &&
      this.block?.children.some((other) => other.property === `-webkit-${property}`)
    )
      return this.skip;
    if (type === "Atrule") use(`@${name}`, data.css["at-rules"][name]);
    if (type === "Feature") use(name, data.css["at-rules"].media[name]);
    if (type === "FeatureRange") use("a range in a query", data.css["at-rules"].media.range_syntax);
    if (type === "NestingSelector") use("&", data.css.selectors.nesting);
    if (type === "PseudoClassSelector") use(`:${name}`, data.css.selectors[name]);
    if (type === "PseudoElementSelector") use(`::${name}`, data.css.selectors[name]);
    if (type === "Declaration" && !this.atrule?.name.match(/font-face|page/))
      use(property, data.css.properties[property]);
    if (type === "Function") use(`${name}()`, ...(CSS_TYPES.get(name) ?? []));
    if (type === "Identifier" && this.declaration && !OPTIONAL.has(this.declaration.property))
      use(`${this.declaration.property}: ${name}`, data.css.properties[this.declaration.property]?.[name]);
    if (type === "Dimension") use(unit, data.css.types.length[featureOfUnit(unit)]);
  });
  yield* uses;
}

function featureOfUnit(unit) {
  const family = { dv: "dynamic", sv: "small", lv: "large" }[unit.slice(0, 2)];
  if (family) return `viewport_percentage_units_${family}`;
  return unit.startsWith("cq") ? "container_query_length_units" : unit;
}

function parseScript(text) {
  return parse(text, { ecmaVersion: 2022, sourceType: "module", locations: true });
}

/** The variables of one script, and the members of them all, which are ours and not the browser's. */
function namesIn(text) {
  const names = { variables: new Set(), members: new Set() };
  JSON.stringify(parseScript(text), (key, node) => {
    if (key === "key") names.members.add(node.name);
    if (key === "left" && node.type === "MemberExpression" && node.object.type === "ThisExpression")
      names.members.add(node.property.name);
    if (["id", "local", "left", "param"].includes(key) || node?.shorthand)
      names.variables.add(node?.name ?? node?.key?.name);
    if (["params", "elements"].includes(key))
      for (const one of node) names.variables.add(one?.name ?? one?.argument?.name);
    return node;
  });
  return names;
}

/** @param {Record<string, string>} files the text of each script and style sheet, by its name */
export function tooNew(files) {
  const scripts = Object.keys(files).filter((file) => file.endsWith(".js"));
  const names = Object.fromEntries(scripts.map((file) => [file, namesIn(files[file])]));
  const members = new Set(Object.values(names).flatMap((own) => [...own.members]));
  return Object.entries(files).flatMap(([file, text]) => {
    const uses = names[file] ? usesInScript(text, { ...names[file], members }) : usesInStyle(text);
    return [...uses]
      .filter(
        ([name, features]) =>
          !OPTIONAL.has(name) &&
          !/^:*-/.test(name) &&
          features.length &&
          features.every((one) => lacking(one).length),
      )
      .map(
        ([name, [feature], line]) => `${file}:${line}: ${name} is too new for ${lacking(feature).join(", ")}`,
      );
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const web = "src/tiptoe/web";
  const paths = readdirSync(web, { recursive: true }).filter((path) => /\.(js|css)$/.test(path));
  const faults = tooNew(
    Object.fromEntries(paths.map((path) => [join(web, path), readFileSync(join(web, path), "utf8")])),
  );
  // The one file that the browsers below the floor must be able to run.
  parse(readFileSync(join(web, "offline/old-browser.js"), "utf8"), { ecmaVersion: 5 });
  console.log(faults.join("\n") || `All ${paths.length} files run on ${JSON.stringify(FLOOR)}.`);
  process.exitCode = faults.length && 1;
}

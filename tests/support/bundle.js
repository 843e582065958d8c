/**
 * Turns a copy of the web folder into one script: `node bundle.js FOLDER`.
 *
 * Asking for 140 modules one by one is most of the work of opening a page. In the bundle a module still runs
 * only when it is first imported, and its own address still leads to it.
 */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";

import { build } from "esbuild";

const BUNDLE = "bundle.js";
const web = process.argv[2];
const read = (path) => readFileSync(join(web, path), "utf8");
const modules = readdirSync(web, { recursive: true }).filter(
  (path) => path.endsWith(".js") && /^(import|export)\b/m.test(read(path)),
);

for (const path of modules) {
  const ownAddress = `new URL("${path}", import.meta.url).href`;
  writeFileSync(join(web, path), read(path).replaceAll("import.meta.url", ownAddress));
}

const loaders = modules.map((path) => `"${path}": () => import("./${path}")`);
await build({
  stdin: { contents: `export default {${loaders}};`, resolveDir: web },
  absWorkingDir: web,
  outfile: BUNDLE,
  bundle: true,
  format: "esm",
});

for (const path of modules) {
  // A module that exports `then` is a promise, so `import()` gives what it resolves to.
  const standIn = `import modules from "./${posix.relative(posix.dirname(path), BUNDLE)}";
const real = await modules["${path}"]();
export const then = (resolve) => resolve(real);
`;
  writeFileSync(join(web, path), standIn);
}

/**
 * Turns a copy of the web folder into one script, and a few style sheets: `node bundle.js FOLDER`.
 *
 * Asking for files one by one is most of the work of opening a page, or of keeping a site for offline. In the
 * bundle a module still runs only when it is first imported.
 */

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const BUNDLE = "bundle.js";
/** The modules that the client asks for by address. */
const ENTRY = /\/(main|manifest|printed-kit|job-worker)\.js$/;
const TESTS = fileURLToPath(new URL("..", import.meta.url));

const web = process.argv[2];
const read = (path, folder = web) => readFileSync(join(folder, path), "utf8");
const filesOf = (ending, folder = web) =>
  readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(ending));

const modules = filesOf(".js").filter((path) => /^(import|export)\b/m.test(read(path)));
const tests = filesOf(".py", TESTS).map((path) => read(path, TESTS));
const isNamedByATest = (path) => tests.some((test) => test.includes(posix.basename(path)));
const addressed = modules.filter((path) => ENTRY.test(path) || isNamedByATest(path));

for (const path of modules) {
  const ownAddress = `new URL("${path}", import.meta.url).href`;
  writeFileSync(join(web, path), read(path).replaceAll("import.meta.url", ownAddress));
}

const loaders = addressed.map((path) => `"${path}": () => import("./${path}")`);
await build({
  stdin: { contents: `export default {${loaders}};`, resolveDir: web },
  absWorkingDir: web,
  outfile: BUNDLE,
  bundle: true,
  format: "esm",
});
await build({
  entryPoints: filesOf(".css").filter((path) => read(path).includes("@import")),
  absWorkingDir: web,
  outbase: ".",
  outdir: ".",
  allowOverwrite: true,
  bundle: true,
});

for (const path of modules) rmSync(join(web, path));
for (const path of addressed) {
  // A module that exports `then` is a promise, so `import()` gives what it resolves to.
  const standIn = `import modules from "./${posix.relative(posix.dirname(path), BUNDLE)}";
const real = await modules["${path}"]();
export const then = (resolve) => resolve(real);
`;
  writeFileSync(join(web, path), standIn);
}

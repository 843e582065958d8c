/** The print page must know just what the PDF leaves out, or a name would be on neither. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { isInTheFont } from "../../src/tiptoe/web/pages/print/alphabet.js";
import { PYTHON, ROOT } from "./python.js";

test("the page and the kit agree on every letter", () => {
  const program = `from tiptoe.printing.alphabet import lacking
print([code for code in range(32, 0xD800) if not lacking(chr(code))])`;
  const kits = JSON.parse(execFileSync(PYTHON, ["-c", program], { cwd: ROOT }));
  const pages = [...Array(0xd800).keys()].slice(32).filter((code) => isInTheFont(String.fromCodePoint(code)));
  assert.deepEqual(pages, kits);
});

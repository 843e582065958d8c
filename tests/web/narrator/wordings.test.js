import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { t, useLocale } from "../../../src/tiptoe/web/i18n/i18n.js";
import { Wordings } from "../../../src/tiptoe/web/narrator/wordings.js";

const LOCALES = new URL("../../../src/tiptoe/web/locales/", import.meta.url);
/** What is heard several times in most games. */
const OFTEN = [
  ...["spin", "spin-again", "robot", "help"],
  ...[
    "find",
    "star",
    "quiet",
    "own-card",
    "noise",
    "press",
    "more",
    "slept",
    "woke",
    "card",
    "tuck-in",
    "to-bed",
  ].map((line) => `daddy.${line}`),
  ...[
    "spun",
    "hop",
    "lucky",
    "draw",
    "courage",
    "pull",
    "pulled",
    "stayed",
    "no-tooth",
    "carried",
    "pillow",
    "wand",
    "lift",
    "coin",
  ].map((line) => `fairy.${line}`),
].map((line) => `line.${line}`);

for (const file of readdirSync(LOCALES)) {
  test(`in ${file}, what happens often has three wordings, is never said twice running, and gets shorter`, () => {
    useLocale({
      code: file.replace(".json", ""),
      messages: JSON.parse(readFileSync(new URL(file, LOCALES))),
    });
    const wordings = new Wordings();
    for (const line of OFTEN) {
      const keys = Array.from({ length: 12 }, () => wordings.choose(line));
      const [first, ...later] = keys.map((key) => t(key, { count: 2 }));
      assert.ok(new Set(later).size >= 3, line);
      assert.ok(
        later.every((text, i) => text !== (later[i - 1] ?? first)),
        line,
      );
      if (keys[0].endsWith(".first")) assert.ok(later.join("").length / later.length < first.length, line);
    }
  });
}

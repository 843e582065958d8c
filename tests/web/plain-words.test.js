/** Whatever the short cut reads, the Python reader reads in just the same way. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { plainWords } from "../../src/tiptoe/web/backends/plain-words.js";
import { PYTHON, ROOT } from "./python.js";

const readings = JSON.parse(
  execFileSync(PYTHON, ["-m", "tests.word_lists.typed_lists"], { cwd: ROOT, maxBuffer: 2 ** 28 }),
);
const read = (text) => plainWords(new Blob([text]), {});

test("the short cut gives the reader's list, or leaves the text to the reader", async () => {
  let taken = 0;
  for (const [text, reading] of readings) {
    const found = await read(text);
    if (found) assert.deepEqual(found, reading, JSON.stringify(text));
    taken += Boolean(found);
  }
  assert.ok(taken > readings.length / 5 && taken < readings.length * 0.8, `it took ${taken}`);
});

test("words on lines, with commas, bulleted or numbered need no wait", async () => {
  for (const text of ["sun\r\nice cream\n", "sun, ice cream,", "- sun\n- ice cream", "1. sun\n2) ice cream"])
    assert.deepEqual((await read(text)).words, ["sun", "ice cream"]);
});

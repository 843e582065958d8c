import assert from "node:assert/strict";
import { test } from "node:test";
import { draw } from "../../../src/tiptoe/web/rules/game.js";

const ODDS = { a: 1, b: 3, c: 2 };

test("each move has as many tickets as its weight", () => {
  const drawn = [0, 1, 2, 3, 4, 5, 6].map((word) => draw(ODDS, () => word));
  assert.deepEqual(drawn, [..."abbbcca"]);
});

test("the four words that six tickets cannot share are drawn again", () => {
  const words = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
  assert.equal(
    draw(ODDS, () => words.shift()),
    "c",
  );
  assert.deepEqual(words, []);
});

test("the system's randomness reaches every move, and a finished game has none", () => {
  assert.deepEqual(new Set(Array.from({ length: 500 }, () => draw(ODDS))), new Set("abc"));
  assert.throws(() => draw({}), /the game is over/);
});

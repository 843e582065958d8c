import assert from "node:assert/strict";
import { test } from "node:test";
import { minutesFor } from "../../src/tiptoe/web/pages/home/minutes.js";

const [child, robot] = [{ robot: false }, { robot: true }];

test("children alone are promised the lab's minutes", () => {
  assert.equal(minutesFor([5, 7, 8], [child, child, child]), 7);
});

test("robots make a game shorter, but never less than a minute", () => {
  assert.equal(minutesFor([2, 3, 3], [child, robot]), 1);
  assert.equal(minutesFor([5, 7, 8], [child, robot, robot, robot]), 4);
  assert.equal(minutesFor([1, 1, 1], [robot, robot]), 1);
});

test("a board of one's own has no promise", () => {
  assert.equal(minutesFor(undefined, [child, robot]), undefined);
});

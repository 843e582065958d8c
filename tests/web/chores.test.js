import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { Chores } from "../../src/tiptoe/web/ui/chores.js";

test("chores wait while they are held, and are then done in order", async () => {
  const done = [];
  const chores = new Chores();
  chores.held = true;
  const both = Promise.all(["first", "second"].map((name) => chores.add(() => done.push(name))));
  await pause(150);
  assert.deepEqual(done, []);
  chores.held = false;
  await both;
  assert.deepEqual(done, ["first", "second"]);
});

test("a chore that fails does not stop the next", async () => {
  const chores = new Chores();
  const results = await Promise.all([
    chores.add(() => Promise.reject(new Error("no canvas"))),
    chores.add(() => 7),
  ]);
  assert.deepEqual(results, [null, 7]);
});

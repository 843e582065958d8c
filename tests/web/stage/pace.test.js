import assert from "node:assert/strict";
import { test } from "node:test";

import { Pace } from "../../../src/tiptoe/web/stage/pace.js";
import { Clock } from "../../../src/tiptoe/web/ui/clock.js";

const FOR_EVER = new Promise(() => {});

function paceWith(settings = {}) {
  const heard = [];
  const speaker = { play: (name) => heard.push(name) };
  const timers = [];
  const clock = new Clock((ring, ms) => timers.push({ ring, ms }));
  return { heard, timers, pace: new Pace({ settings: { speed: "normal", ...settings }, speaker, clock }) };
}

test("a wait that is cut short tidies up once", async () => {
  const { pace } = paceWith();
  let tidied = 0;
  const waiting = pace.until(FOR_EVER, () => tidied++);
  pace.cutShort();
  pace.cutShort();
  await waiting;
  assert.equal(tidied, 1);
});

test("skipping ends every wait and silences every sound, on its own stage alone", async () => {
  const [skipped, other] = [paceWith(), paceWith()];
  const waiting = skipped.pace.until(FOR_EVER);
  skipped.pace.setSkipping(true);
  await Promise.all([waiting, skipped.pace.pause(60_000)]);
  for (const { pace } of [skipped, other]) pace.sound("hop");
  assert.deepEqual([skipped.heard, other.heard], [[], ["hop"]]);
});

test("a wait lasts as long as the speed says, and no time with reduced motion", async () => {
  const { pace, timers } = paceWith({ speed: "fast" });
  const waiting = pace.wait(900);
  assert.deepEqual(
    timers.map(({ ms }) => ms),
    [500],
  );
  timers[0].ring();
  await waiting;

  pace.settings.reducedMotion = true;
  await pace.wait(900);
  assert.equal(timers.length, 1);
});

test("with reduced motion the sound of a movement goes with the movement", () => {
  const { pace, heard } = paceWith({ reducedMotion: true });
  pace.movingSound("hop");
  pace.sound("safe");
  assert.deepEqual(heard, ["safe"]);
});

test("a table that is behind plays faster than any setting", () => {
  const [slow, fast] = ["slow", "fast"].map((speed) => paceWith({ speed }).pace);
  assert.ok(slow.scaled(100) > 100 && fast.scaled(100) < 100);
  slow.behind = true;
  assert.ok(slow.scaled(100) < fast.scaled(100));
});

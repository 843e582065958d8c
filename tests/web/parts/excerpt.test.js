import assert from "node:assert/strict";
import { test } from "node:test";

import "../device.js";

const WEB = "../../../src/tiptoe/web";
const { excerptIn } = await import(`${WEB}/pages/parts/excerpt.js`);
const { CARDS, MAX_PRESSES, SECTORS, SPACES } = await import(`${WEB}/rules/limits.js`);

const REDS = Array(SECTORS).fill("red").join();
const LINKS = {
  "wake-daddy": {
    good: [`spinner=${REDS}&alarm=1-${MAX_PRESSES}`, "spinner=red%2Cstar&alarm=3-3"],
    bad: [
      ...["", "star", "red,", "pink", "1", "constructor", `${REDS},red`].map(
        (each) => `spinner=${each}&alarm=3-12`,
      ),
      ...["", "3", "0-3", "4-3", "1-2-3", "1-2.5", "1-1e1", `1-${MAX_PRESSES + 1}`].map(
        (each) => `spinner=red&alarm=${each}`,
      ),
    ],
  },
  "tooth-fairy": {
    good: [`spinner=1,${SPACES}&deck=${CARDS},0,0,0,0`],
    bad: [
      ...["", "0,0,0,0,0", "1,1,1,1", "1,1,1,1,", "1,1,1,1,1,1", "2,-1,0,0,0", `${CARDS},1,0,0,0`].map(
        (each) => `spinner=1&deck=${each}`,
      ),
      ...[0, "red", SPACES + 1].map((each) => `spinner=${each}&deck=1,0,0,0,0`),
    ],
  },
};

for (const [game, { good, bad }] of Object.entries(LINKS)) {
  test(`a link to the parts of ${game} is read up to an edition's limits, and a damaged one is not`, async () => {
    const plan = await import(`${WEB}/games/${game}/parts/parts.js`);
    assert.deepEqual(
      [...good, ...bad].filter((fragment) => excerptIn(plan, fragment)),
      good,
    );
  });
}

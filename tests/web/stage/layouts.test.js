import assert from "node:assert/strict";
import { test } from "node:test";

import { layOutRing } from "../../../src/tiptoe/web/games/tooth-fairy/ring.js";
import { layOutJourney } from "../../../src/tiptoe/web/games/wake-daddy/journey.js";
import { distance } from "../../../src/tiptoe/web/ui/dom.js";

/** The board's part of the four screens that the table is made for. */
const BOARDS = [
  [352, 380],
  [542, 336],
  [700, 696],
  [1340, 994],
].map(([width, height]) => ({ width, height }));
const COUNTS = [1, 2, 3, 5, 9, 16, 24, 28, 41, 60, 87, 120];
const CASES = BOARDS.flatMap((board) =>
  COUNTS.map((count) => ({ board, count, name: `${count} on ${board.width}` })),
);

const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 1 && Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 1;

function assertApart(spaces, { board, count, name }) {
  assert.equal(spaces.length, count, name);
  for (const [i, space] of spaces.entries()) {
    const half = space.width / 2;
    assert.ok(half <= space.x && space.x <= board.width - half, name);
    assert.ok(half <= space.y && space.y <= board.height - half, name);
    assert.ok(
      spaces.slice(0, i).every((other) => distance(other, space) >= space.width),
      name,
    );
  }
}

test("every space of a ring is on the board, and clear of the others", () => {
  for (const plan of CASES) assertApart(layOutRing(plan.board, plan.count).spaces, plan);
});

test("every mat is in the house, and clear of the others, the beds, the refrigerator and the sleeper", () => {
  for (const plan of CASES) {
    for (const players of [2, 4]) {
      const { spaces, beds, fridge, bedroom } = layOutJourney(plan.board, plan.count, players);
      assertApart(spaces, plan);
      for (const thing of [...beds, fridge, bedroom])
        assert.ok(!spaces.some((mat) => overlap(mat, thing)), plan.name);
    }
  }
});

test("a journey only ever climbs, from beds at the bottom to a refrigerator at the top", () => {
  for (const { board, count, name } of CASES) {
    const { spaces, beds, fridge } = layOutJourney(board, count, 4);
    assert.ok(
      spaces.slice(1).every(({ y }, i) => y <= spaces[i].y + 0.01),
      name,
    );
    assert.ok(beds[0].y - fridge.y > board.height / 2, name);
  }
});

test("every house has room for enough furniture to make twelve toys", () => {
  // With the sleeper, the clock, the refrigerator, two children and one mat.
  for (const { board, count, name } of CASES)
    assert.ok(layOutJourney(board, count, 4).nooks.flat().length >= 6, name);
});

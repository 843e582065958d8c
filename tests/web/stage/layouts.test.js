import assert from "node:assert/strict";
import { test } from "node:test";

import { centrepiece } from "../../../src/tiptoe/web/games/tooth-fairy/furnishing.js";
import { layOutRing } from "../../../src/tiptoe/web/games/tooth-fairy/ring.js";
import { furniture } from "../../../src/tiptoe/web/games/wake-daddy/furnishing.js";
import { layOutJourney } from "../../../src/tiptoe/web/games/wake-daddy/journey.js";
import { HEAD, spread } from "../../../src/tiptoe/web/stage/crowd.js";
import { edgesOf, scaled } from "../../../src/tiptoe/web/stage/scenery.js";
import { distance } from "../../../src/tiptoe/web/ui/dom.js";
import { loadDrawings } from "../drawings.js";

await loadDrawings("wake-daddy");
await loadDrawings("tooth-fairy");

/** The board's part of the four screens that the table is made for. */
const BOARDS = [
  [352, 380],
  [542, 336],
  [760, 696],
  [1496, 994],
].map(([width, height]) => ({ width, height }));
const COUNTS = [1, 2, 3, 5, 9, 16, 24, 28, 41, 60, 87, 120];
const CASES = BOARDS.flatMap((board) =>
  COUNTS.map((count) => ({ board, count, name: `${count} on ${board.width}` })),
);

const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 0.01 &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 0.01;

function assertApart(layout, { board, count, name }) {
  const spaces = layout.spaces.map((space) => scaled(space, layout.size));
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

test("every space of a ring is on the floor, and clear of the others and of the bed", () => {
  for (const plan of CASES) {
    const ring = layOutRing(plan.board, plan.count, { side: 42, bottom: 66 });
    assertApart(ring, plan);
    const { bed } = centrepiece(ring);
    assert.ok(bed.width > 2, plan.name);
    for (const space of ring.spaces)
      assert.ok(edgesOf(space).top > edgesOf(ring.floor).top && !overlap(space, bed), plan.name);
  }
});

test("every mat is in the house, and clear of the others, the beds and the refrigerator's door", () => {
  for (const plan of CASES) {
    for (const players of [2, 4]) {
      const journey = layOutJourney(plan.board, plan.count, players);
      assertApart(journey, plan);
      for (const thing of [...journey.beds, { ...journey.fridge, width: 1.2, height: 1 }])
        assert.ok(!journey.spaces.some((mat) => overlap(mat, thing)), plan.name);
    }
  }
});

test("a journey only ever goes down, by the stairs, from the beds past the sleeper to the refrigerator", () => {
  for (const { board, count, name } of CASES) {
    const { spaces, beds, sleeper, fridge } = layOutJourney(board, count, 4);
    for (const [i, { y, via }] of spaces.slice(1).entries())
      assert.equal(Math.sign(y - spaces[i].y), Math.sign(via.length), name);
    assert.ok(beds[0].y < sleeper.y && sleeper.y < fridge.y, name);
  }
});

test("every room of every house has something in it to name it by", () => {
  const TELLING = {
    bathroom: /bath|toilet/,
    playroom: /horse/,
    study: /bookshelf/,
    laundry: /washer/,
    lounge: /sofa/,
    dining: /table/,
    kitchen: /stove/,
  };
  for (const { board, count, name } of CASES) {
    for (const players of [2, 4]) {
      const journey = layOutJourney(board, count, players);
      const pieces = furniture(journey);
      for (const { kind, box } of journey.rooms.filter(({ kind }) => kind in TELLING))
        assert.ok(
          pieces.some((piece) => TELLING[kind].test(piece.drawing) && overlap(piece, box)),
          `${kind} of ${name}`,
        );
    }
  }
});

const piece = (x, y = 100, more = {}) => ({ x, y, width: 50, height: 65, ...more });

test("pieces that crowd a corner spread out until every face shows, and stay on the board", () => {
  const places = spread([piece(10), piece(10), piece(10, 120), piece(40)], 300).sort((a, b) => a - b);
  assert.ok(places[0] >= 25);
  for (const [i, x] of places.slice(1).entries()) assert.ok(x - places[i] > 50 * HEAD.width - 0.5);
});

test("a piece stays where it is if it hides no face, or lies in a bed", () => {
  assert.deepEqual(spread([piece(100), piece(100, 140), piece(150)], 300), [100, 100, 150]);
  assert.equal(spread([piece(100, 100, { isFixed: true }), piece(110)], 300)[0], 100);
});

test("a piece keeps within the walls, and a bed stays against its wall", () => {
  assert.deepEqual(spread([piece(30, 100, { isFixed: true }), piece(290)], 300, 20), [30, 255]);
});

test("on a shared space, the mover keeps nearest to its middle", () => {
  const piece = { x: 500, y: 100, width: 100, height: 130 };
  const [other, mover] = spread([piece, { ...piece, isMover: true }], 1000).map((x) => Math.abs(x - 500));
  assert.ok(mover < 15 && other + mover >= 75, `${other} and ${mover}`);
});

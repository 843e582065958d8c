import assert from "node:assert/strict";
import { test } from "node:test";

import { shareMiddle } from "../../../src/tiptoe/web/stage/middle.js";
import { distance, layOut } from "../../../src/tiptoe/web/stage/path.js";

/** The board's part of the four screens that the table is made for, with four players. */
const BOARDS = [
  [352, 430],
  [592, 336],
  [709, 696],
  [1342, 994],
];
const COUNTS = [1, 2, 3, 5, 9, 16, 24, 28, 41, 60, 87, 120];

for (const shape of ["ring", "track"]) {
  test(`every space of a ${shape} is on the board and clear of everything else`, () => {
    for (const [[width, height], count] of BOARDS.flatMap((board) => COUNTS.map((n) => [board, n]))) {
      const unit = Math.min(width / 10.5, height / 8.5);
      const corner = shape === "track" ? { width: unit * 6.5, height: unit * 2 } : undefined;
      const { spots, size, middle } = layOut({ width, height, count, corner });
      const [half, plan] = [size / 2, `${count} spaces on ${width} by ${height}`];
      assert.equal(spots.length, count, plan);
      assert.ok(half >= (count <= 28 ? 16 : 7), plan);
      for (const [i, { x, y }] of spots.entries()) {
        assert.ok(half <= x && x <= width - half && half <= y && y <= height - half, plan);
        assert.ok(
          spots.slice(0, i).every((other) => distance(other, spots[i]) >= size - 0.01),
          plan,
        );
      }
      const { wheel, other } = shareMiddle(middle);
      for (const thing of [wheel, other]) {
        assert.ok(thing.width >= 80, plan);
        assert.ok(
          spots.every((spot) => distance(spot, thing) >= half + thing.width / 2),
          plan,
        );
      }
    }
  });
}

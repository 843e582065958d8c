/** Python is the reference. The twin must give every state, event, odds table and refusal that it gives. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { GAMES, replay } from "../../../src/tiptoe/web/games/rules.js";
import { BadInput, ImpossibleMove } from "../../../src/tiptoe/web/rules/errors.js";
import * as limits from "../../../src/tiptoe/web/rules/limits.js";
import { readRecord, recordData } from "../../../src/tiptoe/web/rules/records.js";
import { PYTHON, ROOT } from "../python.js";

const python = JSON.parse(
  execFileSync(PYTHON, ["-m", "tests.games.playthroughs"], { cwd: ROOT, maxBuffer: 2 ** 28 }),
);

function assertRefused(attempt, { kind, message, path, code }) {
  assert.throws(attempt, (error) => {
    assert.ok(error instanceof BadInput, error);
    assert.deepEqual([error.constructor.name, error.path, error.code], [kind, path, code], message);
    // Python goes on to give a cure, and spells control characters in its own way.
    if (!message.includes("\\x")) assert.equal(error.message, message.slice(0, error.message.length));
    return true;
  });
}

test("every move of every playthrough gives Python's events, state and refusal", () => {
  for (const { record, start, steps } of python.playthroughs) {
    const game = readRecord(GAMES, { ...record, moves: [] });
    assert.deepEqual(game.state.asData(), start);
    for (const { move, events, state, refused } of steps) {
      const before = game.state;
      const was = JSON.stringify(before);
      assert.deepEqual(game.apply(move), events);
      assertRefused(() => game.apply(refused.move), refused);
      assert.equal(JSON.stringify(game.state.asData()), JSON.stringify(state));
      assert.equal(JSON.stringify(before), was, "a state must never change");
    }
    assert.deepEqual(recordData(game), record);
  }
});

test("the playthroughs reach every game, and every event that Python has", () => {
  const games = python.playthroughs.map(({ start }) => start.game);
  assert.deepEqual(new Set(games), new Set(Object.keys(GAMES)));
  const told = python.playthroughs.flatMap(({ steps }) => steps.flatMap(({ events }) => events));
  assert.deepEqual([...new Set(told.map((event) => event.type))].sort(), python.events);
});

test("a record with any value anywhere is read or refused as Python does", () => {
  for (const { record, clean, refused } of python.readings) {
    if (refused) assertRefused(() => readRecord(GAMES, record), refused);
    else assert.deepEqual(recordData(readRecord(GAMES, record)), clean);
  }
});

test("the limits are Python's", () => {
  for (const [name, limit] of Object.entries(limits)) assert.deepEqual(limit, python.limits[name], name);
});

for (const name of readdirSync(`${ROOT}tests/games/cases`)) {
  test(name, () => {
    const record = JSON.parse(readFileSync(`${ROOT}tests/games/cases/${name}`));
    if (record.expect) assert.deepEqual(replay(record), record.expect);
    else
      assert.throws(
        () => replay(record),
        (error) => error instanceof ImpossibleMove && error.message.startsWith(`move ${record.refused_at}: `),
      );
  });
}

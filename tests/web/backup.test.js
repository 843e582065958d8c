/** Restore, with files that have been through other programs. */

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

const stored = {};
Object.defineProperties(stored, {
  getItem: { value: (key) => stored[key] ?? null },
  setItem: { value: (key, text) => Object.assign(stored, { [key]: text }) },
});
Object.defineProperties(globalThis, { history: { value: {} }, localStorage: { value: stored } });
const { restore, saveEverything } = await import("../../src/tiptoe/web/backends/backup.js");

const rows = [];
const database = {
  read: async (start) => rows.filter(([key]) => start.every((part, i) => key[i] === part)),
  add: async (added) => rows.push(...added) >= 0,
};

const BOARD = {
  format: 1,
  game: "wake-daddy",
  name: "Ours",
  spinner: ["red"],
  track: [{ color: "red" }],
  alarm: { min_presses: 1, max_presses: 2 },
};
const MARK = [["marks", "ana", "game", "first"], { at: 1, word: "sun", mark: "right", list: "" }];
const SAVED = {
  tiptoe: "everything",
  format: 1,
  values: { "edition.wake-daddy.Ours": BOARD, "practice.child.ana": { id: "ana", name: "Ana", lists: [] } },
  rows: [MARK, [["table", "game", 0], { format: 1, record: { edition: BOARD } }]],
};

const open = (backup, replacer) => restore(database, new Blob([JSON.stringify(backup, replacer)]));
const everything = async () => JSON.parse(await (await saveEverything(database)).file.text());

beforeEach(() => {
  for (const key of Object.keys(stored)) delete stored[key];
  rows.length = 0;
  return open(SAVED);
});

test("a file whose keys are in another order doubles nothing", async () => {
  await open(SAVED, (_, value) =>
    value.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
  assert.deepEqual(await everything(), SAVED);
});

test("a mark that two devices noted differently hides none of the child's others", async () => {
  const second = [["marks", "ana", "game", "second"], MARK[1]];
  await open({ ...SAVED, rows: [[MARK[0], { ...MARK[1], list: "S words" }], second] });
  assert.deepEqual((await everything()).rows, [...SAVED.rows, second]);
});

test("a board that was edited by hand is kept in its clean form, under its own name", async () => {
  await open({
    ...SAVED,
    values: { "edition.wake-daddy.Ours": { ...BOARD, name: "New", spinner: ["Red"] } },
  });
  assert.deepEqual((await everything()).values, {
    ...SAVED.values,
    "edition.wake-daddy.New": { ...BOARD, name: "New" },
  });
});

test("a value or a row that would break a page is refused, and changes nothing", async () => {
  const values = [
    ["table.new", null],
    ["table.new", { id: "new", players: "Ana" }],
    ["practice.child.bo", { id: "bo", lists: [] }],
    ["practice.list.new", { id: "new", name: "New", words: "sun" }],
    ["tally.red", 7],
  ];
  const spoilt = [
    ...values.map(([key, value]) => ({ values: { "line-up.count": 3, [key]: value } })),
    { rows: [[["marks", "ana", "game", "second"]]] },
  ];
  for (const change of spoilt) await assert.rejects(open({ ...SAVED, ...change }), { code: "not-a-backup" });
  assert.deepEqual(await everything(), SAVED);
});

test("a file over the manual's 200 MB is refused unread", async () => {
  await assert.rejects(restore(database, { size: 200 * 2 ** 20 + 1 }), { code: "big-backup" });
});

/**
 * What `4735c2f` stored, in a browser and in a saved file. It has two Anas, two lists of one name, a renamed
 * child whose marks were copied, an erased child, a game played on in two ways, and a mark that only the
 * server has. tests/server/released/schema-2.json is what that server held.
 */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Device } from "../device.js";
import { fillDisk, Tab } from "./therapist.js";

const { myTables } = await import("../../../src/tiptoe/web/backends/my-tables.js");
const { Refusal } = await import("../../../src/tiptoe/web/ui/refusal.js");

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const FILE = read("released/everything-1.json");
const BROWSER = JSON.parse(read("released/indexeddb-1.json"));
const SERVED = JSON.parse(read("../../server/released/schema-2.json"));

const HISTORIES = {
  Ana: ["sun right S words", "sock skipped S words"],
  "Ana (2)": ["kite again K words", "kite right K words"],
  Bo: ["seal helped S words (2)", "fish right ", "fish skipped ", "fish helped "],
  Cy: [],
  Cyrus: ["granny right Cy’s"],
};

const server = {
  can: () => true,
  asked: 0,
  table(id) {
    const { marks, practice } = SERVED.find((table) => table.id === id);
    server.asked += 1;
    return { olderMarks: async () => marks, olderLists: async () => practice };
  },
};

async function releasedBrowser() {
  const device = new Device();
  Object.assign(device.localStorage, BROWSER.localStorage);
  const opening = device.indexedDB.open("tiptoe", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("rows");
    for (const [key, value] of BROWSER.rows) store.add(value, key);
  };
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  opening.result.close();
  return Tab.open(device);
}

async function restoredFile() {
  const tab = await Tab.open();
  await tab.restore(FILE);
  return tab;
}

async function histories(tab) {
  const roster = await tab.people.roster();
  const all = roster.people.map(async (person) => [
    roster.labelOf(person),
    (await tab.history(person)).map(({ word, result, listName }) => `${word} ${result} ${listName}`),
  ]);
  return Object.fromEntries(await Promise.all(all));
}

for (const open of [releasedBrowser, restoredFile]) {
  test(`${open.name}: every mark counts once, however often the file is restored`, async () => {
    const tab = await open();
    assert.deepEqual(await histories(tab), HISTORIES);
    await tab.restore(FILE);
    assert.deepEqual(await histories(tab), HISTORIES);
    assert.equal(myTables().length, 7);
  });

  test(`${open.name}: lists keep their photos, and games carry on with their words`, async () => {
    const tab = await open();
    const roster = await tab.people.roster();
    const names = ["Cy’s", "fish, fox", "K words", "key, cat", "S words", "S words (2)"];
    assert.deepEqual(
      roster.lists.map((list) => roster.labelOf(list)).filter((name) => name !== "seal, sun"),
      names,
    );
    const photos = [roster.listsIn(["s1"])[0].media.teddy, roster.listsIn(["cys"])[0].media.granny];
    assert.deepEqual(await tab.people.mediaKept(), new Set(photos));

    const gameOf = (name) =>
      myTables().find(({ id, players }) => id.startsWith("device") && players[0].name === name);
    const { id } = gameOf("Bo");
    const { version } = await tab.backend.table(id).get();
    assert.equal((await tab.backend.table(id).move(version)).version, version + 1);
    assert.deepEqual(await tab.turn(id, 0, "right", "right", "right"), ["fish", "fish", undefined]);
    assert.deepEqual(await tab.turn(await tab.game([roster.person("ana-here")]), 0, null), ["teddy"]);

    await tab.people.erase("cy", ["cys"]);
    await tab.restore(FILE);
    assert.doesNotMatch(await tab.save(), /Cyrus|granny/);
  });
}

test("what only the server holds is brought in once, and not for a child erased while it was away", async () => {
  const tab = await releasedBrowser();
  const away = { can: () => true, table: () => ({ olderMarks: () => Promise.reject(new Refusal(0, {})) }) };
  await tab.people.catchUp(away);
  await tab.people.erase("ana-here");
  for (const _ of "12") await tab.people.catchUp(server);
  assert.equal(server.asked, 2);
  const { Bo, Cy, Cyrus, "Ana (2)": Ana } = HISTORIES;
  assert.deepEqual(await histories(tab), {
    Ana,
    Bo: [Bo[0], "seal right S words (2)", ...Bo.slice(1)],
    Cy,
    Cyrus,
  });
});

test("a device too full to be upgraded loses nothing, and can still be saved", async (t) => {
  const tab = await releasedBrowser();
  const makeRoom = fillDisk(3);
  t.after(makeRoom);
  await assert.rejects(tab.people.roster(), { code: "storage-full" });
  const file = await tab.save();
  makeRoom();
  assert.deepEqual(JSON.parse(file), JSON.parse(FILE));
  assert.deepEqual(await histories(tab), HISTORIES);
});

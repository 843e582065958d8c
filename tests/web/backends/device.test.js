/** The device's own tables, through other tabs and failing storage. test_backends.py has the contract. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { Device } from "../device.js";

const PLAN = { game: "tooth-fairy", players: [{ name: "Ana" }, { name: "Bo" }] };

async function tableInTwoTabs() {
  const device = new Device();
  const tabs = [await device.openTab(), await device.openTab()];
  const { id } = await tabs[0].backend.create(PLAN);
  return { id, database: tabs[0].database, handles: tabs.map(({ backend }) => backend.table(id)) };
}

test("a move neither misses another tab's moves nor revives a table that it deleted", async () => {
  const { id, database, handles } = await tableInTwoTabs();
  const [here, elsewhere] = handles;
  await elsewhere.move(0);
  assert.equal((await here.move(1)).version, 2);

  await elsewhere.delete();
  await assert.rejects(here.move(2), { status: 404, code: "no-such-table" });
  assert.equal(await database.count(["table", id]), 0);
});

test("another device has none of this one's tables", async () => {
  const { id } = await tableInTwoTabs();
  const { backend } = await new Device().openTab();
  await assert.rejects(backend.table(id).get(), { code: "no-such-table" });
});

test("moves that could not be stored are stored with the next one that can be", async (t) => {
  const { database, handles } = await tableInTwoTabs();
  const [here, elsewhere] = handles;
  const full = t.mock.method(database, "add", () =>
    Promise.reject(new DOMException("", "QuotaExceededError")),
  );
  assert.equal((await here.move(0)).unkept, true);
  assert.equal((await elsewhere.get()).version, 1, "it waits in local storage, where a reload finds it");

  full.mock.restore();
  const kept = await here.move(1);
  assert.equal(kept.unkept, undefined);
  assert.deepEqual((await elsewhere.get()).state, kept.state);
});

test("a damaged table is called unreadable, and is not thrown away", async () => {
  const device = new Device();
  const { backend, database } = await device.openTab();
  const { id } = await backend.create(PLAN);
  await database.add([[["table", id, 1], "eat:cake"]]);

  const later = await device.openTab();
  await assert.rejects(later.backend.table(id).get(), { code: "unreadable" });
  assert.equal(await database.count(["table", id]), 2);
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { Device } from "../device.js";

const { deleteTable, hostTable, myTables, noteVisit } = await import(
  "../../../src/tiptoe/web/backends/my-tables.js"
);
const { ServedBackend } = await import("../../../src/tiptoe/web/backends/served.js");

test("a game that was carried on can be deleted with the server away, whose part is kept for later", async () => {
  const backend = new ServedBackend((await new Device().openTab()).backend);
  const plan = { game: "tooth-fairy", players: [{ name: "Ana" }, { name: "Bo" }] };
  const { id, token } = await hostTable(backend, plan);
  noteVisit("served", { token: "secret", game: plan.game, over: true, carriedOn: id });
  noteVisit(id, { earlier: "served" });

  await deleteTable(backend, id, token);
  await assert.rejects(backend.table(id).get(), { code: "no-such-table" });
  assert.deepEqual(
    myTables().map((visit) => [visit.id, visit.carriedOn]),
    [["served", undefined]],
  );
});

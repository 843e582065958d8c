import assert from "node:assert/strict";
import { test } from "node:test";

import { fillDisk, Tab } from "./therapist.js";

const WEB = "../../../src/tiptoe/web";
const { myTables, noteVisit, visitTo } = await import(`${WEB}/backends/my-tables.js`);
const { bringOver, restore } = await import(`${WEB}/people/backup.js`);
const { keep, recall } = await import(`${WEB}/ui/storage.js`);

globalThis.location = { origin: "https://example.org" };

const BOARD = {
  format: 1,
  game: "wake-daddy",
  name: "Ours",
  spinner: ["red"],
  track: [{ color: "red" }],
  alarm: { min_presses: 1, max_presses: 2 },
};
const photo = (id) => [["medium", `photo:${id}`], `data:,picture-of-${id}`];

/** Zelda has a list of her own, with a photo, and shares another with Bo. Both have marks from one game. */
async function caseload() {
  const tab = await Tab.open();
  const own = await tab.list("Zelda’s", ["gran"], { media: { gran: "photo:gran" } }, [photo("gran")]);
  const shared = await tab.list("S", ["sun"], { media: { sun: "photo:sun" } }, [photo("sun")]);
  const [zelda, bo] = [await tab.child("Zelda", own, shared), await tab.child("Bo", shared)];
  const id = await tab.game([zelda, bo]);
  await tab.turn(id, 0, "right");
  await tab.turn(id, 1, "missed");
  return { tab, own, shared, zelda, bo, id };
}

test("two people who only share a name stay apart until they are merged, here or elsewhere", async () => {
  const [{ tab: here, zelda }, { tab: there, zelda: double, id }] = [await caseload(), await caseload()];
  const unmerged = await there.save();
  await here.restore(unmerged);
  assert.deepEqual(await here.names(), ["Bo", "Bo (2)", "Zelda", "Zelda (2)"]);
  assert.deepEqual([await here.marks(zelda), await here.marks(double)], [["gran right"], ["gran right"]]);

  await here.people.join(double.id, zelda.id);
  await here.turn(id, 0, "helped");
  await here.restore(unmerged);
  await there.restore(await here.save());
  for (const tab of [here, there]) {
    tab.device.use();
    assert.deepEqual(await tab.names(), ["Bo", "Bo (2)", "Zelda"]);
    assert.deepEqual(
      (await tab.history(zelda)).map(({ result }) => result),
      ["right", "right", "helped"],
    );
  }
});

test("a game played on in two ways is kept twice, and its earlier marks count once", async () => {
  const { tab: here, bo, id } = await caseload();
  const there = await Tab.open();
  await there.restore(await here.save());
  await there.backend.table(id).move(0, "place:1");
  await there.turn(id, 1, "right");
  const file = await there.save();
  here.device.use();
  await here.backend.table(id).move(0, "place:2");
  await here.restore(file);
  const once = await here.save();
  await here.restore(file);
  assert.equal(await here.save(), once);
  assert.deepEqual(
    myTables()
      .map(({ id }) => id)
      .sort(),
    [id, `${id}_2`],
  );
  assert.deepEqual(await here.marks(bo), ["sun missed", "sun right"]);
});

test("erasing leaves nothing of a child, takes nothing from another, and an old file brings them back only if asked", async () => {
  const { tab, own, zelda, bo, id } = await caseload();
  await tab.backend.table(id).again();
  noteVisit("a-guests-seat", {
    token: "t",
    game: "wake-daddy",
    players: [{ name: "zelda" }, { name: "Cy" }],
  });
  keep("line-up.seats", [{ name: "Zelda", person: zelda.id }, { name: "Bo" }]);
  const old = await tab.save();
  const isGone = async () => assert.doesNotMatch((await tab.stored()) + (await tab.save()), /zelda|gran\b/i);

  await tab.people.erase(zelda.id, [own.id]);
  await isGone();
  assert.deepEqual(
    [await tab.marks(bo), await tab.people.medium("photo:sun")],
    [["sun missed"], photo("sun")[1]],
  );
  assert.deepEqual(
    visitTo(id).players.map(({ name }) => name),
    ["", "Bo", ""],
  );
  await tab.turn(id, 0, "right");
  assert.deepEqual((await tab.restore(old)).leftOut, ["Zelda"]);
  await isGone();

  await tab.restore(old, { mayRevive: true });
  assert.deepEqual(
    [await tab.marks(zelda), await tab.people.medium("photo:gran")],
    [["gran right"], photo("gran")[1]],
  );
});

test("another device's erasing erases nobody here", async () => {
  const { tab: here, zelda } = await caseload();
  const there = await Tab.open();
  await there.restore(await here.save());
  await there.people.erase(zelda.id);
  await here.restore(await there.save());
  assert.deepEqual(await here.marks(zelda), ["gran right"]);
});

test("two tabs never undo each other's edits, and a photo goes with its last use", async () => {
  const { tab, own, shared, zelda } = await caseload();
  const other = await Tab.open(tab.device);
  await tab.edit("person", zelda, { name: "Zed", lists: [own.id] });
  await other.edit("person", zelda, { look: "kai", lists: [...zelda.lists, "third"] });
  await tab.edit("list", shared, { words: ["sun", "sea"] });
  await other.edit("list", shared, { words: ["sun", "sock"], media: { sun: "" } });
  const roster = await tab.people.roster();
  const { name, look, lists } = roster.person(zelda.id);
  assert.deepEqual([name, look, lists], ["Zed", "kai", [own.id, "third"]]);
  const [{ words, media }] = roster.listsIn([shared.id]);
  assert.deepEqual([words.sort(), media], [["sea", "sock", "sun"], { sun: "" }]);
  assert.deepEqual([...(await tab.people.mediaKept())], ["photo:gran"]);
});

test("boards of one name are both kept in their clean form, and a setting stays the device's", async () => {
  const tab = await Tab.open();
  keep("edition.wake-daddy.Ours", BOARD);
  keep("line-up.count", 3);
  const theirs = { ...BOARD, spinner: ["Red", "red"] };
  const values = { "edition.wake-daddy.Ours": theirs, "line-up.count": 4 };
  for (const format of [1, 2])
    await tab.restore(JSON.stringify({ tiptoe: "everything", format, values, rows: [] }));
  assert.deepEqual(JSON.parse(await tab.save()).values, {
    "edition.wake-daddy.Ours": BOARD,
    "edition.wake-daddy.Ours (2)": { ...BOARD, name: "Ours (2)", spinner: ["red", "red"] },
    "line-up.count": 3,
  });
});

test("a file that other programs have tidied or re-encoded restores the same", async () => {
  const file = await (await caseload()).tab.save();
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const variants = [
    `\ufeff${file.replaceAll("\n", "\r\n")}\r\n`,
    JSON.stringify(JSON.parse(file), reversed, 2),
    Buffer.from(`\ufeff${file}`, "utf16le"),
  ];
  for (const variant of variants) {
    const tab = await Tab.open();
    await tab.restore(variant);
    await tab.restore(file);
    assert.deepEqual(JSON.parse(await tab.save()), JSON.parse(file));
  }
});

test("a file of many slices restores whole", async () => {
  const { tab } = await caseload();
  const words = [..."abcdef"];
  const media = words.map((word) => [["medium", `photo:${word}`], `data:,${"é".repeat(300_000)}`]);
  await tab.list(
    "Big",
    words,
    { media: Object.fromEntries(words.map((word) => [word, `photo:${word}`])) },
    media,
  );
  const file = await tab.save();
  const elsewhere = await Tab.open();
  await elsewhere.restore(file);
  assert.ok((await elsewhere.save()) === file);
});

test("a file that is damaged, newer, too big or finds no room changes nothing", async (t) => {
  const file = await (await caseload()).tab.save();
  const { tab } = await caseload();
  const before = await tab.stored();
  const spoilt = [
    file.slice(0, -4),
    file.replace('"result":"right"', '"result":"wrong"'),
    file.replace('"name":"Bo","look"', '"name":7,"look"').replace('"values":{', '"values":{"table.x":null,'),
    file.replace('"values":{', '"values":{"tally.red":7,'),
    JSON.stringify({
      tiptoe: "everything",
      format: 1,
      values: { "practice.child.bo": { id: "bo", lists: [] } },
      rows: [],
    }),
    "[]",
  ];
  for (const text of spoilt) await assert.rejects(tab.restore(text), { code: "not-a-backup" });
  await assert.rejects(tab.restore(file.replace('"format":2', '"format":3')), { code: "newer-backup" });
  const huge = { size: 500 * 2 ** 20 + 1, slice: () => new Blob(["{"]) };
  await assert.rejects(restore(tab.people, huge), { code: "big-backup" });

  const makeRoom = fillDisk(5);
  t.after(makeRoom);
  await assert.rejects(tab.restore(file), { code: "storage-full" });
  makeRoom();
  assert.equal(await tab.stored(), before);
});

test("a served game carries on where there is no server, or is said to have stayed behind", async () => {
  const { tab, zelda, id } = await caseload();
  await tab.backend.table(id).move(0, "place:3");
  const { players: _, ...record } = JSON.parse(await (await tab.backend.table(id).record()).text());
  for (const served of ["near", "far"]) noteVisit(served, { ...visitTo(id), id: served, token: "t" });
  keep("spare.near", { record });

  const site = await Tab.open();
  const { tables } = await site.restore(await tab.save());
  assert.equal(await bringOver(site.backend, tables), 1);
  const { carriedOn } = visitTo("near");
  const { state, players } = await site.backend.table(carriedOn).get();
  assert.deepEqual([state.positions[0], players[0].name, recall("spare.near", null)], [3, "Zelda", null]);
  assert.deepEqual(
    [visitTo(carriedOn).seating.seats[0], visitTo("far").elsewhere],
    [[zelda.id], location.origin],
  );
});

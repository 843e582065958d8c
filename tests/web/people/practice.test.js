import assert from "node:assert/strict";
import { test } from "node:test";

import { fillDisk, PLAN, Tab } from "./therapist.js";

const WEB = "../../../src/tiptoe/web";
const { carrySeat, hostTable, visitTo } = await import(`${WEB}/backends/my-tables.js`);
const { progressOf, towards } = await import(`${WEB}/people/progress.js`);
const { teamsOf } = await import(`${WEB}/people/teams.js`);

const TWENTY = Array.from({ length: 20 }, (_, i) => `word${i}`);

async function anaWith(words, more, plan) {
  const tab = await Tab.open();
  const ana = await tab.child("Ana", await tab.list("S", words, more));
  return { tab, ana, id: await tab.game([ana], plan) };
}

for (const shuffled of [false, true]) {
  test(`over many games, ${shuffled ? "shuffled" : "in order"}, every word comes once before any comes twice`, async () => {
    const { tab, ana } = await anaWith(TWENTY, { shuffled });
    const met = [];
    while (met.length < 40) {
      const later = await Tab.open(tab.device);
      met.push(
        ...(await later.turn(await later.game([ana], { perTurn: 4 }), 0, "right", "missed", "skipped", null)),
      );
    }
    const [first, second] = [met.slice(0, 20), met.slice(20)];
    assert.deepEqual([new Set(first), new Set(second)], [new Set(TWENTY), new Set(TWENTY)]);
    assert.equal(String(first) === String(TWENTY), !shuffled);
    assert.equal(String(first) === String(second), !shuffled);
  });
}

test("a word stays up until it has been said often enough, and missed or skipped ends it", async () => {
  const { tab, ana, id } = await anaWith(["sun", "sock", "sea", "sun"], {}, { repeats: 2, perTurn: 5 });
  const words = await tab.turn(id, 0, "right", "again", "helped", "missed", "skipped", "right");
  assert.deepEqual(words, ["sun", "sun", "sun", "sock", "sea", undefined]);
  const counts = { right: 1, again: 1, helped: 1, missed: 1, skipped: 1, tries: 4, share: 0.25 };
  assert.deepEqual(progressOf(await tab.history(ana)), counts);
});

test("a word that was up when the game was left comes first next time, and one played past does not", async () => {
  const { tab, ana, id } = await anaWith(["sun", "sock", "sea"]);
  await tab.turn(id, 0);
  assert.deepEqual(await tab.turn(id, 0), []);
  assert.deepEqual(await tab.turn(await tab.game([ana]), 0, null), ["sock"]);
  assert.deepEqual(await tab.marks(ana), []);
});

test("undoing brings the word back until the turn has begun, and a saved file does not bring the mark back", async () => {
  const { tab, ana, id } = await anaWith(["sun", "sock"]);
  await tab.turn(id, 0, "missed");
  const file = await tab.save();
  const { practice } = tab;
  practice.undo();
  assert.equal(practice.card.word, "sun");
  practice.mark("right");
  practice.follow(9, 0);
  practice.undo();
  assert.equal(practice.card.word, "sock");
  await tab.restore(file);
  assert.deepEqual(await tab.marks(ana), []);
});

test("a renamed child keeps their marks, and neither their old name's new owner nor a stranger gets any", async () => {
  const { tab, ana, id } = await anaWith(["sun"]);
  await tab.edit("person", ana, { name: "Anna" });
  const other = await tab.child("Ana");
  await tab.turn(id, 0, "right");
  const stranger = await tab.game([{ name: "Anna" }], { lists: [ana.lists] });
  assert.deepEqual(await tab.turn(stranger, 0, "right"), ["sun"]);
  assert.deepEqual(await tab.names(), ["Ana", "Anna"]);
  assert.deepEqual([await tab.marks(ana), await tab.marks(other)], [["sun right"], []]);
  assert.equal(visitTo(id).players[0].name, "Anna");
  assert.equal((await (await Tab.open(tab.device)).backend.table(id).get()).players[0].name, "Anna");
});

test("lists take turns, a word counts under its own list with its own picture, and namesakes stay apart", async () => {
  const tab = await Tab.open();
  const first = await tab.list("S", ["sun", "sock"], { media: { sun: "2600" }, made: 1 });
  const second = await tab.list("S", ["sun", "constructor"], { media: { sun: "1F31E" }, made: 2 });
  const ana = await tab.child("Ana", first, second);
  const id = await tab.game([ana]);
  const pictures = [];
  for (const _ of "1234") {
    await tab.turn(id, 0);
    pictures.push(tab.practice.card.picture);
    tab.practice.mark("right");
  }
  assert.deepEqual(pictures, ["2600", "1F31E", "", ""]);
  const lists = async () => (await tab.history(ana)).map(({ word, listName }) => `${word} ${listName}`);
  assert.deepEqual(await lists(), ["sun S", "sun S (2)", "sock S", "constructor S (2)"]);
  await tab.people.discard("list", second.id);
  assert.deepEqual(await lists(), ["sun S", "sun S (2)", "sock S", "constructor S (2)"]);
});

test("marks made while the disk is full are shown and saved, and reach it through a reload", async (t) => {
  const { tab, ana, id } = await anaWith(["sun", "sock", "sea"]);
  const makeRoom = fillDisk();
  t.after(makeRoom);
  await tab.turn(id, 0, "right");
  await tab.turn(id, 0, "missed");
  assert.equal(tab.people.hasUnkept, true);
  assert.deepEqual(await tab.marks(ana), ["sun right", "sock missed"]);
  const file = await tab.save();
  makeRoom();

  const later = await Tab.open(tab.device);
  await later.people.flush();
  assert.equal((await later.database.read(["session"]))[0][1].marks.length, 2);
  assert.doesNotMatch(await later.stored(), /unkept/);
  const elsewhere = await Tab.open();
  await elsewhere.restore(file);
  assert.deepEqual(await elsewhere.marks(ana), ["sun right", "sock missed"]);
  assert.deepEqual(await elsewhere.turn(await elsewhere.game([ana]), 0, null), ["sea"]);
});

test("a photo that waits for room on the disk counts as kept", async (t) => {
  const { people } = await Tab.open();
  t.after(fillDisk());
  await people.keep([["medium", "gran"], "data:image/jpeg;base64,"]);
  assert.deepEqual([people.hasUnkept, await people.mediaKept()], [true, new Set(["gran"])]);
});

test("moves made while the disk is full are in a saved file, and outlast a reload", async (t) => {
  const { tab, id } = await anaWith(["sun"]);
  const makeRoom = fillDisk();
  t.after(makeRoom);
  await tab.backend.table(id).move(0);
  const { state, unkept } = await tab.backend.table(id).move(1);
  const file = await tab.save();
  assert.equal(unkept, true);
  assert.deepEqual((await (await Tab.open(tab.device)).backend.table(id).get()).state, state);
  makeRoom();
  const after = await (await Tab.open(tab.device)).backend.table(id).get();
  assert.deepEqual(
    [after.state, after.unkept, await tab.database.count(["table", id])],
    [state, undefined, 3],
  );
  const elsewhere = await Tab.open();
  await elsewhere.restore(file);
  assert.deepEqual((await elsewhere.backend.table(id).get()).state, state);
});

test("a class is in up to four even teams of at least two", () => {
  const sizes = (count) => teamsOf([...Array(count).keys()]).map(({ length }) => length);
  assert.deepEqual([5, 7, 24, 31].map(sizes), [
    [3, 2],
    [3, 2, 2],
    [6, 6, 6, 6],
    [8, 8, 8, 7],
  ]);
});

test("everyone in a team has a go before anyone has a second, across games, and marks follow who is up", async () => {
  const tab = await Tab.open();
  const list = await tab.list("S", ["sun"]);
  const team = [];
  for (const name of "ABCD") team.push(await tab.child(name, list));
  const seating = { seats: [team.map(({ id }) => id), []], teams: { absent: [], gone: [] }, plan: PLAN };
  const { id } = await hostTable(tab.backend, { game: "tooth-fairy", players: ["Red", "Blue"] }, seating);
  const goes = [];
  const go = async (table) => {
    await tab.turn(table, 0, "right");
    goes.push(tab.practice.up.name);
  };
  await go(id);
  await tab.turn(id, 0);
  tab.practice.leaveOut();
  tab.practice.mark("missed");
  tab.practice.follow(99, null);
  assert.deepEqual(
    tab.practice.stillToGo.map(({ name }) => name),
    ["D"],
  );
  carrySeat(id, "next");
  for (const _ of "123") await go("next");
  tab.practice.follow(99, null);
  tab.practice.setHere(team[1].id, true);
  for (const _ of "12") await go("next");
  assert.deepEqual(goes, [..."ADACBD"]);
  assert.deepEqual(await tab.marks(team[2]), ["sun missed", "sun right"]);
});

test("an evening's mark belongs to the day where it was made, wherever it is read", async (t) => {
  const { tab, ana, id } = await anaWith(["sun"]);
  t.mock.method(Date, "now", () => Date.UTC(2027, 0, 6, 3));
  process.env.TZ = "America/Los_Angeles";
  await tab.turn(id, 0, "right");
  process.env.TZ = "Asia/Tokyo";
  assert.equal((await tab.history(ana))[0].date, "2027-01-05");
});

test("a goal is met by its dates running, and a poor date begins the count again", () => {
  const on = (date, ...results) => results.map((result) => ({ date, result }));
  const good = (date) => on(date, "right", "right", "right", "right", "helped", "skipped");
  const term = [...good("01"), ...on("02", "missed"), ...good("03"), ...on("04", "skipped"), ...good("05")];
  const goal = { percent: 80, dates: 3 };
  assert.deepEqual(towards(goal, term), { running: 2, metOn: null });
  assert.deepEqual(towards(goal, [...term, ...good("06"), ...good("07")]), { running: 4, metOn: "06" });
});

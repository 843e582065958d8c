/** What grown-ups type, paste and pass on: a caseload, a homework link and a spreadsheet. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { PLAN } from "./therapist.js";

const WEB = "../../../src/tiptoe/web";
const { readNames, unknownAmong } = await import(`${WEB}/people/caseload.js`);
const { homeworkFragment, readHomework } = await import(`${WEB}/people/homework.js`);
const { Roster } = await import(`${WEB}/people/roster.js`);
const { csvFile } = await import(`${WEB}/ui/csv.js`);

test("a caseload reads the same however it was pasted", () => {
  const pasted = [
    "Ana Diaz\nBo Li\nZoë K.",
    "Ana Diaz, Bo Li;Zoë K.\n",
    "\r\n1. Ana Diaz\r\n\r\n2) Bo  Li \r\n- Zoë K.\r\n",
    'Room 4\nName\nAna Diaz,\n"Bo Li"\n---\nZoë K.',
    "1\tAna\tDiaz\n2\tBo\tLi\n3\tZoë\tK.",
    "First name\tLast name\tTeacher\nAna\tDiaz\tMs Roe\nBo\tLi\tMs Roe\nZoë\tK.\tMr Poe",
  ];
  for (const text of pasted)
    assert.deepEqual(readNames(text), { names: ["Ana Diaz", "Bo Li", "Zoë K."] }, text);
  assert.deepEqual(readNames("Diaz, Ana\nLi, Bo"), { names: ["Diaz, Ana", "Li, Bo"] });
});

test("a paste that is no caseload is refused by its cause", () => {
  const problems = [" \n", "a".repeat(41), "Ana\n".repeat(501), "Ana\tDiaz\tMs Roe\nBo\tLi\tMs Roe"].map(
    readNames,
  );
  assert.deepEqual(
    problems.map(({ problem }) => problem),
    ["none", "long", "many", "columns"],
  );
});

test("a class may have two Avas, and pasting it again adds nobody", () => {
  const roster = new Roster([[["person", "a"], { id: "a", name: "Ava", made: 0 }]]);
  assert.deepEqual(unknownAmong(["ava", "Bo", "Ava"], roster), ["Bo", "Ava"]);
});

test("homework carries words, shipped pictures and the phrase, and no name or photo", () => {
  const words = ["sun", "a_b/c~d+e%", "l’été.", "__proto__"];
  const list = {
    name: "Zelda’s",
    words,
    media: { sun: "2600", "l’été.": "photo:x" },
    phrase: "I see a …",
    shuffled: true,
  };
  const fragment = homeworkFragment([list], { ...PLAN, repeats: 2 });
  assert.doesNotMatch(fragment, /Zelda|photo/);
  const { lists, plan } = readHomework(`${new URL(`https://example.org/#${fragment}`).hash.slice(1)}).`);
  const [{ media, phrase, shuffled, id }] = lists;
  assert.deepEqual(
    [lists[0].words, media, phrase, shuffled, plan.repeats],
    [words, { sun: "2600" }, "I see a …", true, 2],
  );
  assert.equal(readHomework(fragment).lists[0].id, id);
  const spoilt = [
    "",
    fragment.slice(0, -9),
    fragment.replace("sun", "%"),
    fragment.replace("1_2", "1_99"),
    "1_1_1_0/0_/end",
  ];
  assert.deepEqual(new Set(spoilt.map(readHomework)), new Set(["damaged"]));
  assert.equal(readHomework(`2${fragment.slice(1)}`), "newer");
});

test("a spreadsheet's separator is its region's, and no cell can start a formula", async () => {
  const sheets = ["es-MX", "es-ES", "de-CH", "en-GB"].map((locale) => csvFile([["=a", "b"]], locale).text());
  assert.deepEqual(await Promise.all(sheets), ["'=a,b\r\n", "'=a;b\r\n", "'=a;b\r\n", "'=a,b\r\n"]);
});

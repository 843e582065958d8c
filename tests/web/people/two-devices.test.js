/** Whatever two devices do, and whenever each restores an old file of either, each history is what was marked. */

import assert from "node:assert/strict";
import { test } from "node:test";

import fc from "fast-check";

import { Tab } from "./therapist.js";

const NAMES = ["Ana", "Bo", "Cy"];
const RESULTS = ["right", "helped", "again", "missed", "skipped"];

/** What a device should know, by plain sets. */
const knowing = () => ({ children: new Set(), erased: new Set(), marks: new Set(), undone: new Set() });

const ACTS = {
  async add({ tab, known, list }, pick) {
    known.children.add((await tab.child(pick(NAMES), list)).id);
  },
  async rename({ tab, child }, pick) {
    if (child) await tab.edit("person", child, { name: pick(NAMES) });
  },
  async mark({ tab, known, child, games, undoable }, pick) {
    if (!child) return;
    const id =
      pick([...games.filter((game) => game.child === child.id && game.tab === tab), null])?.id ??
      (await tab.game([child]));
    games.push({ id, child: child.id, tab });
    const result = pick(RESULTS);
    const [word] = await tab.turn(id, 0, result);
    const mark = { child: child.id, text: `${word} ${result}` };
    known.marks.add(mark);
    undoable.set(tab, { mark, practice: tab.practice });
  },
  async undo({ tab, known, undoable }) {
    const { mark, practice } = undoable.get(tab) ?? {};
    if (!mark) return;
    undoable.delete(tab);
    practice.undo();
    await tab.people.flush();
    if (!known.erased.has(mark.child)) known.undone.add(mark);
  },
  async erase({ tab, known, child }) {
    if (!child) return;
    await tab.people.erase(child.id);
    known.children.delete(child.id);
    known.erased.add(child.id);
    for (const marks of [known.marks, known.undone])
      for (const mark of marks) if (mark.child === child.id) marks.delete(mark);
  },
  async save({ tab, known, files }) {
    const copy = Object.fromEntries(Object.entries(known).map(([name, set]) => [name, new Set(set)]));
    files.push({ text: await tab.save(), known: copy });
  },
  async restore({ tab, known, files }, pick) {
    const file = pick(files);
    if (!file) return;
    await tab.restore(file.text);
    for (const id of file.known.erased) if (!known.children.has(id)) known.erased.add(id);
    for (const id of file.known.children) if (!known.erased.has(id)) known.children.add(id);
    for (const kind of ["marks", "undone"])
      for (const mark of file.known[kind]) if (!known.erased.has(mark.child)) known[kind].add(mark);
  },
};

const act = fc.constantFrom(
  ..."add add rename mark mark mark mark undo erase save save restore restore".split(" "),
);
const steps = fc.array(fc.tuple(fc.nat(1), act, fc.nat(), fc.nat()), { minLength: 30, maxLength: 50 });

test("each history is what was marked", async () => {
  let compared = 0;
  const property = fc.asyncProperty(steps, async (script) => {
    const world = { games: [], files: [], undoable: new Map() };
    const devices = [];
    for (const name of "AB") {
      const tab = await Tab.open();
      devices.push({ tab, known: knowing(), list: await tab.list(name, ["sun", "sock", "sea"]) });
    }
    for (const [which, name, who, what] of script) {
      const { tab, known } = devices[which];
      tab.device.use();
      const child = (await tab.people.roster()).person([...known.children][who % known.children.size]);
      await ACTS[name]({ ...world, ...devices[which], child }, (choices) => choices[what % choices.length]);
    }
    for (const { tab, known } of devices) {
      tab.device.use();
      const { people } = await tab.people.roster();
      assert.deepEqual(new Set(people.map(({ id }) => id)), known.children);
      for (const id of [...known.children, ...known.erased]) {
        const marked = [...known.marks].filter((mark) => mark.child === id && !known.undone.has(mark));
        assert.deepEqual((await tab.marks({ id })).sort(), marked.map(({ text }) => text).sort());
        compared += marked.length;
      }
    }
  });
  await fc.assert(property, { seed: 20, numRuns: 40 });
  assert.ok(compared > 100, `only ${compared} marks were compared`);
});

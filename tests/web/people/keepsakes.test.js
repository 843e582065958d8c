import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { Tab } from "./therapist.js";

const WEB = "../../../src/tiptoe/web";
const { giveKeepsakes } = await import(`${WEB}/people/keepsakes.js`);
const { KEEPSAKES } = await import(`${WEB}/stage/keepsakes.js`);

const ALL = Object.keys(KEEPSAKES).sort();

test("there are 24 keepsakes, each with its drawing", () => {
  const drawn = readdirSync(new URL(`${WEB}/art/keepsakes`, import.meta.url));
  assert.deepEqual([ALL.length, ALL.map((name) => `${name}.svg`)], [24, drawn.sort()]);
});

test("each game gives one, none comes twice before all have come, and a child with no name keeps them too", async () => {
  const tab = await Tab.open();
  const ana = await tab.child("Ana");
  const children = [{ person: ana.id, look: "mia" }, { look: "leo" }];
  const given = [];
  for (let games = 0; games <= ALL.length; games++) {
    const id = await tab.game([ana]);
    given.push(await giveKeepsakes(tab.people, id, children));
    assert.deepEqual(await giveKeepsakes(tab.people, id, children), given[games]);
  }
  assert.deepEqual(
    given
      .slice(0, -1)
      .map(([hers]) => hers)
      .sort(),
    ALL,
  );
  await tab.people.flush();

  const elsewhere = await Tab.open();
  await elsewhere.restore(await tab.save());
  const roster = await elsewhere.people.roster();
  assert.deepEqual(
    children.map((child) => roster.keeperOf(child)[1].keepsakes.sort()),
    [ALL, ALL],
  );
});

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { boardIn, fragmentOf } from "../../src/tiptoe/web/backends/board-link.js";
import { GAMES } from "../../src/tiptoe/web/games/rules.js";
import { readEdition } from "../../src/tiptoe/web/rules/records.js";
import { PYTHON, ROOT } from "./python.js";

const EDITIONS = `
import json, random
from tests.games.playthroughs import GAMES, ODD_EDITIONS, find_edition, random_edition
chance = random.Random(1)
editions = [find_edition(game) for game in GAMES] + [find_edition(odd["game"], odd) for odd in ODD_EDITIONS]
editions += [random_edition(game, chance) for game in GAMES for _ in range(30)]
print(json.dumps([edition.as_data() for edition in editions]))`;

const editions = JSON.parse(execFileSync(PYTHON, ["-c", EDITIONS], { cwd: ROOT }));
const opened = (fragment) =>
  readEdition(GAMES, boardIn(new URL(`https://example.org/#${fragment}`).hash.slice(1))).asData();

test("every board comes back whole from a link, whatever its name", () => {
  const names = ["2024", "1+", "a&b=c,d:e/f", "100% #1?", "Zoë’s 🐷", "it's (ours)"];
  for (const [i, edition] of editions.entries()) {
    const named = { ...edition, name: names[i % names.length] };
    assert.deepEqual(opened(fragmentOf(named)), named);
  }
});

test("a chosen picture goes with it, and a photo stays behind", () => {
  const pictures = { "a:b": "table", 7: "2764", kir: "", ["__proto__"]: "net" };
  const board = { ...editions[2], pictures: { ...pictures, "🐷": "data:image/jpeg;base64,AAAA" } };
  assert.deepEqual(opened(fragmentOf(board)).pictures, pictures);
});

test("a full board's link is short, and one that is cut anywhere never gives another board", () => {
  for (const fragment of editions.slice(0, 2).map(fragmentOf)) {
    assert.ok(fragment.length < 600, `${fragment.length}`);
    for (let end = 0; end < fragment.length; end++) assert.throws(() => opened(fragment.slice(0, end)));
  }
});

test("a link that an earlier odds page made still opens", () => {
  assert.deepEqual(opened(String(new URLSearchParams({ board: JSON.stringify(editions[0]) }))), editions[0]);
});

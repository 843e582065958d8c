/** A page finds the same pictures as Python does, for the printed cards and the API. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { findPictures, matchPictures, wordPicture } from "../../src/tiptoe/web/ui/word-pictures.js";
import { PYTHON, ROOT } from "./python.js";

const LOOK_UP = `
import json, random, sys
from tiptoe.pictures.matching import candidates, every_picture, match, vocabulary
from tiptoe.site import files

forms = ["{}", " {}! ", "{}s", "{} (pl. Xe)", "{} (m)", "{} (big)", "{},-e", "{} n.f.", "(la) {}", "constructor"]
chance, languages = random.Random(1), {}
for language in files.languages():
    known = vocabulary(language)
    dressed = lambda word: chance.choice(["", *known.articles]) + chance.choice(forms).format(word.title())
    words = [*known.matches, *map(dressed, known.matches)]
    searches = [word[:chance.randint(1, 7)] for word in chance.sample(words, 10)]
    languages[language] = {
        "matches": [{"word": word, "picture": match(word, language)} for word in words],
        "searches": {text: [*map(vars, candidates(text, language))] for text in searches},
    }
site = {path: make().decode() for path, make in files.generated().items() if path.startswith("pictures/")}
json.dump({"languages": languages, "pictures": every_picture(), "site": site}, sys.stdout)`;

const python = JSON.parse(execFileSync(PYTHON, ["-c", LOOK_UP], { cwd: ROOT, maxBuffer: 2 ** 28 }));
let isOnline = true;
globalThis.fetch = async (address) => {
  if (!isOnline) throw new TypeError("offline");
  return new Response(python.site[address.replace(/.*\/static\//, "")]);
};

test("a picture that was never fetched says that it needs a network, and comes once there is one", async () => {
  isOnline = false;
  await assert.rejects(wordPicture("table"), { code: "needs-network" });
  isOnline = true;
  assert.match(await wordPicture("table"), /<title>Table/);
});

test("every picture can be had from its id alone, and an unknown id is refused", async () => {
  for (const id of python.pictures) assert.match(await wordPicture(id), /^<svg/);
  await assert.rejects(wordPicture("constructor"), { code: "no-picture" });
});

for (const [language, { matches, searches }] of Object.entries(python.languages)) {
  test(`matches and searches are Python's, in ${language}`, async () => {
    const words = matches.map(({ word }) => word);
    assert.deepEqual(await matchPictures(words, language), matches);
    for (const [text, found] of Object.entries(searches))
      assert.deepEqual(await findPictures(text, language), found, text);
  });
}

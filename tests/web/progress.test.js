import assert from "node:assert/strict";
import test from "node:test";
import { dayOf, progressBy } from "../../src/tiptoe/web/pages/words/progress.js";

test("a skip is no try, and help is a try that is not right", () => {
  const marks = { sun: ["right", "helped", "again", "right", "skipped"], key: ["skipped"] };
  const entries = Object.entries(marks).flatMap(([word, all]) => all.map((mark) => ({ word, mark })));
  assert.deepEqual(
    progressBy(entries, ({ word }) => [word]),
    [
      [["sun"], { right: 2, helped: 1, again: 1, skipped: 1, tries: 4, share: 0.5 }],
      [["key"], { right: 0, helped: 0, again: 0, skipped: 1, tries: 0, share: null }],
    ],
  );
});

test("an evening's mark belongs to the device's own day", () => {
  process.env.TZ = "America/Los_Angeles";
  assert.equal(dayOf({ at: Date.UTC(2027, 0, 6, 3) / 1000 }), "2027-01-05");
});

import assert from "node:assert/strict";
import test from "node:test";
import { useLocale } from "../../src/tiptoe/web/i18n/i18n.js";
import { lengthDetail } from "../../src/tiptoe/web/shell/odds-sentences.js";

test("the promise about nine games in ten is rounded up, in minutes and in hours", () => {
  useLocale({ code: "en", messages: { "odds.length.within": "{time}" } });
  assert.deepEqual(
    [0.2, 8, 8.01, 121].map((p90) => lengthDetail({ minutes: { p90 }, unfinished: 0, games: 10 })),
    ["1 minute", "8 minutes", "9 minutes", "3 hours"],
  );
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { chooseLanguage, t, useLocale } from "../../../src/tiptoe/web/i18n/i18n.js";

test("the first wish that has a file wins, with its region or without", () => {
  const codes = ["de", "en", "fil", "fi", "pt-BR"];
  assert.equal(chooseLanguage(["", "ja-JP", "de-AT", "en"], codes), "de");
  assert.equal(chooseLanguage(["fil-PH"], codes), "fil");
  assert.equal(chooseLanguage(["pt-br"], codes), "pt-BR");
  assert.equal(chooseLanguage(["ja"], codes), "en");
});

test("a count picks its plural form by the language's own rules", () => {
  useLocale({ code: "fr", messages: { "coins.one": "{count} pièce", "coins.other": "{count} pièces" } });
  assert.deepEqual(
    [0, 1, 2].map((count) => t("coins", { count })),
    ["0 pièce", "1 pièce", "2 pièces"],
  );
});

test("a value is never read as a placeholder", () => {
  useLocale({ code: "en", messages: { won: "{name} wins {prize}" } });
  assert.equal(t("won", { name: "{prize}", prize: "cake" }), "{prize} wins cake");
});

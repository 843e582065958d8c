import assert from "node:assert/strict";
import { test } from "node:test";

import { chooseLanguage, holdsTypedText, t, useLocale } from "../../../src/tiptoe/web/i18n/i18n.js";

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

test("a message that a language lacks is in English, with English plurals", () => {
  const english = { "coins.one": "a coin", "coins.other": "{count} coins", hello: "Hello" };
  useLocale({ code: "fr", messages: { hello: "Bonjour" }, english });
  assert.deepEqual([t("hello"), t("coins", { count: 0 })], ["Bonjour", "0 coins"]);
  assert.throws(() => t("nowhere"), /No message nowhere/);
});

test("a noun takes the form that its sentence asks for, and a typed one stays as it is", () => {
  const messages = { oops: "¡Uy, {the:noise}!", "noise.cat": "gato", "the:noise.cat": "el gato" };
  useLocale({ code: "es", messages });
  assert.equal(t("oops", { noise: "gato" }), "¡Uy, el gato!");
  assert.equal(t("oops", { noise: "la tetera" }), "¡Uy, la tetera!");
});

test("typed text is told from our own words and numbers", () => {
  const messages = { where: "{name}: {space}, {cards}", "noise.cat": "cat", "noise.dog": "dog" };
  useLocale({ code: "en", messages });
  assert.equal(holdsTypedText("where", { name: "Mia", space: 12, cards: "cat, dog" }), false);
  assert.equal(holdsTypedText("where", { name: "Mia", space: 12, cards: "cat, Ana’s flute" }), true);
});

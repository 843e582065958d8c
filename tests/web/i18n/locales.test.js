import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const LOCALES = new URL("../../../src/tiptoe/web/locales/", import.meta.url);
const read = (file) => JSON.parse(readFileSync(new URL(file, LOCALES)));
const ENGLISH = read("en.json");
const PLURAL = /\.(zero|one|two|few|many|other)$/;
/** Each of these is counted, where `offline.install.other` is not. */
const COUNTED = Object.keys(ENGLISH).flatMap((key) => (key.endsWith(".one") ? key.slice(0, -4) : []));

const names = (text) => new Set([...text.matchAll(/\{(?:[\w-]+:)?(\w+)\}/g)].map(([, name]) => name));

for (const file of readdirSync(LOCALES)) {
  const messages = read(file);
  const rules = new Intl.PluralRules(file.replace(".json", ""));
  // Some languages have a form for millions, which nothing here reaches.
  const plurals = new Set(["other", ...Array.from({ length: 1000 }, (_, count) => rules.select(count))]);
  const isCounted = (key) => PLURAL.test(key) && COUNTED.includes(key.replace(PLURAL, ""));

  test(`${file} has every message, in its own plural forms, and every form that it asks of a noun`, () => {
    const asked = Object.values(messages).flatMap((text) => [...text.matchAll(/\{([\w-]+):(\w+)\}/g)]);
    const wanted = new Set([
      ...Object.keys(ENGLISH).filter((key) => !isCounted(key)),
      ...COUNTED.flatMap((key) => [...plurals].map((plural) => `${key}.${plural}`)),
      ...asked.flatMap(([, form, noun]) =>
        Object.keys(ENGLISH).flatMap((key) => (key.startsWith(`${noun}.`) ? `${form}:${key}` : [])),
      ),
    ]);
    const missing = [...wanted].filter((key) => !messages[key]?.trim());
    const spare = Object.keys(messages).filter((key) => !wanted.has(key));
    assert.deepEqual({ missing, spare }, { missing: [], spare: [] });
  });

  test(`${file} has the placeholders that English has`, () => {
    for (const [key, text] of Object.entries(messages)) {
      const model = ENGLISH[key] ?? ENGLISH[key.replace(PLURAL, ".other")] ?? "";
      const [own, english] = [names(text), names(model)];
      // "Once" and "twice" need no number.
      if (isCounted(key) && /\.(zero|one|two)$/.test(key))
        for (const set of [own, english]) for (const name of ["count", "times", "spins"]) set.delete(name);
      assert.deepEqual(own, english, key);
    }
  });
}

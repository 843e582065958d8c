import assert from "node:assert/strict";
import { test } from "node:test";
import { tooNew } from "../../scripts/check_browsers.js";

const named = (file, text) => tooNew({ [file]: text }).map((fault) => fault.match(/: (.*) is too new/)[1]);

test("the check of the browser floor finds what is too new in a script", () => {
  const script =
    "[].at(0); Object.hasOwn(a, b); structuredClone(a); /(?<=a)b/; AbortSignal.timeout(1); a.flat()";
  assert.deepEqual(named("a.js", script), [
    "at",
    "Object.hasOwn",
    "structuredClone",
    "(?<=)",
    "AbortSignal.timeout",
  ]);
});

test("it finds what is too new in a style sheet, unless there is a fallback", () => {
  const style =
    "a:has(b) { scale: 2; top: 1dvh; overflow: clip; color: color-mix(in srgb, red, blue); inset: 0 }";
  assert.deepEqual(named("a.css", style), [":has", "scale", "dvh", "overflow: clip", "color-mix()"]);
  assert.deepEqual(named("a.css", "a { top: 1vh; top: 1dvh } @supports (scale: 1) { a { scale: 2 } }"), []);
});

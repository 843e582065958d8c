/** The twin of games/look.py: how a table is drawn, which the rules never read. */

import { quoted } from "./errors.js";
import * as limits from "./limits.js";
import { isTable, Typed } from "./typed.js";

/**
 * Checks a small table of short texts. Null is the empty one.
 * @param {unknown} data
 * @returns {Record<string, string>}
 */
export function readLook(data) {
  const look = new Typed(data, "look", ["look"]);
  if (data === null) return {};
  if (!isTable(data)) return look.refuse(`${quoted(data)} is not a table`);
  const values = Object.values(data);
  if (values.length > limits.LOOK_ENTRIES)
    look.refuse(`${values.length} entries is over the limit of ${limits.LOOK_ENTRIES} entries`, "too-many");
  const names = Object.keys(data).map((key) => new Typed(key, look.place, look.path).name());
  return Object.fromEntries(
    names.map((name, i) => [
      name,
      new Typed(values[i], `look, ${name}`, ["look", name]).name({ mayBeEmpty: true }),
    ]),
  );
}

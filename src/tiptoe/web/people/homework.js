/** A child's words as the fragment of a link, which no server sees. It has no name in it, not even a list's. */

import { LONGEST_WORD, MOST_PER_TURN, MOST_REPEATS, MOST_WORDS } from "./limits.js";
import { isShipped } from "./media.js";
import { listOf, pictureIn } from "./records.js";
import { cleanName } from "./roster.js";

/** @import { Plan } from "../types.js" */
/** @import { List } from "./records.js" */

const FORMAT = 1;

/**
 * Such as `1_2_1_0/0_I+see+a_sun~2600_sock`: the format and the plan, and then each list, which is whether it is
 * shuffled, its phrase and its words. It is short for the QR code's sake. Photos stay behind.
 * @param {List[]} lists
 * @param {Plan} plan
 */
export function homeworkFragment(lists, { repeats, perTurn, spoken }) {
  const parts = lists.map((list) => [
    Number(Boolean(list.shuffled)),
    escaped(list.phrase ?? ""),
    ...list.words.map((word) => {
      const picture = pictureIn(list, word);
      return escaped(word) + (isShipped(picture) ? `~${escaped(picture)}` : "");
    }),
  ]);
  // The last part shows that nothing was cut off on the way.
  return [[FORMAT, repeats, perTurn, Number(spoken)], ...parts, ["end"]]
    .map((part) => part.join("_"))
    .join("/");
}

/**
 * @param {string} fragment
 * @returns {{lists: List[], plan: Plan} | "newer" | "damaged"}
 */
export function readHomework(fragment) {
  // A link that ended a sentence often comes with the full stop or the bracket.
  const [top, ...parts] = fragment
    .replace(/[.,;:!?)\]]+$/, "")
    .split("/")
    .map((part) => part.split("_"));
  const [format, repeats, perTurn, spoken] = top.map(Number);
  if (format > FORMAT) return "newer";
  /** @type {(count: number, most: number) => boolean} */
  const isUpTo = (count, most) => Number.isInteger(count) && count >= 1 && count <= most;
  const isWhole = format === FORMAT && String(parts.pop()) === "end" && parts.length > 0;
  if (!isWhole || !isUpTo(repeats, MOST_REPEATS) || !isUpTo(perTurn, MOST_PER_TURN)) return "damaged";
  if (!isUpTo(parts.flat().length - 2 * parts.length, MOST_WORDS)) return "damaged";
  try {
    const lists = parts.map(([shuffled, phrase, ...entries]) => {
      const pairs = entries.map((entry) => entry.split("~").map(unescaped));
      const media = Object.fromEntries(pairs.filter(([, picture = ""]) => isShipped(picture)));
      return listOf({
        words: pairs.map(([word]) => word),
        media,
        phrase: unescaped(phrase),
        shuffled: shuffled === "1",
      });
    });
    const fits = (/** @type {List} */ { words, phrase = "" }) =>
      words.length > 0 && [...words, phrase || " "].every((text) => isUpTo([...text].length, LONGEST_WORD));
    return lists.every(fits) ? { lists, plan: { repeats, perTurn, spoken: spoken === 1 } } : "damaged";
  } catch {
    return "damaged";
  }
}

/** @param {string} text */
function escaped(text) {
  const byCode = (/** @type {string} */ sign) => `%${sign.charCodeAt(0).toString(16)}`;
  return encodeURIComponent(text)
    .replace(/[_~.!*'()]/g, byCode)
    .replaceAll("%20", "+");
}

/** @param {string} text */
function unescaped(text) {
  return cleanName(decodeURIComponent(text.replaceAll("+", " ")));
}

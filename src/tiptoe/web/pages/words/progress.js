/** Adds up a child's marks. */

/** @import { Mark } from "../../backends/backend.js" */
/** @import { Entry } from "../../backends/history.js" */
/** @typedef {Record<Mark | "tries", number> & {share: number | null}} Progress `share` is of tries that were right */

export const MARK_COLUMNS = /** @type {const} */ (["right", "helped", "again", "skipped"]);

/**
 * The day by this device's clock, as 2026-03-31.
 * @param {Entry} entry
 */
export function dayOf({ at }) {
  const date = new Date(at * 1000);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

/**
 * @param {Entry[]} entries
 * @param {(entry: Entry) => string[]} groupOf
 * @returns {[group: string[], progress: Progress][]} in the order in which the groups first come
 */
export function progressBy(entries, groupOf) {
  /** @type {Map<string, Record<Mark, number>>} */
  const groups = new Map();
  for (const entry of entries) {
    const key = JSON.stringify(groupOf(entry));
    const counts = groups.get(key) ?? { right: 0, helped: 0, again: 0, skipped: 0 };
    counts[entry.mark] += 1;
    groups.set(key, counts);
  }
  return [...groups].map(([key, counts]) => {
    const tries = counts.right + counts.helped + counts.again;
    return [JSON.parse(key), { ...counts, tries, share: tries ? counts.right / tries : null }];
  });
}

/**
 * A practice session's marks, in one row, so that five years of a caseload are thousands of rows and not
 * half a million. A mark is only ever added or undone, so two copies merge without loss, and it counts once.
 */

/**
 * @typedef {"right" | "helped" | "again" | "missed" | "skipped"} Result
 *
 * @typedef {object} Mark
 * @property {string} id
 * @property {string} person
 * @property {string} list empty if the word was in none
 * @property {string} word
 * @property {Result} result
 * @property {number} at in milliseconds since 1970
 * @property {string} date as it was where the mark was made, such as 2026-03-31
 * @property {boolean} [inPhrase]
 * @property {boolean} [undone]
 *
 * @typedef {{person: string, text: string, at: number}} Remark the grown-up's own line in a child's note
 *
 * @typedef {object} Session
 * @property {string} id
 * @property {string[]} people whoever has a mark or a remark, for the database's index
 * @property {Mark[]} marks oldest first
 * @property {Remark[]} remarks
 * @property {Record<string, string>} lists their names, for when they have been deleted
 */

export const RESULTS = /** @type {const} */ (["right", "helped", "again", "missed", "skipped"]);

/**
 * @param {string} id
 * @param {Partial<Session>} parts
 * @returns {[key: string[], session: Session]}
 */
export function sessionRow(id, parts) {
  return [["session", id], { id, people: [], marks: [], remarks: [], lists: {}, ...parts }];
}

/**
 * @param {Session | undefined} ours
 * @param {Session} theirs
 * @param {(person: string) => string | null} resolve whom each id now stands for, if anyone
 * @returns {Session}
 */
export function mergedSession(ours, theirs, resolve) {
  /** @type {<T extends {person: string}>(items: T[]) => T[]} */
  const resolved = (items) =>
    items.flatMap((item) => {
      const person = resolve(item.person);
      return person ? [{ ...item, person }] : [];
    });
  /** @type {Map<string, Mark>} */
  const byId = new Map();
  for (const mark of resolved([...(ours?.marks ?? []), ...theirs.marks])) {
    const known = byId.get(mark.id) ?? mark;
    byId.set(mark.id, mark.undone ? { ...known, undone: true } : known);
  }
  const marks = [...byId.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  const written = resolved([...(ours?.remarks ?? []), ...theirs.remarks]).sort((a, b) => a.at - b.at);
  const remarks = [...new Map(written.map((remark) => [remark.person, remark])).values()];
  const used = new Set(marks.map(({ list }) => list));
  const lists = Object.entries({ ...theirs.lists, ...ours?.lists }).filter(([list]) => used.has(list));
  const people = [...new Set([...marks, ...remarks].map(({ person }) => person))];
  return { id: theirs.id, people, marks, remarks, lists: Object.fromEntries(lists) };
}

/**
 * The day by this device's clock.
 * @param {number} [at]
 */
export function dateAt(at = Date.now()) {
  const date = new Date(at);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

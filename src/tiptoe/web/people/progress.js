/** Adds up a child's marks. */

/** @import { Goal } from "./records.js" */
/** @import { Roster } from "./roster.js" */
/** @import { Mark, Result, Session } from "./sessions.js" */
/** @typedef {Record<Result | "tries", number> & {share: number | null}} Progress `share` is of tries that were right */
/** @typedef {Mark & {session: string, listName: string}} Entry */

/**
 * The marks that stand, oldest first. Lists that share a name are told apart.
 * @param {string} person
 * @param {Session[]} sessions
 * @param {Roster} roster
 * @returns {Entry[]}
 */
export function historyOf(person, sessions, roster) {
  const names = new Map(roster.lists.map((list) => [list.id, roster.labelOf(list)])).set("", "");
  const entries = sessions.flatMap(({ id, marks, lists }) =>
    marks.flatMap((mark) =>
      mark.person === person && !mark.undone
        ? [{ ...mark, session: id, listName: lists[mark.list] ?? "" }]
        : [],
    ),
  );
  entries.sort((a, b) => a.at - b.at);
  for (const entry of entries) {
    if (!names.has(entry.list)) names.set(entry.list, unlike([...names.values()], entry.listName));
    entry.listName = names.get(entry.list) ?? "";
  }
  return entries;
}

/** @param {Mark[]} marks */
export function progressOf(marks) {
  const counts = { right: 0, helped: 0, again: 0, missed: 0, skipped: 0 };
  for (const { result } of marks) counts[result] += 1;
  const tries = marks.length - counts.skipped;
  return { ...counts, tries, share: tries ? counts.right / tries : null };
}

/**
 * @param {Entry[]} entries
 * @param {(entry: Entry) => string[]} groupOf
 * @returns {[group: string[], entries: Entry[]][]} in the order in which the groups first come
 */
export function groupedBy(entries, groupOf) {
  /** @type {Map<string, Entry[]>} */
  const groups = new Map();
  for (const entry of entries) {
    const key = JSON.stringify(groupOf(entry));
    if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  return [...groups].map(([key, group]) => [JSON.parse(key), group]);
}

/**
 * The dates on which there were tries, in order.
 * @param {Entry[]} entries
 */
export function sharesByDate(entries) {
  return groupedBy(entries, ({ date }) => [date])
    .flatMap(([[date], marks]) => {
      const { share } = progressOf(marks);
      return share === null ? [] : [{ date, share }];
    })
    .sort((a, b) => (a.date < b.date ? -1 : 1));
}

/**
 * It goes by the percent that the page shows, which is rounded.
 * @param {Goal} goal
 * @param {Entry[]} entries
 * @returns {{running: number, metOn: string | null}} the latest run of dates at the goal, and when it was long enough
 */
export function towards({ percent, dates }, entries) {
  const days = sharesByDate(entries);
  let start = days.length;
  while (start > 0 && Math.round(100 * days[start - 1].share) >= percent) start -= 1;
  return { running: days.length - start, metOn: days[start + dates - 1]?.date ?? null };
}

/**
 * @param {string[]} taken
 * @param {string} name
 */
function unlike(taken, name) {
  let label = name;
  for (let nth = 2; label && taken.includes(label); nth += 1) label = `${name} (${nth})`;
  return label;
}

/** This device's recent games with practice words. Play again makes a new table, so a lesson may be several. */

import { request, url } from "../common/api.js";
import { div, el, present } from "../common/dom.js";
import { forgetVisit, myTables } from "../common/my-tables.js";
import { t } from "../common/words.js";
import { gameLabel } from "./game-label.js";

/** @import { Visit } from "../common/my-tables.js" */
/** @import { Marks } from "./summary.js" */

const MOST_TABLES = 30;

/**
 * @param {string} [except] the table that is on show
 * @returns {Promise<HTMLElement | null>} null if there are none
 */
export async function recentGames(except) {
  const visits = myTables().filter(({ id }) => id !== except);
  const links = present(await Promise.all(visits.slice(0, MOST_TABLES).map(linkTo)));
  if (!links.length) return null;
  const heading = el("h2", {}, t("words.recent"));
  return el("section", { class: "sheet off-paper" }, heading, div("recent-games", ...links));
}

/** @param {Visit} visit */
async function linkTo(visit) {
  const { id, token } = visit;
  /** @type {Marks | null} */
  const marks = await request("GET", `api/tables/${id}/practice`, { token, seconds: 15 }).catch((error) => {
    if (error.status === 404) forgetVisit(id);
    return null; // A guest is refused, and has no summary to be shown.
  });
  if (!marks || !(marks.summary.length || marks.lists.some((words) => words.length))) return null;
  const count = marks.summary.reduce((sum, { right, again, skipped }) => sum + right + again + skipped, 0);
  const tally = el("span", { class: "mark-count" }, t("words.marks", { count }));
  return el("a", { href: url(`words?table=${id}`) }, gameLabel(visit), tally);
}

/** This device's recent games with practice words. Play again makes a new table, so a lesson may be several. */

import { forgetVisit, myTables } from "../../backends/my-tables.js";
import { t } from "../../i18n/i18n.js";
import { url } from "../../ui/address.js";
import { div, el, present } from "../../ui/dom.js";
import { explain } from "../../ui/refusal.js";
import { gameLabel } from "./game-label.js";

/** @import { Backend } from "../../backends/backend.js" */
/** @import { Visit } from "../../backends/my-tables.js" */

const MOST_TABLES = 30;

/**
 * @param {Backend} backend
 * @param {string} [except] the table that is on show
 * @returns {Promise<HTMLElement | null>} null if there are none
 */
export async function recentGames(backend, except) {
  const visits = myTables().filter(({ id }) => id !== except);
  const asked = await Promise.allSettled(visits.slice(0, MOST_TABLES).map((visit) => linkTo(backend, visit)));
  const links = present(asked.map((one) => one.status === "fulfilled" && one.value));
  const failed = asked.find((one) => one.status === "rejected");
  if (!links.length && !failed) return null;
  const problem = failed && el("p", { class: "problem" }, explain(failed.reason));
  const heading = el("h2", {}, t("words.recent"));
  return el("section", { class: "sheet off-paper" }, heading, div("recent-games", ...links), problem);
}

/**
 * @param {Backend} backend
 * @param {Visit} visit
 */
async function linkTo(backend, visit) {
  const { id, token } = visit;
  const marks = await backend
    .table(id, token)
    .practice()
    .catch((error) => {
      if (error.gone) forgetVisit(id);
      // A guest is refused, and has no summary to be shown.
      else if (!error.forbidden) throw error;
    });
  if (!marks || !(marks.summary.length || marks.lists.some((words) => words.length))) return null;
  const count = marks.summary.reduce(
    (sum, { right, helped = 0, again, skipped }) => sum + right + helped + again + skipped,
    0,
  );
  const tally = el("span", { class: "mark-count" }, t("words.marks", { count }));
  return el("a", { href: url(`words?table=${id}`) }, gameLabel(visit), tally);
}

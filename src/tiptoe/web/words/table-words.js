/** One table's practice, for its host: the marks so far, and a way to change or stop the words. */

import { ApiError, insist, request, url } from "../common/api.js";
import { picture } from "../common/art.js";
import { charactersOf } from "../common/characters.js";
import { button } from "../common/controls.js";
import { div, download, el } from "../common/dom.js";
import { noteVisit, visitTo } from "../common/my-tables.js";
import { t } from "../common/words.js";
import { Errands } from "./errand.js";
import { gameLabel } from "./game-label.js";
import { summaryOf } from "./summary.js";
import { planOf, rememberPlan, WordLists } from "./word-lists.js";

/** @import { Table } from "../common/types.js" */
/** @import { Marks } from "./summary.js" */

/** @param {string} id */
export async function tableWords(id) {
  if (!/^[\w-]+$/.test(id)) return [refusal("notice.gone")];
  const { token } = visitTo(id);
  try {
    /** @type {Table} */
    const table = await insist(`api/tables/${id}`, { token });
    if (!table.you?.host) return [refusal("words.host-only", backTo(id))];
    /** @type {Marks} */
    const marks = await insist(`api/tables/${id}/practice`, { token });
    const change = table.next_table ? movedOn(table.next_table, token) : listsSheet(table, marks, token);
    const sheets = [summarySheet(table, marks, token), change];
    return marks.summary.length || table.next_table ? sheets : sheets.reverse();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return [refusal(error.status === 404 ? "notice.gone" : "words.host-only")];
  }
}

/**
 * @param {Table} table
 * @param {Marks} marks
 * @param {string | undefined} token
 */
function summarySheet({ id, game, players }, marks, token) {
  const path = `api/tables/${id}/practice`;
  const tables = div("");
  /** @param {Marks} latest */
  const show = ({ summary }) => tables.replaceChildren(summaryOf(summary, charactersOf(players)));
  const refresh = () => request("GET", path, { token, seconds: 10 }).then(show, () => {});
  show(marks);
  // The game may be going on in another tab.
  addEventListener("visibilitychange", () => document.hidden || refresh());

  const errands = new Errands();
  const save = errands.button("download", t("words.download"), async () => {
    const sheet = await request("GET", `${path}.csv`, { token, as: "blob" });
    download(sheet, `practice-${new Date().toISOString().slice(0, 10)}.csv`);
  });
  const paper = errands.button("print", t("words.print"), () => refresh().then(() => print()));
  return el(
    "section",
    { class: "sheet" },
    div("summary-top", el("h2", {}, t("practice.summary")), gameLabel({ ...visitTo(id), game, players })),
    tables,
    div("row word-actions off-paper", paper, save, errands.node),
  );
}

/**
 * @param {Table} table
 * @param {Marks} marks
 * @param {string | undefined} token
 */
function listsSheet({ id, players }, marks, token) {
  const characters = charactersOf(players);
  const errands = new Errands();
  const lists = new WordLists(planOf(marks, characters), () => errands.report(t("words.unsaved")));
  lists.show(characters);
  /** @param {import("./word-lists.js").Lists} body */
  const send = (body) => request("PUT", `api/tables/${id}/practice`, { token, body });

  const use = errands.button("tick", t("words.use"), async () => {
    const practice = await lists.finish();
    if (typeof practice === "string") return errands.complain(practice);
    await send(practice);
    rememberPlan(lists.plan);
    errands.report(t("words.on"));
  });
  use.classList.add("main");
  const stop = errands.button("close", t("words.stop"), async () => {
    await send({ lists: players.map(() => []), repeats: lists.plan.repeats });
    errands.report(t("words.off"));
  });
  errands.report(t(marks.lists.some((words) => words.length) ? "words.on" : "words.off"));
  return el(
    "section",
    { class: "sheet off-paper" },
    div("summary-top", el("h2", {}, t("menu.table-words")), backTo(id)),
    ...lists.nodes,
    div("row word-actions", use, stop, errands.node),
  );
}

/**
 * @param {string} next the table that Play again made
 * @param {string | undefined} token
 */
function movedOn(next, token) {
  // A guest may have started it while this device was away. The host's token is the same there.
  if (!visitTo(next).token) noteVisit(next, { token });
  const words = button("words", t("words.next-game"), url(`words?table=${next}`));
  return div("sheet off-paper", el("p", {}, t("words.moved-on")), div("row", words, backTo(next)));
}

/** @param {string} id */
function backTo(id) {
  return button("play", t("words.back"), url(`t/${id}`));
}

/**
 * @param {string} key
 * @param {HTMLElement} [way] where to go instead
 */
function refusal(key, way) {
  const fresh = button("words", t("words.new-game"), url("words"));
  return div("sheet word-refusal", picture("icons/privacy"), el("p", {}, t(key)), div("row", way, fresh));
}

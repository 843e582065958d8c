/** One table's practice, for its host: the marks so far, and a way to change or stop the words. */

import { linkAs, noteVisit, visitTo } from "../../backends/my-tables.js";
import { language, t } from "../../i18n/i18n.js";
import { charactersOf } from "../../stage/characters.js";
import { url } from "../../ui/address.js";
import { picture } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { separatorIn } from "../../ui/csv.js";
import { div, el } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { explain, persist, Refusal } from "../../ui/refusal.js";
import { gameLabel } from "./game-label.js";
import { planFields, planOf, rememberPlan } from "./plan.js";
import { summaryOf } from "./summary.js";
import { Tasks } from "./tasks.js";
import { WordLists } from "./word-lists.js";

/** @import { Backend, Marks, TableHandle } from "../../backends/backend.js" */
/** @import { App } from "../../shell/app.js" */
/** @import { Table } from "../../types.js" */

/**
 * @param {App} app
 * @param {string} id
 */
export async function tableWords(app, id) {
  const { backend } = app;
  if (!/^[\w-]+$/.test(id)) return [refusal(t("notice.gone"))];
  const { token } = visitTo(id);
  const handle = backend.table(id, token);
  try {
    const table = await persist(() => handle.get());
    if (!table.you?.host) return [refusal(t("words.host-only"), backTo(backend, id))];
    const marks = await persist(() => handle.practice());
    const change = table.next_table
      ? movedOn(backend, table.next_table, token)
      : wordsSheet(app, table, marks, handle);
    const sheets = [summarySheet(table, marks, handle), change];
    return marks.summary.length || table.next_table ? sheets : sheets.reverse();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.gone) return [refusal(t("notice.gone"))];
    return [refusal(error.forbidden ? t("words.host-only") : explain(error))];
  }
}

/**
 * @param {Table} table
 * @param {Marks} marks
 * @param {TableHandle} handle
 */
function summarySheet({ id, game, players }, marks, handle) {
  const tables = div("");
  /** @param {Marks} latest */
  const show = ({ summary }) => tables.replaceChildren(summaryOf(summary, charactersOf(players)));
  const tasks = new Tasks();
  const refresh = () => handle.practice().then(show);
  show(marks);
  // The game may be going on in another tab.
  addEventListener(
    "visibilitychange",
    () => document.hidden || refresh().catch((error) => tasks.complain(explain(error))),
  );

  const save = tasks.button("download", t("words.download"), async () => {
    const sheet = await handle.practiceCsv(separatorIn(language()) === ";" ? "semicolon" : "comma");
    download(sheet, `practice-${new Date().toISOString().slice(0, 10)}.csv`);
  });
  const paper = tasks.button("print", t("words.print"), () => refresh().then(() => print()));
  return el(
    "section",
    { class: "sheet" },
    div("summary-top", el("h2", {}, t("practice.summary")), gameLabel({ ...visitTo(id), game, players })),
    tables,
    div("row word-actions off-paper", paper, save, tasks.node),
  );
}

/**
 * @param {App} app
 * @param {Table} table
 * @param {Marks} marks
 * @param {TableHandle} handle
 */
function wordsSheet(app, { id, players }, marks, handle) {
  const { backend } = app;
  const characters = charactersOf(players);
  const tasks = new Tasks();
  const unsaved = () => tasks.report(t("words.unsaved"));
  const lists = new WordLists(app, planOf(marks, characters), unsaved);
  lists.show(characters);

  const use = tasks.button("tick", t("words.use"), async () => {
    const practice = await lists.finish();
    if (typeof practice === "string") return tasks.complain(practice);
    await handle.setPractice(practice);
    rememberPlan(lists.plan);
    tasks.report(t("words.on"));
  });
  use.classList.add("main");
  const stop = tasks.button("close", t("words.stop"), async () => {
    await handle.setPractice({ lists: players.map(() => []), repeats: lists.plan.repeats });
    tasks.report(t("words.off"));
  });
  tasks.report(t(marks.lists.some((words) => words.length) ? "words.on" : "words.off"));
  return el(
    "section",
    { class: "sheet off-paper" },
    div("summary-top", el("h2", {}, t("menu.table-words")), backTo(backend, id)),
    ...planFields(lists.plan, unsaved),
    ...lists.nodes,
    div("row word-actions", use, stop, tasks.node),
  );
}

/**
 * @param {Backend} backend
 * @param {string} next the table that Play again made
 * @param {string | undefined} token
 */
function movedOn(backend, next, token) {
  // A guest may have started it while this device was away. The host's token is the same there.
  if (!visitTo(next).token) noteVisit(next, { token });
  const words = button("words", t("words.next-game"), linkAs(next, `words?table=${next}`));
  return div("sheet off-paper", el("p", {}, t("words.moved-on")), div("row", words, backTo(backend, next)));
}

/**
 * @param {Backend} backend
 * @param {string} id
 */
function backTo(backend, id) {
  return button("play", t("words.back"), linkAs(id, backend.pageOf(id)));
}

/**
 * @param {string} reason
 * @param {HTMLElement} [way] where to go instead
 */
function refusal(reason, way) {
  const fresh = button("words", t("words.new-game"), url("words"));
  return div("sheet word-refusal", picture("icons/privacy"), el("p", {}, reason), div("row", way, fresh));
}

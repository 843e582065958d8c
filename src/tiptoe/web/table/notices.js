/** Pictures for when something is amiss. None of them moves a control. */

import { deleteTable, visitTo } from "../backends/my-tables.js";
import { carryOn, spareCopyOf } from "../backends/spare-copy.js";
import { t } from "../i18n/i18n.js";
import { url } from "../ui/address.js";
import { picture } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { div, el } from "../ui/dom.js";
import { explain } from "../ui/refusal.js";
import { after } from "../ui/timers.js";
import { drawCurtain } from "./curtain.js";

/** @import { Backend } from "../backends/backend.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Refusal } from "../ui/refusal.js" */
/** @import { Begin } from "./situations.js" */

/** Most hiccups are over before anyone needs to know. */
const PATIENCE_MS = 2000;

/** @type {Begin} */
export function showAway(session, over) {
  const { stage, app, table } = session;
  after(PATIENCE_MS, over, () => {
    stage.story.turnPage();
    stage.story.tell("notice.away");
    drawCurtain(
      stage,
      over,
      "notice away",
      ...calmPicture("h2"),
      ...carryOnButton(app.backend, table.id, session.leave),
    );
    over.addEventListener("abort", () => stage.story.turnPage());
  });
}

/**
 * The same picture, for when there is no stage yet to put it on.
 * @param {AbortSignal} over
 * @param {Backend} backend
 * @param {string} id
 */
export function showAwayPage(over, backend, id) {
  after(PATIENCE_MS, over, () =>
    fillPage("away", ...calmPicture("h1"), ...carryOnButton(backend, id), goHome()),
  );
}

/** @type {Begin} */
export function showRefused({ stage }, over) {
  stage.story.tell("notice.refused");
  drawCurtain(
    stage,
    over,
    "notice refused",
    picture("icons/pause"),
    el("h2", {}, t("notice.refused")),
    goHome(),
  );
}

export function showGone() {
  const advice = el("p", {}, t("notice.gone.advice"));
  fillPage("gone", picture("icons/where"), el("h1", {}, t("notice.gone")), advice, goHome());
}

/**
 * A table that cannot be read can still be deleted, by its host.
 * @param {Backend} backend
 * @param {string} id
 * @param {Refusal} refusal
 */
export function showDamaged(backend, id, refusal) {
  const { token } = visitTo(id);
  const problem = el("p", { class: "problem", role: "alert" });
  const remove = () =>
    deleteTable(backend, id, token).then(showGone, (error) => problem.replaceChildren(explain(error)));
  const way = token &&
    refusal.code === "damaged" && [
      el("p", {}, t("menu.delete.sure")),
      button("close", t("menu.delete"), remove),
    ];
  fillPage("gone", picture("icons/where"), el("h1", {}, explain(refusal)), goHome(), ...(way || []), problem);
}

/** @param {"h1" | "h2"} heading */
function calmPicture(heading) {
  return [
    picture("icons/away", "hovering"),
    el(heading, {}, t("notice.away")),
    el("p", {}, t("notice.away.safe")),
  ];
}

/**
 * @param {Backend} backend
 * @param {string} id
 * @param {() => void} [follow] goes to the new table
 */
function carryOnButton(backend, id, follow) {
  const problem = el("p", { class: "problem", role: "alert" });
  const act = () => carryOn(backend, id).then(follow, (error) => problem.replaceChildren(explain(error)));
  return spareCopyOf(id) ? [button("here", t("notice.carry-on"), act), problem] : [];
}

function goHome() {
  return button("home", t("home"), url(""));
}

/**
 * @param {string} name its class
 * @param {Child[]} content
 */
function fillPage(name, ...content) {
  document.body.replaceChildren(el("main", { class: `curtain notice ${name}` }, div("sheet", ...content)));
}

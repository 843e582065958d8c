/** A child's words to take home: a link that carries them, its QR code, and a page of word cards. */

import { t } from "../../i18n/i18n.js";
import { homeworkFragment } from "../../people/homework.js";
import { lastPlan } from "../../shell/plan.js";
import { shareBox } from "../../shell/share.js";
import { Tasks } from "../../shell/tasks.js";
import { wordCards } from "../../shell/word-cards.js";
import { url } from "../../ui/address.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { div, el, present } from "../../ui/dom.js";
import { printOnly } from "../../ui/print-only.js";

/** @import { List } from "../../people/records.js" */
/** @import { App } from "../../shell/app.js" */

export class HomeworkSheet {
  node = el("section", { class: "sheet" });
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {List[]} lists */
  show(lists) {
    const heading = el("h2", {}, t("homework"));
    if (!lists.length) return this.node.replaceChildren(heading, el("p", {}, t("homework.no-list")));
    const path = `homework#${homeworkFragment(lists, lastPlan())}`;
    const link = button("play", t("homework.open"), url(path));
    link.dataset.homework = "";
    const tasks = new Tasks();
    const send = button("far", t("homework.send"), () =>
      openDialog(t("homework"), shareBox(this.#app.backend, path, t("homework.subject"))),
    );
    const paper = tasks.button("print", t("homework.print"), () => this.#print(lists, path));
    this.node.replaceChildren(
      heading,
      el("p", {}, t("homework.about")),
      div("row", send, paper, link, tasks.node),
    );
  }

  /**
   * @param {List[]} lists
   * @param {string} path
   */
  async #print(lists, path) {
    const { backend } = this.#app;
    const site = (await backend.address()).url;
    const link = site ? new URL(path, site.replace(/\/?$/, "/")).href : url(path);
    // A link that is too long for a code leaves the cards, which are homework by themselves.
    const code = await backend.qr(link).catch(() => null);
    const src = code && `data:image/svg+xml,${encodeURIComponent(await code.text())}`;
    const advice = present([
      el("h2", {}, t("homework")),
      src && el("p", {}, t("homework.scan")),
      el("p", {}, t("homework.cut")),
    ]);
    const top = div("homework-top", src && el("img", { src, alt: "" }), div("", ...advice));
    await printOnly(top, await wordCards(this.#app, lists), el("small", {}, t("words.picture.credit")));
  }
}

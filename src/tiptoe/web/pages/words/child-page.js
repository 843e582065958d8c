/** One child: who they are at a table, their lists, their history, and erasing them. */

import { keptLists, pupils } from "../../backends/roster.js";
import { t } from "../../i18n/i18n.js";
import { NAME_LENGTH } from "../../rules/limits.js";
import { LOOKS } from "../../stage/characters.js";
import { STATIC_SITE, url } from "../../ui/address.js";
import { button, field, select, toggle } from "../../ui/controls.js";
import { closeDialogs, confirmFirst } from "../../ui/dialog.js";
import { div, el } from "../../ui/dom.js";
import { sentence } from "../../ui/language.js";
import { historySheet } from "./history-sheet.js";
import { cleanName } from "./roster-sheets.js";
import { Tasks } from "./tasks.js";

/** @import { PracticeHistory } from "../../backends/history.js" */
/** @import { Pupil } from "../../backends/roster.js" */

/**
 * @param {PracticeHistory} history
 * @param {Pupil} pupil
 */
export async function childPage(history, pupil) {
  const tasks = new Tasks();
  /** @param {Partial<Pupil>} changes */
  const change = (changes) =>
    tasks.complain(pupils.put(Object.assign(pupil, changes)) ? "" : t("words.unkept"));

  const name = el("input", { value: pupil.name, maxlength: NAME_LENGTH, dir: "auto", autocomplete: "off" });
  name.addEventListener("change", () => {
    const typed = cleanName(name.value);
    if (typed && (pupils.named(typed) ?? pupil).id === pupil.id) change({ name: typed });
    else tasks.complain(t("words.child.taken"));
  });
  const look = select(
    [["", "–"], ...LOOKS.map((each) => /** @type {[string, string]} */ ([each, t(`look.${each}`)]))],
    pupil.look ?? "",
    (look) => change({ look }),
  );
  const lists = keptLists.all().map(({ id, name }) =>
    toggle(el("bdi", {}, name), pupil.lists.includes(id), (on) => {
      change({ lists: [...pupil.lists.filter((other) => other !== id), ...(on ? [id] : [])] });
    }),
  );
  const erase = button("close", t("words.child.erase"), () => {
    const question = sentence("words.child.erase.sure", { name: pupil.name });
    confirmFirst(
      { title: t("words.child.erase"), question, icon: "close", no: t("words.cancel") },
      async () => {
        closeDialogs();
        await history.erase(pupil).then(
          () => location.assign(url("words")),
          () => tasks.complain(t("words.unkept")),
        );
      },
    );
  });

  const entries = await history.of(pupil).catch(() => null);
  return [
    el(
      "section",
      { class: "sheet off-paper" },
      div("tiles", field(t("words.child.new"), name), field(t("words.child.look"), look)),
      !STATIC_SITE && toggle(t("words.child.far"), Boolean(pupil.remote), (remote) => change({ remote })),
      el("h2", {}, t("words.lists")),
      div("tiles", ...lists),
      div("row", button("plus", t("words.list.add"), url(`words?list=&child=${pupil.id}`))),
      div("row word-actions", button("back", t("words.all"), url("words")), erase, tasks.node),
    ),
    entries ? historySheet(pupil, entries) : div("sheet", el("p", { class: "problem" }, t("words.unkept"))),
  ];
}

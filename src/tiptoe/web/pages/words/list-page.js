/** One named list: its words, and every picture that they get. */

import { keptLists, pupils } from "../../backends/roster.js";
import { t } from "../../i18n/i18n.js";
import { NAME_LENGTH } from "../../rules/limits.js";
import { url } from "../../ui/address.js";
import { button, field } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { div, el } from "../../ui/dom.js";
import { newId } from "../../ui/storage.js";
import { PicturedWords } from "./pictured-words.js";
import { cleanName } from "./roster-sheets.js";
import { Tasks } from "./tasks.js";

/** @import { Pupil } from "../../backends/roster.js" */
/** @import { App } from "../../shell/app.js" */

/**
 * @param {App} app
 * @param {string} id empty for a new one
 * @param {Pupil | null} pupil whom a new one is for
 */
export function listPage(app, id, pupil) {
  const kept = keptLists.get(id);
  const list = kept ?? { id: newId(), name: "", words: [], pictures: {} };
  const back = url(pupil ? `words?child=${pupil.id}` : "words");
  const name = el("input", { value: list.name, maxlength: NAME_LENGTH, dir: "auto", autocomplete: "off" });
  const chooser = new PicturedWords(app, { ...list, label: t("words.words") }, (words) => {
    list.words = words;
  });

  const tasks = new Tasks();
  const save = tasks.button("tick", t("words.list.save"), async () => {
    if (!(await chooser.ready())) return tasks.complain(t("words.check"));
    const saved = { ...list, name: cleanName(name.value), pictures: chooser.pictures };
    if (!saved.name || !saved.words.length) return tasks.complain(t("words.list.needed"));
    if (!keptLists.put(saved)) return tasks.complain(t("words.unkept"));
    if (pupil) pupils.put({ ...pupil, lists: [...new Set([...pupil.lists, list.id])] });
    location.assign(back);
  });
  save.classList.add("main");
  const remove = button("close", t("words.list.delete"), () => {
    const wording = {
      title: t("words.list.delete"),
      question: t("words.list.delete.sure"),
      icon: "close",
      no: t("words.cancel"),
    };
    confirmFirst(wording, async () => {
      keptLists.remove(list.id);
      location.assign(back);
    });
  });
  return [
    div(
      "sheet",
      field(t("words.list.name"), name),
      chooser.node,
      div("row word-actions", save, button("back", t("words.cancel"), back), kept && remove, tasks.node),
    ),
  ];
}

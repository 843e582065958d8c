/** One named list: its words, every picture that they get, and how they are said. */

import { t } from "../../i18n/i18n.js";
import { LONGEST_WORD } from "../../people/limits.js";
import { keepPictures } from "../../people/media.js";
import { unlessRefused } from "../../people/people.js";
import { newRecord, revised } from "../../people/records.js";
import { cleanName } from "../../people/roster.js";
import { NAME_LENGTH } from "../../rules/limits.js";
import { Tasks } from "../../shell/tasks.js";
import { url } from "../../ui/address.js";
import { button, field, select } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { div, el } from "../../ui/dom.js";
import { PicturedWords } from "./pictured-words.js";

/** @import { List, Person } from "../../people/records.js" */
/** @import { Roster } from "../../people/roster.js" */
/** @import { App } from "../../shell/app.js" */

/**
 * @param {App} app
 * @param {Roster} roster
 * @param {string} id empty for a new one
 * @param {Person} [person] whom a new one is for
 */
export function listPage(app, roster, id, person) {
  const [kept] = roster.listsIn([id]);
  /** @type {List} */
  const list = kept ?? newRecord({ name: "", words: [] });
  const back = url(person ? `words?child=${encodeURIComponent(person.id)}` : "words");
  const typed = { dir: "auto", autocomplete: "off" };
  const name = el("input", { ...typed, value: list.name, maxlength: NAME_LENGTH });
  const phrase = el("input", {
    ...typed,
    value: list.phrase,
    maxlength: LONGEST_WORD,
    placeholder: t("words.list.phrase.example"),
  });
  const order = select(
    ["in-order", "shuffled"].map((way) => [way, t(`words.list.${way}`)]),
    list.shuffled ? "shuffled" : "in-order",
    () => {},
  );
  const chooser = new PicturedWords(app, list);

  const tasks = new Tasks();
  const save = tasks.button("tick", t("words.list.save"), async () => {
    if (!(await chooser.ready())) return tasks.complain(t("words.check"));
    const { words, media, photos } = chooser;
    const fields = {
      name: cleanName(name.value),
      words,
      media,
      phrase: cleanName(phrase.value),
      shuffled: order.value === "shuffled",
    };
    if (!fields.name || !words.length) return tasks.complain(t("words.list.needed"));
    const saved = revised({ phrase: "", shuffled: false, ...list }, fields);
    const owners = person ? [revised(person, { lists: [...new Set([...person.lists, list.id])] })] : [];
    await app.people.save(
      [["list", list.id], saved],
      ...photos,
      ...owners.map((owner) => /** @type {[string[], Person]} */ ([["person", owner.id], owner])),
    );
    await keepPictures(app, [saved]).catch(unlessRefused);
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
      await app.people.discard("list", list.id);
      location.assign(back);
    });
  });
  return div(
    "sheet",
    field(t("words.list.name"), name),
    chooser.node,
    div("tiles wide", field(t("words.list.order"), order), field(t("words.list.phrase"), phrase)),
    div("row word-actions", save, button("back", t("words.cancel"), back), kept && remove, tasks.node),
  );
}

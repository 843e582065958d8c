/** A piece of a form for adding people: one typed name, or a pasted caseload. */

import { t } from "../i18n/i18n.js";
import { MOST_NAMES, readNames, unknownAmong } from "../people/caseload.js";
import { NAME_LENGTH } from "../rules/limits.js";
import { field } from "../ui/controls.js";
import { div, el } from "../ui/dom.js";
import { Tasks } from "./tasks.js";

/** @import { People } from "../people/people.js" */
/** @import { Row } from "../ui/transaction.js" */

/**
 * @param {People} people
 * @param {(...rows: Row[]) => Promise<void>} save
 */
export function addChildrenForm(people, save) {
  const typed = el("textarea", { rows: 1, dir: "auto", autocomplete: "off", spellcheck: "false" });
  const tasks = new Tasks();
  const add = tasks.button("plus", t("words.child.add"), async () => {
    const read = readNames(typed.value);
    if ("problem" in read)
      return tasks.complain(
        t(`words.child.problem.${read.problem}`, {
          line: read.line ?? "",
          letters: NAME_LENGTH,
          most: MOST_NAMES,
        }),
      );
    const roster = await people.roster();
    const names = unknownAmong(read.names, roster);
    await save(
      ...roster.newcomers(names).map((person) => /** @type {Row} */ ([["person", person.id], person])),
    );
    const known = read.names.length - names.length;
    const news = [
      names.length && t("words.child.added", { count: names.length }),
      known && t("words.child.known", { count: known }),
    ];
    tasks.report(news.filter(Boolean).join(" "));
    typed.value = "";
    typed.rows = 1;
  });
  typed.addEventListener("input", () => {
    typed.rows = Math.min(8, typed.value.split("\n").length);
  });
  typed.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    add.click();
  });
  return [div("row grow", field(t("words.child.new"), typed), add), tasks.node];
}

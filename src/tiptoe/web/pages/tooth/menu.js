/** The grown-up's part in a tooth's night: the morning, the fairy's letter, and the dates. */

import { day } from "../../i18n/dates.js";
import { t } from "../../i18n/i18n.js";
import { cleanName } from "../../people/roster.js";
import { dateAt } from "../../people/sessions.js";
import { NAME_LENGTH } from "../../rules/limits.js";
import { button, field } from "../../ui/controls.js";
import { closeDialogs, openDialog } from "../../ui/dialog.js";
import { div, el } from "../../ui/dom.js";
import { sentence } from "../../ui/language.js";
import { printOnly } from "../../ui/print-only.js";

/** @import { RealToothPlan } from "../../games/manifest.js" */
/** @import { Keeper } from "../../people/records.js" */

const LONGEST_LINE = 200;

/**
 * @param {RealToothPlan} plan
 * @param {Keeper} keeper
 * @param {(changes: Partial<Keeper>) => Promise<unknown>} change
 * @param {() => void} [onmorning] while the child is asleep
 */
export function openToothMenu(plan, keeper, change, onmorning) {
  const teeth = Object.entries(keeper.teeth ?? {}).sort(([, a], [, b]) => (a < b ? 1 : -1));
  const morning =
    onmorning &&
    button("sun", t("tooth.morning"), () => {
      closeDialogs();
      onmorning();
    });
  morning?.classList.add("main");

  const typed = { dir: "auto", autocomplete: "off" };
  const name = el("input", { ...typed, value: keeper.name, maxlength: NAME_LENGTH });
  const line = el("input", { ...typed, maxlength: LONGEST_LINE });
  const date = teeth[0]?.[1] ?? dateAt();
  const paper = button("print", t("words.print"), () =>
    printOnly(letter(plan, cleanName(name.value), date, cleanName(line.value))),
  );

  const rows = teeth.map(([tooth, date]) => {
    const undo = button("back", t("tooth.undo"), async () => {
      const others = Object.fromEntries(teeth.filter(([other]) => other !== tooth));
      await change({ teeth: others, ...(keeper.pillow === tooth && { pillow: "" }) });
      location.reload();
    });
    return el(
      "li",
      {},
      el("span", {}, t("tooth.came-out", { tooth: plan.nameOf(tooth), date: day(date) })),
      undo,
    );
  });
  openDialog(
    t("menu"),
    morning && div("row", morning),
    el("h3", {}, t("tooth.letter")),
    div("tiles", field(t("tooth.letter.name"), name), field(t("tooth.letter.line"), line)),
    div("row", paper),
    el("h3", {}, t("tooth.list")),
    rows.length ? el("ul", { class: "teeth" }, ...rows) : el("p", {}, t("tooth.list.none")),
  );
}

/**
 * @param {RealToothPlan} plan
 * @param {string} name
 * @param {string} date
 * @param {string} line
 */
function letter(plan, name, date, line) {
  return div(
    "fairy-letter",
    div("letterhead", ...plan.letterhead()),
    el("small", {}, day(date)),
    name && el("h2", {}, sentence("tooth.letter.dear", { name })),
    el("p", {}, t("tooth.letter.text")),
    line && el("p", { dir: "auto" }, line),
    el("p", { class: "signed" }, t("tooth.letter.from")),
  );
}

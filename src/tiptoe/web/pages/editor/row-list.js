/** A row as a list box: one stop for Tab, with keys that do everything to its items. */

import { t } from "../../i18n/i18n.js";
import { el } from "../../ui/dom.js";

/** @import { Row } from "./row.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @template Item */
export class RowList {
  /** @type {HTMLElement[]} */
  options = [];
  #row;

  /**
   * @param {Row<Item>} row
   * @param {string} classes
   */
  constructor(row, classes) {
    this.#row = row;
    this.node = el("div", {
      class: classes,
      role: "listbox",
      tabindex: 0,
      "aria-label": t(`editor.${row.noun}s`),
      "aria-describedby": `${row.plan.key}-keys`,
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#press(event) && event.preventDefault(),
    });
    row.draft.watch(() => this.#show());
  }

  #show() {
    const row = this.#row;
    const { key } = row.plan;
    for (const option of this.options.splice(row.items.length)) option.remove();
    for (const index of row.items.keys()) {
      this.options[index] ??= this.#addOption(index);
      const option = this.options[index];
      const blamed = row.draft.blames(key, index);
      option.setAttribute(
        "aria-label",
        blamed ? `${row.label(index)}. ${t("editor.blamed")}` : row.label(index),
      );
      option.setAttribute("aria-selected", String(index === row.index));
      option.classList.toggle("at-fault", blamed);
    }
    if (row.items.length) this.node.setAttribute("aria-activedescendant", `${key}-${row.index}`);
    else this.node.removeAttribute("aria-activedescendant");
  }

  /** @param {number} index */
  #addOption(index) {
    const id = `${this.#row.plan.key}-${index}`;
    const onclick = () => this.#row.choose(index);
    return this.node.appendChild(el("div", { id, role: "option", "data-number": index + 1, onclick }));
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key meant something
   */
  #press({ key, shiftKey, ctrlKey, metaKey, altKey }) {
    if (ctrlKey || metaKey || altKey) return false;
    const row = this.#row;
    const { kinds, typed } = row.plan;
    const to = key in ARROWS ? row.index + ARROWS[key] : { Home: 0, End: row.items.length - 1 }[key];
    const added = kinds[Number(key) - 1];
    const changed = row.chosen === undefined ? undefined : typed?.(key, row.chosen);

    if (to !== undefined) row[shiftKey ? "move" : "choose"](to);
    else if (added !== undefined) row.add(added);
    else if (key === " " || key === "Enter") row.recast((row.kind + 1) % kinds.length);
    else if (key === "Delete" || key === "Backspace") row.remove();
    else if (changed !== undefined) row.change(() => changed);
    else return false;
    return true;
  }
}

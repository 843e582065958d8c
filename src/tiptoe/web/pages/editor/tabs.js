/** A tab for each part of an edition. */

import { t } from "../../i18n/i18n.js";
import { div, el } from "../../ui/dom.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {{name: string, key: string, icon: HTMLElement, content: Child[]}} Tab */

export class Tabs {
  #tabs;

  /**
   * @param {Draft} draft
   * @param {Tab[]} tabs each with the key of its part of the edition
   */
  constructor(draft, tabs) {
    this.#tabs = tabs.map(({ name, key, icon, content }, index) => {
      const [id, panelId] = [`${name}-tab`, `${name}-panel`];
      const onclick = () => this.open(key);
      const onkeydown = (/** @type {KeyboardEvent} */ event) => this.#press(event, index);
      const attributes = { type: "button", role: "tab", id, "aria-controls": panelId, onclick, onkeydown };
      const tab = el("button", attributes, icon, el("span", {}, t(`editor.${name}`)));
      const panel = el("div", { role: "tabpanel", id: panelId, "aria-labelledby": id }, ...content);
      draft.watch(() => tab.classList.toggle("at-fault", draft.blames(key)));
      return { key, tab, panel };
    });
    this.list = el("div", { role: "tablist", class: "tabs" }, ...this.#tabs.map(({ tab }) => tab));
    this.panels = div("sheet panels", ...this.#tabs.map(({ panel }) => panel));
    this.open(tabs[0].key);
  }

  /**
   * @param {unknown} wanted a key of the edition
   * @returns {HTMLElement | undefined} its panel, if it has one
   */
  open(wanted) {
    const found = this.#tabs.find(({ key }) => key === wanted);
    if (!found) return undefined;
    for (const { key, tab, panel } of this.#tabs) {
      tab.setAttribute("aria-selected", String(key === wanted));
      tab.tabIndex = key === wanted ? 0 : -1;
      panel.hidden = key !== wanted;
    }
    return found.panel;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} index
   */
  #press(event, index) {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const { key, tab } = this.#tabs[(to + this.#tabs.length) % this.#tabs.length];
    this.open(key);
    tab.focus();
  }
}

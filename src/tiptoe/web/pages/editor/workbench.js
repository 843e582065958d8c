/** One game's editor: the board, the tools beside it, the verdict, and the ways to finish. */

import { t } from "../../i18n/i18n.js";
import { roundButton } from "../../ui/controls.js";
import { div } from "../../ui/dom.js";
import { Board } from "./board.js";
import { same } from "./draft.js";
import { Finish } from "./finish.js";
import { enable } from "./inputs.js";
import { buildPanels } from "./panels.js";
import { Tabs } from "./tabs.js";
import { verdictOn } from "./verdict.js";

/** @import { Backend } from "../../backends/backend.js" */
/** @import { EditorPlan } from "../../games/manifest.js" */
/** @import { Draft, Start } from "./draft.js" */

export class Workbench {
  #tabs;
  #board;
  #verdict;
  #finish;

  /**
   * @param {Backend} backend
   * @param {Draft} draft
   * @param {EditorPlan} plan
   */
  constructor(backend, draft, plan) {
    const panels = buildPanels(draft, plan);
    this.backend = backend;
    this.draft = draft;
    this.panels = panels;
    this.#tabs = new Tabs(draft, panels.tabs);
    this.#board = new Board(panels, (key) => this.#tabs.open(key));
    this.#verdict = verdictOn(backend, draft, () => this.#showFault());
    this.#finish = new Finish(backend, draft, () => this.#showFault(), plan.settle);
    const history = /** @type {const} */ (["undo", "redo"]).map((way) => {
      const node = roundButton("again", t(`editor.${way}`), () => this.#travel(way));
      node.classList.add(way);
      draft.watch(() => enable(node, draft.can(way)));
      return node;
    });
    this.node = div(
      `workbench ${draft.edition.game}`,
      div(
        "workbench-top",
        div("easel", this.#board.node, this.#verdict.node),
        div("toolbox", div("toolbox-top", this.#tabs.list, ...history), this.#tabs.panels),
      ),
      this.#finish.node,
    );
    const showBlank = () => this.node.classList.toggle("blank", !panels.spaces.items.length);
    showBlank();
    draft.watch(showBlank);
  }

  /** Call it when the workbench has been put on the page, or taken off. */
  refresh() {
    this.#verdict.refresh();
  }

  /** @param {Start} start */
  begin(start) {
    this.draft.begin(start);
    this.#tabs.open(this.panels.spaces.plan.key);
  }

  /** @param {KeyboardEvent} event */
  shortcut(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog")) return;
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    this.#travel(key === "y" || event.shiftKey ? "redo" : "undo");
  }

  /**
   * Opens the tab of whatever changes, so that nothing is undone out of sight.
   * @param {"undo" | "redo"} way
   */
  #travel(way) {
    const before = Object(this.draft.edition);
    this.draft.travel(way);
    const after = Object(this.draft.edition);
    this.#tabs.open(this.panels.tabs.find(({ key }) => !same(before[key], after[key]))?.key);
  }

  #showFault() {
    const [key, index] = this.draft.fault?.path ?? [];
    const { spaces, sectors } = this.panels;
    const panel = this.#tabs.open(key);
    if (!panel) return this.#finish.name.focus();
    if (typeof index === "number") (key === spaces.plan.key ? spaces : sectors).choose(index);
    /** @type {HTMLElement | null} */
    const control =
      panel.querySelector(".strip .at-fault")?.closest(".strip") ?? panel.querySelector(".at-fault button");
    (control ?? this.#board).focus();
  }
}

/** One game's editor: the board, the tools beside it, the verdict, and the ways to finish. */

import { roundButton } from "../common/controls.js";
import { div } from "../common/dom.js";
import { t } from "../common/words.js";
import { Board } from "./board.js";
import { same } from "./draft.js";
import { Finish } from "./finish.js";
import { enable } from "./inputs.js";
import { Tabs } from "./tabs.js";
import { verdictOn } from "./verdict.js";

/** @import { Draft, Start } from "./draft.js" */
/** @import { Row } from "./row.js" */
/** @import { Tab } from "./tabs.js" */
/**
 * @typedef {object} Room the game's own board
 * @property {(size: {width: number, height: number}) => unknown} layOut
 * @property {HTMLElement[]} spaces
 * @property {Record<string, HTMLElement>} things what stands for each other key of the edition
 *
 * @typedef {object} Parts what a game gives the editor
 * @property {Row<any>} spaces
 * @property {Row<any>} sectors
 * @property {Tab[]} tabs
 * @property {(board: HTMLElement, edition: any) => Room} furnish
 */

export class Workbench {
  #tabs;
  #board;
  #verdict;
  #finish;

  /**
   * @param {Draft} draft
   * @param {Parts} parts
   */
  constructor(draft, parts) {
    this.draft = draft;
    this.parts = parts;
    this.#tabs = new Tabs(draft, parts.tabs);
    this.#board = new Board(parts, (key) => this.#tabs.open(key));
    this.#verdict = verdictOn(draft, () => this.#showFault());
    this.#finish = new Finish(draft, () => this.#showFault());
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
  }

  /** Call it when the workbench has been put on the page. */
  enter() {
    this.#verdict.refresh();
  }

  /** @param {Start} start */
  begin(start) {
    this.draft.begin(start);
    this.#tabs.open(this.parts.spaces.plan.key);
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
    this.#tabs.open(this.parts.tabs.find(({ key }) => !same(before[key], after[key]))?.key);
  }

  #showFault() {
    const [key, index] = this.draft.fault?.path ?? [];
    const { spaces, sectors } = this.parts;
    const panel = this.#tabs.open(key);
    if (!panel) return this.#finish.name.focus();
    if (typeof index === "number") (key === spaces.plan.key ? spaces : sectors).choose(index);
    /** @type {HTMLElement | null} */
    const control = panel.querySelector(".strip:has(.at-fault), .at-fault button");
    (control ?? this.#board).focus();
  }
}

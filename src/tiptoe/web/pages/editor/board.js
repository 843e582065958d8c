/** The game's own board, drawn from the draft, with a list box laid over its spaces. */

import { t } from "../../i18n/i18n.js";
import { div, place, square } from "../../ui/dom.js";
import { same } from "./draft.js";
import { RowList } from "./row-list.js";

/** @import { Panels } from "./panels.js" */

/** The wheel, and whatever else lies beside the board, has a square of this size. */
const LOOSE_SIDE = 96;
/** A smaller board is shrunk whole, so that those leave room for it. */
const LEAST_SIDE = 420;

export class Board {
  #panels;
  #list;
  #scene = div("board");
  #sheet;
  /** @type {unknown} */
  #drawn;
  /** @type {Record<string, HTMLElement>} */
  #things = {};

  /**
   * @param {Panels} panels
   * @param {(key: string) => void} ontouch told which part of the edition was touched
   */
  constructor(panels, ontouch) {
    this.#panels = panels;
    this.#list = new RowList(panels.spaces, "board-spaces");
    this.#scene.setAttribute("aria-hidden", "true");
    this.#sheet = div("board-sheet", this.#scene, this.#list.node);
    this.#list.node.dataset.empty = t("editor.empty.hint");
    this.node = div("board-frame", this.#sheet);
    this.node.addEventListener("click", ({ target }) => {
      const touched = Object.entries({ ...this.#things, [panels.spaces.plan.key]: this.#list.node });
      for (const [key, node] of touched) if (node.contains(/** @type {Node} */ (target))) ontouch(key);
    });
    panels.spaces.draft.watch(() => this.#show());
    new ResizeObserver(() => this.#show()).observe(this.node);
  }

  focus() {
    this.#list.node.focus();
  }

  #show() {
    const { spaces, sectors } = this.#panels;
    const { clientWidth: width, clientHeight: height } = this.node;
    const wanted = [width, height, spaces.items, sectors.items, spaces.draft.edition.pictures];
    if (width && height && !same(wanted, this.#drawn)) {
      this.#drawn = wanted;
      this.#draw(width, height);
    }
    const { draft } = spaces;
    for (const [key, node] of Object.entries(this.#things))
      node.classList.toggle("blamed", draft.blames(key));
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #draw(width, height) {
    const { spaces, furnish } = this.#panels;
    const scale = Math.min(1, Math.min(width, height) / LEAST_SIDE);
    const size = { width: width / scale, height: height / scale };
    Object.assign(this.#sheet.style, {
      width: `${size.width}px`,
      height: `${size.height}px`,
      transform: `scale(${scale})`,
    });

    // A path cannot be laid out with no spaces, so a ghost shows where the first will go.
    const empty = !spaces.items.length;
    const { edition } = spaces.draft;
    this.#scene.replaceChildren();
    const room = furnish(
      this.#scene,
      empty ? { ...edition, [spaces.plan.key]: [spaces.plan.kinds[0]] } : edition,
    );
    const isWide = size.width > size.height * 1.2;
    const board = {
      width: size.width - (isWide ? LOOSE_SIDE : 0),
      height: size.height - (isWide ? 0 : LOOSE_SIDE),
    };
    Object.assign(this.#scene.style, { width: `${board.width}px`, height: `${board.height}px` });
    room.layOut(board);
    for (const [i, thing] of room.loose.entries()) {
      const [x, y] = [
        size.width - LOOSE_SIDE * (isWide ? 0.5 : i + 0.5),
        size.height - LOOSE_SIDE * (isWide ? i + 0.5 : 0.5),
      ];
      this.#scene.append(place(thing, square({ x, y }, LOOSE_SIDE * 0.9)));
    }
    if (empty) room.spaces[0].classList.add("ghost");

    this.#things = room.things;
    for (const thing of Object.values(room.things)) thing.classList.add("touchable");
    for (const [i, option] of this.#list.options.entries()) {
      const { left, top, width, height, fontSize } = room.spaces[i].style;
      Object.assign(option.style, { left, top, width, height, fontSize });
    }
  }
}

/** The furniture of a board. Each piece is a toy, and what there is of it depends on the room that there is. */

import { picture } from "../ui/art.js";
import { div, place } from "../ui/dom.js";
import { scaled } from "./scenery.js";
import { popOut } from "./toys.js";

/** @import { Cutout } from "./scenery.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Toy } from "./toys.js" */
/** @typedef {Toy & {hides?: string, shines?: boolean}} PropToy */

export class Props {
  node = div("layer props");
  /** Told of each piece when it is first set out. @type {(name: string, kind: string, node: HTMLElement) => void} */
  #onnew = () => {};
  /** @type {Map<string, HTMLElement>} kept through a new layout, so that a lamp stays off */
  #made = new Map();

  /**
   * @param {Cutout[]} furniture
   * @param {number} unit
   */
  layOut(furniture, unit) {
    const nodes = furniture.map((piece, i) => {
      const kind = piece.drawing.replace(/.*prop-/, "");
      const earlier = furniture.slice(0, i).filter(({ drawing }) => drawing === piece.drawing).length;
      const name = earlier ? `${kind}-${earlier + 1}` : kind;
      let node = this.#made.get(name);
      if (!node) {
        node = div("prop", picture(piece.drawing, "layer"));
        this.#made.set(name, node);
        this.#onnew(name, kind, node);
      }
      return place(node, scaled(piece, unit));
    });
    this.node.replaceChildren(...nodes);
  }

  /**
   * Call it before the first layout.
   * @param {Stage} stage
   * @param {Record<string, PropToy>} answers what each kind of piece does when it is poked
   */
  makeToys({ toys, pace }, answers) {
    this.#onnew = (name, kind, node) => {
      const { hides, shines = false, ...toy } = answers[kind];
      node.classList.toggle("lamp", shines);
      const also = () => shines && node.classList.toggle("off");
      toys.add(name, node, { ...toy, also, surprise: () => hides && popOut(pace, node, hides) });
    };
  }
}

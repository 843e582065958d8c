/** Quiet buttons for the grown-up, which ignore a touch that was on its way to whatever was there before. */

import { el } from "../ui/dom.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Session } from "./session.js" */

/** Longer than the gap between a child's repeated taps. */
const QUIET_MS = 400;

export class GrownUpControls {
  /** @type {Promise<void>} Settles once the screen has been left alone for a moment. */
  armed;
  #session;
  #over;
  #isArmed = false;
  /** @type {HTMLElement[]} */
  #buttons = [];

  /**
   * @param {Session} session
   * @param {AbortSignal} over
   */
  constructor(session, over) {
    this.#session = session;
    this.#over = over;
    this.armed = this.#arm();
  }

  /**
   * @param {Child[]} label
   * @param {() => unknown} act
   */
  button(label, act) {
    let isMeant = false;
    const onpointerdown = () => {
      isMeant = this.#isArmed;
    };
    /** @param {MouseEvent} event a key or a screen reader sends a bare click */
    const onclick = ({ detail }) => {
      if (this.#over.aborted || !(detail === 0 ? this.#isArmed : isMeant)) return;
      act();
      this.#session.settle();
    };
    const attributes = { type: "button", class: "quiet", "aria-disabled": "true", onpointerdown, onclick };
    this.#buttons.push(el("button", attributes, ...label));
    return this.#buttons[this.#buttons.length - 1];
  }

  async #arm() {
    let wasTouched = true;
    const touch = () => {
      wasTouched = true;
    };
    addEventListener("pointerdown", touch, { capture: true, signal: this.#over });
    while (wasTouched) {
      wasTouched = false;
      await this.#session.app.clock.sleep(QUIET_MS, "pause", this.#over);
    }
    this.#isArmed = true;
    for (const button of this.#buttons) button.removeAttribute("aria-disabled");
  }
}

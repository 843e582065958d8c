/**
 * Makes the plain buttons that a child uses as forgiving as the thing that glows. One answers on press and
 * acts on release, however long the finger stays, wherever it slides, and whatever else rests on the glass.
 */

const CHILDS = ".forgiving button:not(.hold, .next, :disabled)";
/** A click this soon after a release is the browser's own report of it. */
const ECHO_MS = 500;
/** A press this soon after and this near to one that changed the screen is the rest of a double tap. */
const DOUBLE_TAP = { ms: 400, pixels: 40 };

export class Presses {
  /** @type {Map<number, HTMLElement>} what each pointer came down on */
  #down = new Map();
  /** @type {{button: HTMLElement, event: PointerEvent} | null} */
  #last = null;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const first = { capture: true, signal };
    addEventListener("pointerdown", (event) => this.#press(event), first);
    addEventListener("pointerup", (event) => this.#release(event), first);
    addEventListener("pointercancel", (event) => this.#release(event), first);
    addEventListener("click", (event) => this.#dropEcho(event), first);
    // A button that was touched must not keep the focus, and take the next Space for itself.
    addEventListener("mousedown", (event) => buttonOf(event) && event.preventDefault(), first);
    addEventListener("contextmenu", (event) => buttonOf(event) && event.preventDefault(), first);
    addEventListener("keydown", (event) => this.#takeKey(event), { signal });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const button = buttonOf(event);
    const isDouble = this.#isDoubleTap(event);
    if (!isDouble) this.#last = null;
    if (!button || event.button !== 0 || isDouble) return;
    this.#down.set(event.pointerId, button);
    button.classList.add("pressed");
  }

  /**
   * The first finger to lift acts, and the rest are forgotten.
   * @param {PointerEvent} event
   */
  #release(event) {
    const button = this.#down.get(event.pointerId);
    if (!button) return;
    for (const pressed of this.#down.values()) pressed.classList.remove("pressed");
    this.#down.clear();
    this.#last = { button, event };
    button.click();
  }

  /** @param {PointerEvent} event */
  #isDoubleTap({ timeStamp, clientX, clientY }) {
    if (!this.#last || this.#last.button.isConnected) return false;
    const before = this.#last.event;
    const distance = Math.hypot(clientX - before.clientX, clientY - before.clientY);
    return timeStamp - before.timeStamp < DOUBLE_TAP.ms && distance < DOUBLE_TAP.pixels;
  }

  /** @param {MouseEvent} event */
  #dropEcho(event) {
    if (!this.#last || event.detail === 0 || event.timeStamp - this.#last.event.timeStamp > ECHO_MS) return;
    event.stopPropagation();
    event.preventDefault();
  }

  /**
   * With no control in focus, Space and Enter do what is next. A held key does it once.
   * @param {KeyboardEvent} event
   */
  #takeKey(event) {
    if (![" ", "Enter"].includes(event.key)) return;
    if (event.repeat && buttonOf(event)) return event.preventDefault();
    const next = document.querySelector(`${CHILDS}[data-next]`);
    if (event.target !== document.body || !(next instanceof HTMLElement)) return;
    event.preventDefault();
    if (!event.repeat) next.click();
  }
}

/** @param {Event} event */
function buttonOf({ target }) {
  return target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(CHILDS)) : null;
}

/**
 * Makes the plain buttons that a child uses as forgiving as the thing that glows. One answers on press and
 * acts on release, however long the finger stays, wherever it slides, and whatever else rests on the glass.
 * Only on a page that scrolls is a slide up or down a swipe.
 */

const CHILDS = ".forgiving button:not(.hold, .next, :disabled)";
/** A click this soon after a release is the browser's own report of it. */
const ECHO_MS = 500;
/** A press this soon after and this near to one that changed the screen is the rest of a double tap. */
const DOUBLE_TAP = { ms: 400, pixels: 40 };
/** A clumsy press slides less far than this, in pixels. */
const SWIPE = 48;

export class Presses {
  /** @type {Map<number, {button: HTMLElement, y: number, isSwipe?: boolean}>} where each pointer came down */
  #down = new Map();
  /** @type {{button: HTMLElement, event: PointerEvent} | null} */
  #last = null;
  /** Whether the focus is where a touch or the menu happened to leave it, and not where Tab put it. */
  #isFocusStray = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const first = { capture: true, signal };
    addEventListener("pointerdown", (event) => this.#press(event), first);
    addEventListener("pointermove", (event) => this.#slide(event), first);
    addEventListener("pointerup", (event) => this.#release(event), first);
    addEventListener("pointercancel", (event) => this.#release(event), first);
    addEventListener("click", (event) => this.#dropEcho(event), first);
    // A button that was touched must not keep the focus, and take the next Space for itself.
    addEventListener("mousedown", (event) => buttonOf(event) && event.preventDefault(), first);
    addEventListener("contextmenu", (event) => buttonOf(event) && event.preventDefault(), first);
    const leaveCog = () => {
      this.#isFocusStray ||= Boolean(document.activeElement?.matches(".hold"));
    };
    addEventListener("close", leaveCog, first);
    addEventListener("keydown", (event) => this.#takeKey(event), first);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#isFocusStray = true;
    const button = buttonOf(event);
    const isDouble = this.#isDoubleTap(event);
    if (!isDouble) this.#last = null;
    if (!button || event.button !== 0 || isDouble) return;
    this.#down.set(event.pointerId, { button, y: event.clientY });
    button.classList.add("pressed");
  }

  /** @param {PointerEvent} event */
  #slide({ pointerId, clientY }) {
    const press = this.#down.get(pointerId);
    const page = press?.button.closest("dialog, .home");
    if (!press || !page || page.scrollHeight <= page.clientHeight) return;
    if (!press.isSwipe && Math.abs(clientY - press.y) < SWIPE) return;
    page.scrollTop += press.y - clientY;
    Object.assign(press, { y: clientY, isSwipe: true });
    press.button.classList.remove("pressed");
  }

  /**
   * The first finger to lift acts, and the rest are forgotten.
   * @param {PointerEvent} event
   */
  #release(event) {
    const press = this.#down.get(event.pointerId);
    if (!press) return;
    for (const { button } of this.#down.values()) button.classList.remove("pressed");
    this.#down.clear();
    this.#last = { button: press.button, event };
    if (!press.isSwipe) press.button.click();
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
   * Space and Enter do what is next, unless a control has a use for them. A held key does it once.
   * @param {KeyboardEvent} event
   */
  #takeKey(event) {
    const { key, target, repeat } = event;
    if (key === "Tab") this.#isFocusStray = false;
    if (![" ", "Enter"].includes(key) || event.isComposing || !(target instanceof HTMLElement)) return;
    if (repeat && buttonOf(event)) return event.preventDefault();
    const next = document.querySelector(`${CHILDS}[data-next]`);
    if (!(next instanceof HTMLElement) || target.closest("dialog")) return;
    const isName = target instanceof HTMLInputElement;
    if (isName && key === "Enter") return target.blur();
    // A name neither begins with a space nor has two in a row.
    const isFree = isName ? /(^| )$/.test(target.value) : this.#isFocusStray || target === document.body;
    if (!isFree) return;
    event.preventDefault();
    event.stopPropagation();
    target.blur();
    if (!repeat) next.click();
  }
}

/** @param {Event} event */
function buttonOf({ target }) {
  return target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(CHILDS)) : null;
}

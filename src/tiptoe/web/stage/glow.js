/**
 * The one thing that glows, and the touch, click or key that takes it up. It answers on press and
 * acts on release, wherever the finger has slid to. An offer is used once, and only by a press that
 * began while it stood, so mashing, a held key or a second finger never makes an extra move.
 */

import { picture } from "../ui/art.js";
import { isDialogOpen } from "../ui/dialog.js";
import { div, el, present } from "../ui/dom.js";
import { faceOf } from "./characters.js";

/** @import { Character } from "./characters.js" */
/** @import { Senses } from "./stage.js" */
/**
 * @typedef {object} Offer
 * @property {HTMLElement} thing what glows
 * @property {HTMLElement[]} [others] things that do not glow, and will do just as well
 * @property {string} label
 * @property {(touched: HTMLElement) => unknown} act
 * @property {Character} [character] whose go it is
 * @property {boolean} [teach] whether a hand points at it from the start
 * @property {() => void} [remind] called once, if nobody touches it
 */

/** things.css makes its button this big, however small the thing is. */
export const LEAST_SIDE = 84;
/** How far the hand reaches past the button, as a share of its side. */
const OVERHANG = { right: 0.1, bottom: 0.3 };
const IDLE_MS = 7000;
/** A click this soon after a release belongs to it. */
const ECHO_MS = 500;
const KEYS = [" ", "Enter"];

export class Glow {
  #button = el("button", { type: "button", class: "next", "data-next": true });
  /** At a wall screen, it stands in for a thing that is out of a child's reach. */
  #standIn = div("stand-in thing");
  #senses;
  /** @type {(Offer & {glowing: HTMLElement}) | null} */
  #offered = null;
  /** @type {Map<number | string, HTMLElement>} the pointers and keys that came down on this offer, and where */
  #pressing = new Map();
  #standing = new AbortController();
  #lastRelease = Number.NEGATIVE_INFINITY;
  /** Whether the last press on the page was a key's, if there has been one. */
  #isKeyed = true;

  /**
   * @param {Senses} senses
   * @param {AbortSignal} signal
   */
  constructor(senses, signal) {
    this.#senses = senses;
    this.#listenToPointers(signal);
    this.#listenToKeys(signal);
    const noteInput = (/** @type {Event} */ { type }) => {
      this.#isKeyed = type === "keydown";
    };
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, noteInput, { capture: true, signal });
    signal.addEventListener("abort", () => this.withdraw());
  }

  /**
   * @param {Offer} offer
   * @param {AbortSignal} over withdraws it, if nothing else has
   */
  offer(offer, over) {
    if (over.aborted) return;
    this.withdraw();
    const { label, character, teach, remind, others = [] } = offer;
    const thing = this.#withinReach(offer.thing);
    this.#offered = { ...offer, glowing: thing };
    this.#button.setAttribute("aria-label", label);
    this.#button.replaceChildren(...present([character && faceOf(character), picture("icons/hand", "hand")]));
    thing.classList.add("ready");
    thing.append(this.#button);
    if (teach) this.#pointAt(thing);
    if (document.activeElement === document.body) this.focus();
    this.#standing = new AbortController();
    const { signal } = this.#standing;
    over.addEventListener("abort", () => this.withdraw(), { signal });
    for (const other of thing === offer.thing ? others : [offer.thing, ...others]) {
      other.addEventListener("pointerdown", ({ pointerId }) => this.#press(pointerId, other), { signal });
    }
    this.#senses.clock.afterWatching(IDLE_MS, signal, () => {
      this.#pointAt(thing);
      thing.classList.add("wiggling");
      remind?.();
    });
  }

  get isOffering() {
    return this.#offered !== null;
  }

  /** Whether it may go elsewhere unasked: the player has a key, and is neither pressing it nor on another control. */
  get mayMoveOn() {
    const isFree = [this.#button, document.body].some((node) => node === document.activeElement);
    return this.#isKeyed && isFree && !this.#pressing.size;
  }

  withdraw() {
    this.#standing.abort();
    this.#offered?.glowing.classList.remove("ready", "taught", "wiggling", "pressed");
    this.#offered = null;
    this.#pressing.clear();
    this.#button.remove();
    this.#button.style.cssText = "";
    this.#standIn.remove();
  }

  /** Hands the keyboard back to the game. */
  focus() {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    this.#button.focus({ preventScroll: true });
  }

  /**
   * The hand comes from below and from the right, unless the board's edge would cut it there.
   * @param {HTMLElement} thing
   */
  #pointAt(thing) {
    thing.classList.add("taught");
    const view = thing.closest(".viewport")?.getBoundingClientRect();
    if (!view) return;
    const { right, bottom, width, height } = this.#button.getBoundingClientRect();
    const across = right + width * OVERHANG.right > view.right ? -1 : 1;
    const down = bottom + height * OVERHANG.bottom > view.bottom ? -1 : 1;
    this.#button.style.setProperty("--mirror", `${across}, ${down}`);
  }

  /** @param {HTMLElement} thing */
  #withinReach(thing) {
    if (!this.#senses.settings.low) return thing;
    const { top, height } = thing.getBoundingClientRect();
    const reach = top + height / 2 - Math.max(LEAST_SIDE, height * 1.08) / 2;
    if (reach >= innerHeight / 2) return thing;
    const likeness = /** @type {HTMLElement} */ (thing.cloneNode(true));
    for (const node of [likeness, ...likeness.querySelectorAll("[data-toy]")])
      node.removeAttribute("data-toy");
    likeness.style.cssText = "";
    this.#standIn.replaceChildren(div("bubble", likeness));
    thing.closest("main")?.append(this.#standIn);
    return this.#standIn;
  }

  /**
   * @param {number | string} by
   * @param {HTMLElement} [touched]
   */
  #press(by, touched) {
    if (!this.#offered) return;
    if (!this.#pressing.size) this.#senses.speaker.play("tap");
    this.#pressing.set(by, touched ?? this.#offered.thing);
    this.#offered.glowing.classList.add("pressed");
  }

  /**
   * The first to lift acts, so a hand that rests on the thing does not stop the other from working it.
   * @param {number | string} by
   * @param {Event} event
   */
  #release(by, event) {
    this.#lastRelease = event.timeStamp;
    if (this.#pressing.has(by)) this.#act(this.#pressing.get(by));
  }

  /** @param {HTMLElement} [touched] */
  #act(touched) {
    const taken = this.#offered;
    this.withdraw();
    taken?.act(touched ?? taken.thing);
  }

  /** @param {AbortSignal} signal */
  #listenToPointers(signal) {
    this.#button.addEventListener(
      "pointerdown",
      (event) => event.button === 0 && this.#press(event.pointerId),
    );
    // A very long press can end as a cancel, when the system thinks of a gesture. The child still meant it.
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => this.#release(event.pointerId, event), { capture: true, signal });
    }
    // Screen readers and switches send a bare click. One that follows a release has been dealt with.
    this.#button.addEventListener("click", (event) => {
      if (event.detail === 0 || event.timeStamp - this.#lastRelease > ECHO_MS) this.#act();
    });
    // A press whose release goes to another window would otherwise stay down for ever.
    const letGo = () => {
      this.#pressing.clear();
      this.#offered?.glowing.classList.remove("pressed");
    };
    addEventListener("blur", letGo, { signal });
  }

  /** @param {AbortSignal} signal */
  #listenToKeys(signal) {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (!this.#offered || !this.#isOurs(event)) return;
      event.preventDefault();
      if (event.type === "keyup") this.#release(event.key, event);
      else if (!event.repeat) this.#press(event.key);
    };
    addEventListener("keydown", onKey, { signal });
    addEventListener("keyup", onKey, { signal });
    // A button that was touched keeps the focus, and would take the next Space for itself.
    const isKept = () => document.activeElement?.matches("main button:not(.next)");
    addEventListener("click", (event) => event.detail > 0 && isKept() && this.focus(), { signal });
    // The same goes for the button that opened a dialog, which gets the focus back.
    addEventListener("close", () => isDialogOpen() || this.focus(), { capture: true, signal });
  }

  /**
   * Space and Enter belong to the game, unless another control has the focus.
   * @param {KeyboardEvent} event
   */
  #isOurs({ target, key, ctrlKey, metaKey, altKey }) {
    const elsewhere = target instanceof Element && target.closest("a, button, input, select, textarea");
    const free = (!elsewhere || elsewhere === this.#button) && !isDialogOpen();
    return KEYS.includes(key) && !(ctrlKey || metaKey || altKey) && free;
  }
}

/**
 * A big round picture, fit to be the thing that glows.
 * @param {string} icon
 */
export function roundThing(icon) {
  return div("thing round", picture(`icons/${icon}`));
}

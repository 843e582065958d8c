/**
 * The one thing that glows, and the touch, click or key that takes it up. It answers on press and
 * acts on release, wherever the finger has slid to. An offer is used once, and only by a press that
 * began while it stood, so mashing, a held key or a second finger never makes an extra move.
 */

import { picture } from "../common/art.js";
import { faceOf } from "../common/characters.js";
import { el, present } from "../common/dom.js";
import { play } from "../sound/speaker.js";
import { afterWatching } from "./attention.js";

/** @import { Character } from "../common/characters.js" */
/**
 * @typedef {object} Offer
 * @property {HTMLElement} thing what glows
 * @property {string} label
 * @property {() => unknown} act
 * @property {Character} [character] whose go it is
 * @property {boolean} [teach] whether a hand points at it from the start
 * @property {() => void} [remind] called once, if nobody touches it
 */

const IDLE_MS = 7000;
/** A click this soon after a release belongs to it. */
const ECHO_MS = 500;
const KEYS = [" ", "Enter"];

const button = el("button", { type: "button", class: "next", "data-next": true });
/** @type {Offer | null} */
let offered = null;
/** @type {Set<number | string>} the pointers and keys that came down on this offer */
const pressing = new Set();
let idle = new AbortController();
let lastRelease = Number.NEGATIVE_INFINITY;

/** @param {Offer} next */
export function offer(next) {
  withdraw();
  offered = next;
  const { thing, label, character, teach, remind } = next;
  button.setAttribute("aria-label", label);
  button.replaceChildren(...present([character && faceOf(character), picture("icons/hand", "hand")]));
  thing.classList.add("ready");
  thing.classList.toggle("taught", Boolean(teach));
  thing.append(button);
  if (document.activeElement === document.body) focusOffer();
  idle = new AbortController();
  afterWatching(IDLE_MS, idle.signal, () => {
    thing.classList.add("taught", "wiggling");
    remind?.();
  });
}

export function withdraw() {
  idle.abort();
  offered?.thing.classList.remove("ready", "taught", "wiggling", "pressed");
  offered = null;
  pressing.clear();
  button.remove();
}

/** Hands the keyboard back to the game. */
export function focusOffer() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  button.focus({ preventScroll: true });
}

/** @param {number | string} by */
function press(by) {
  if (!offered) return;
  if (!pressing.size) play("tap");
  pressing.add(by);
  offered.thing.classList.add("pressed");
}

/**
 * The first to lift acts, so a hand that rests on the thing does not stop the other from working it.
 * @param {number | string} by
 * @param {Event} event
 */
function release(by, event) {
  lastRelease = event.timeStamp;
  if (pressing.has(by)) act();
}

function act() {
  const taken = offered;
  withdraw();
  taken?.act();
}

/**
 * Space and Enter belong to the game, unless another control has the focus.
 * @param {KeyboardEvent} event
 */
function isOurs(event) {
  const elsewhere =
    event.target instanceof Element && event.target.closest("a, button, input, select, textarea");
  const plain = !(event.ctrlKey || event.metaKey || event.altKey);
  const free = (!elsewhere || elsewhere === button) && !document.querySelector("dialog[open]");
  return KEYS.includes(event.key) && plain && free;
}

button.addEventListener("pointerdown", (event) => event.button === 0 && press(event.pointerId));
// A very long press can end as a cancel, when the system thinks of a gesture. The child still meant it.
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, (event) => release(event.pointerId, event), true);
}
// Screen readers and switches send a bare click. One that follows a release has been dealt with.
button.addEventListener("click", (event) => {
  if (event.detail === 0 || event.timeStamp - lastRelease > ECHO_MS) act();
});
addEventListener("keydown", (event) => {
  if (!offered || !isOurs(event)) return;
  event.preventDefault();
  if (!event.repeat) press(event.key);
});
addEventListener("keyup", (event) => {
  if (!offered || !isOurs(event)) return;
  event.preventDefault();
  release(event.key, event);
});
// A button that was touched keeps the focus, and would take the next Space for itself.
addEventListener("click", (event) => {
  const touched = event.detail > 0 && document.activeElement?.matches(".stage button:not(.next)");
  if (touched) focusOffer();
});
// The same goes for the button that opened a dialog, which gets the focus back.
addEventListener(
  "close",
  () => document.querySelector(".stage") && !document.querySelector("dialog[open]") && focusOffer(),
  true,
);
// A press whose release goes to another window would otherwise stay down for ever.
addEventListener("blur", () => {
  pressing.clear();
  offered?.thing.classList.remove("pressed");
});

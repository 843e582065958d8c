/** The way into the grown-ups' menu: a press that must be held, by finger, mouse or key. */

import { t } from "../i18n/i18n.js";
import { roundButton } from "./controls.js";
import { el } from "./dom.js";

/** base.css fills the ring in the same time. */
const HOLD_MS = 1200;
const HINT_MS = 2200;

/** @param {() => unknown} open */
export function holdButton(open) {
  const node = roundButton("grown-ups", t("menu.hold"));
  const hint = el("span", { class: "hold-hint", hidden: true }, t("menu.hint"));
  node.classList.add("hold");
  node.append(hint);
  let holding = 0;
  let hinting = 0;
  let held = false;

  const stop = () => {
    clearTimeout(holding);
    holding = 0;
    held = false;
    node.classList.remove("holding", "held");
  };
  const press = () => {
    stop();
    node.classList.add("holding");
    holding = setTimeout(() => {
      held = true;
      node.classList.add("held");
    }, HOLD_MS);
  };
  // It opens on release, so that the finger or the repeating key cannot land on something in the menu.
  const release = () => {
    if (!holding) return;
    const long = held;
    stop();
    hint.hidden = long;
    clearTimeout(hinting);
    hinting = setTimeout(() => hint.toggleAttribute("hidden", true), HINT_MS);
    if (long) setTimeout(open);
  };

  node.addEventListener("pointerdown", (event) => {
    node.setPointerCapture(event.pointerId);
    press();
  });
  node.addEventListener("pointerup", release);
  node.addEventListener("pointercancel", release);
  node.addEventListener("touchend", (event) => event.preventDefault());
  // A touch must not take Space away from the game.
  node.addEventListener("mousedown", (event) => event.preventDefault());
  node.addEventListener("contextmenu", (event) => event.preventDefault());
  node.addEventListener("blur", stop);
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    node.addEventListener(type, (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      if (type === "keyup") release();
      else if (!event.repeat) press();
    });
  }
  // A screen reader cannot hold, and sends a click with no press behind it.
  node.addEventListener("click", (event) => event.detail === 0 && open());
  return node;
}

/** The picture at set-up that chooses a table's look, such as who is asleep. */

import { loadArt } from "../../ui/art.js";
import { isDialogOpen, openDialog } from "../../ui/dialog.js";
import { div, el } from "../../ui/dom.js";

/** @import { Dressing, LookChoice, Manifest } from "../../games/manifest.js" */
/** @import { Narrator } from "../../narrator/narrator.js" */
/** @import { Look } from "../../types.js" */

/**
 * @param {Narrator} narrator
 * @param {Manifest} game
 * @param {Dressing} dressing
 * @param {() => Look} current
 * @param {(look: Look) => void} onchange
 */
export function dressingButton(narrator, game, dressing, current, onchange) {
  const { title, art, line, likeness, choices } = dressing;
  const node = el("button", {
    type: "button",
    class: "dressing",
    "aria-label": title,
    title,
    onclick: choose,
  });
  const show = () => node.replaceChildren(likeness(current()));

  async function choose() {
    await loadArt(...art);
    if (isDialogOpen() || !node.isConnected) return;
    const rows = div("dressings forgiving");
    /** @param {LookChoice} choice */
    const tile = ({ label, look, isChosen, color }) => {
      const onclick = () => {
        onchange(look);
        show();
        list();
        narrator.say(line, game.valuesOf(look));
        /** @type {HTMLElement | null} */ (rows.querySelector(`[title="${label}"]`))?.focus();
      };
      const attributes = { "aria-label": label, title: label, "aria-pressed": String(isChosen), onclick };
      const button = el("button", { type: "button", class: "dressing", ...attributes }, likeness(look));
      if (color) button.style.background = color;
      return button;
    };
    const list = () =>
      rows.replaceChildren(...choices(current()).map((row) => div("row", ...row.choices.map(tile))));
    list();
    openDialog(title, rows);
  }

  show();
  return node;
}

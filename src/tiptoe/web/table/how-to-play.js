/** A short spoken picture story. It turns its own pages, until someone turns one by hand. */

import { t } from "../i18n/i18n.js";
import { roundButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { div, el } from "../ui/dom.js";

/** @import { Manifest } from "../games/manifest.js" */
/** @import { Narrator } from "../narrator/narrator.js" */
/** @import { Look } from "../types.js" */

const PAGE_MS = 6000;

/**
 * @param {Narrator} narrator
 * @param {Manifest} game
 * @param {Look} look
 */
export function openHowToPlay(narrator, game, look) {
  const pages = game.howToPlay(look);
  const values = game.valuesOf(look);
  const pictures = div("story-pictures");
  const text = el("p", { class: "story-text", "aria-live": "polite" });
  const dots = pages.map(() => div("count"));
  let shown = 0;
  let byHand = false;

  /** @param {number} page */
  const show = async (page) => {
    shown = page;
    const [key, drawings] = pages[page];
    pictures.replaceChildren(...drawings.map((drawing) => div("story-picture", drawing)));
    text.textContent = t(key, values);
    for (const [i, dot] of dots.entries()) dot.classList.toggle("done", i <= page);
    await Promise.all([narrator.say(key, values), new Promise((resolve) => setTimeout(resolve, PAGE_MS))]);
    if (dialog.open && !byHand && page + 1 < pages.length) show(page + 1);
  };

  /** @param {number} by */
  const turn = (by) => {
    byHand = true;
    if (shown + by === pages.length) dialog.close();
    else show(Math.max(0, shown + by));
  };

  const next = roundButton("next", t("next"), () => turn(1));
  const controls = div(
    "story-controls forgiving",
    roundButton("back", t("back"), () => turn(-1)),
    div("counts", ...dots),
    next,
  );
  const dialog = openDialog(t("how-to-play"), pictures, text, controls);
  dialog.addEventListener("close", () => narrator.hush());
  next.focus();
  show(0);
}

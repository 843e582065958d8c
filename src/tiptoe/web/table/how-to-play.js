/** A short spoken picture story. It turns its own pages, until someone turns one by hand. */

import { roundButton } from "../common/controls.js";
import { openDialog } from "../common/dialog.js";
import { div, el } from "../common/dom.js";
import { t } from "../common/words.js";
import { hush, say } from "../sound/narrator.js";

/** @import { GameModule } from "../games/registry.js" */

const PAGE_MS = 6000;

/** @param {GameModule} game */
export function openHowToPlay(game) {
  const pages = game.howToPlay();
  const pictures = div("story-pictures");
  const words = el("p", { class: "story-words", "aria-live": "polite" });
  const dots = pages.map(() => div("count"));
  let shown = 0;
  let byHand = false;

  /** @param {number} page */
  const show = async (page) => {
    shown = page;
    const [key, drawings] = pages[page];
    pictures.replaceChildren(...drawings.map((drawing) => div("story-picture", drawing)));
    words.textContent = t(key);
    for (const [i, dot] of dots.entries()) dot.classList.toggle("done", i <= page);
    await Promise.all([say(t(key)), new Promise((resolve) => setTimeout(resolve, PAGE_MS))]);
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
    "story-controls",
    roundButton("back", t("back"), () => turn(-1)),
    div("counts", ...dots),
    next,
  );
  const dialog = openDialog(t("how-to-play"), pictures, words, controls);
  dialog.addEventListener("close", hush);
  next.focus();
  show(0);
}

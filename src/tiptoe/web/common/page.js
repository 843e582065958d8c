/** The frame of a grown-ups' page: its words, its art, a way home and a heading. */

import { url } from "./api.js";
import { loadArt, picture } from "./art.js";
import { el } from "./dom.js";
import { loadWords, t } from "./words.js";

/**
 * @param {string} title the key of the page's title
 * @param {string} icon
 * @param {string[]} art folders that it needs besides the icons
 * @returns {Promise<HTMLElement>} the empty main element
 */
export async function openPage(title, icon, ...art) {
  await Promise.all([loadWords(), loadArt("icons", ...art)]);
  document.title = `${t(title)} · Tiptoe`;
  const home = el("a", { class: "round", href: url(""), "aria-label": t("home") }, picture("icons/home"));
  const main = el("main", { class: "page" });
  const heading = el("h1", {}, picture(`icons/${icon}`), t(title));
  document.body.replaceChildren(el("header", { class: "page-top" }, home, heading), main);
  return main;
}

/** The frame of a grown-ups' page: a way home and a heading. */

import { t } from "../i18n/i18n.js";
import { url } from "../ui/address.js";
import { picture } from "../ui/art.js";
import { el } from "../ui/dom.js";

/**
 * @param {string} title the key of the page's title
 * @param {string} icon
 * @returns {HTMLElement} the empty main element
 */
export function pageFrame(title, icon) {
  document.title = `${t(title)} · Tiptoe`;
  const home = el("a", { class: "round", href: url(""), "aria-label": t("home") }, picture("icons/home"));
  const main = el("main", { class: "page" });
  const heading = el("h1", {}, picture(`icons/${icon}`), t(title));
  document.body.replaceChildren(el("header", { class: "page-top" }, home, heading), main);
  return main;
}

/** Hands a board on, as a link and a QR code that carry the whole of it. */

import { hasPhotos } from "../backends/board-link.js";
import { addressOf } from "../backends/editions.js";
import { t } from "../i18n/i18n.js";
import { field, select } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { div, el } from "../ui/dom.js";
import { shareBox } from "./share.js";

/** @import { Backend } from "../backends/backend.js" */
/** @import { Offer } from "../backends/editions.js" */

/** The pages that a link can open, each with the key of its name. */
const PAGES = { "": "board.share.table", editor: "menu.editor", odds: "menu.odds", print: "menu.print" };

/**
 * @param {Backend} backend
 * @param {Offer} offer
 * @param {string} first the page that the link opens, until another is chosen
 */
export function shareBoard(backend, offer, first) {
  const box = div("share-board");
  const show = (/** @type {string} */ page) => {
    // Another device does not know a kept board's id, which would only make the code denser.
    const address = addressOf(offer.shipped ? offer : { ...offer, id: "link" });
    box.replaceChildren(shareBox(backend, page + address, offer.label));
  };
  /** @type {[string, string][]} */
  const pages = Object.entries(PAGES).map(([page, key]) => [page, t(key)]);
  openDialog(
    t("board.share.title"),
    el("p", {}, t("board.share.about")),
    hasPhotos(offer.edition) && el("p", {}, t("board.share.photos")),
    field(t("board.share.opens"), select(pages, first, show)),
    box,
  );
  show(first);
}

/** Lists as pictured cards, to look over or to cut out. */

import { addressOf } from "../people/media.js";
import { pictureIn } from "../people/records.js";
import { div, el } from "../ui/dom.js";

/** @import { Sources } from "../people/media.js" */
/** @import { List } from "../people/records.js" */

/**
 * @param {Sources} sources
 * @param {Pick<List, "words" | "media">[]} lists
 */
export async function wordCards(sources, lists) {
  const cards = lists.flatMap((list) =>
    list.words.map(async (word) => {
      const picture = pictureIn(list, word);
      const src = picture && (await addressOf(sources, picture));
      return el("li", {}, src && div("", el("img", { src, alt: "" })), el("bdi", {}, word));
    }),
  );
  return el("ul", { class: "word-cards" }, ...(await Promise.all(cards)));
}

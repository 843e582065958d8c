/** Chooses one word's picture: another from the set, a photo, or none. */

import { imageOf, keepPhoto, shrinkPhoto } from "../../backends/word-pictures.js";
import { language, t } from "../../i18n/i18n.js";
import { button, field, fileButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { div, el } from "../../ui/dom.js";
import { explain } from "../../ui/refusal.js";

/** @import { App } from "../../shell/app.js" */

/**
 * @param {App} app
 * @param {string} word
 * @param {(picture: string) => void} onchoice it is empty for none
 */
export function choosePicture(app, word, onchoice) {
  const search = el("input", { type: "search", value: word, maxlength: 80, dir: "auto" });
  const found = el("ul", { class: "word-pictures" });
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {string} picture */
  const choose = (picture) => {
    dialog.close();
    onchoice(picture);
  };

  async function look() {
    const text = search.value;
    try {
      const candidates = await app.backend.findPictures(text, language());
      const tiles = candidates.map(async ({ picture, name }) => {
        const frame = div("word-frame", await imageOf(app, picture));
        return el("li", {}, el("button", { type: "button", onclick: () => choose(picture) }, frame, name));
      });
      const shown = await Promise.all(tiles);
      if (text !== search.value) return;
      found.replaceChildren(...shown);
      problem.textContent = shown.length ? "" : t("words.picture.nothing");
    } catch (error) {
      problem.textContent = explain(error);
    }
  }

  /** @param {File} file */
  async function usePhoto(file) {
    const photo = await shrinkPhoto(file).catch(() => null);
    const picture = photo && (await keepPhoto(app.database, photo).catch(() => null));
    if (picture) choose(picture);
    else problem.textContent = t(photo ? "words.unkept" : "words.picture.bad-photo");
  }

  search.addEventListener("input", look);
  const dialog = openDialog(
    t("words.picture.change", { word }),
    div(
      "row",
      button("close", t("words.picture.none"), () => choose("")),
      fileButton(t("words.picture.photo"), "image/*", usePhoto),
    ),
    el("p", {}, t("words.picture.photo.about")),
    field(t("words.picture.search"), search),
    problem,
    found,
    el("small", {}, t("words.picture.credit")),
  );
  look();
}

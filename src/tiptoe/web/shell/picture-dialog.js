/** Chooses the picture for a word: another from the set, a photo, or none. */

import { language, t } from "../i18n/i18n.js";
import { button, field, fileButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { div, el } from "../ui/dom.js";
import { explain } from "../ui/refusal.js";
import { findPictures, wordPictureUrl } from "../ui/word-pictures.js";

/**
 * @param {string} word
 * @param {(file: File) => Promise<string>} photoOf it rejects if the file is no picture
 * @param {(picture: string) => void} onchoice an id, what `photoOf` gave, or the empty text for none
 * @param {string} [aboutPhotos] who will see one
 */
export function choosePicture(word, photoOf, onchoice, aboutPhotos) {
  const search = el("input", { type: "search", value: word, maxlength: 80, dir: "auto" });
  const found = el("ul", { class: "found-pictures picture-grid" });
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {string} picture */
  const choose = (picture) => {
    dialog.close();
    onchoice(picture);
  };

  async function look() {
    const text = search.value;
    try {
      const tiles = (await findPictures(text, language())).map(async ({ picture, name }) => {
        const image = el("img", { src: await wordPictureUrl(picture), alt: "" });
        return el("li", {}, el("button", { type: "button", onclick: () => choose(picture) }, image, name));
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
  const usePhoto = (file) =>
    photoOf(file).then(choose, () => problem.replaceChildren(t("words.picture.bad-photo")));
  search.addEventListener("input", look);
  const dialog = openDialog(
    t("words.picture.change", { word }),
    div(
      "row",
      button("close", t("words.picture.none"), () => choose("")),
      fileButton(t("words.picture.photo"), "image/*", usePhoto),
    ),
    aboutPhotos && el("p", {}, aboutPhotos),
    field(t("words.picture.search"), search),
    problem,
    found,
    el("small", {}, t("words.picture.credit")),
  );
  look();
}

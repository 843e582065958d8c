/** A list of words to type or open, with the picture that each one gets. A touch changes a picture. */

import { language, t } from "../../i18n/i18n.js";
import { addressOf, mediumRow } from "../../people/media.js";
import { choosePicture } from "../../shell/picture-dialog.js";
import { wordChooser } from "../../shell/word-chooser.js";
import { div, el } from "../../ui/dom.js";
import { shrinkPhoto } from "../../ui/photo.js";
import { explain } from "../../ui/refusal.js";

/** @import { Starter } from "../../backends/backend.js" */
/** @import { List } from "../../people/records.js" */
/** @import { App } from "../../shell/app.js" */

export class PicturedWords {
  #app;
  #pictures;
  /** @type {Map<string, string>} Those that were just chosen, which are stored only with the list. */
  #photos = new Map();
  #chooser;
  #grid = el("ul", { class: "word-pictures picture-grid" });
  #problem = el("p", { class: "problem", role: "alert" });
  #matching = Promise.resolve();

  /**
   * @param {App} app
   * @param {List} list
   */
  constructor(app, { words, media }) {
    this.#app = app;
    this.words = words;
    this.#pictures = new Map(Object.entries(media));
    const label = t("words.words");
    this.#chooser = wordChooser(app.backend, { label, words, onchange: (chosen) => this.#take(chosen) });
    this.node = this.#chooser.node;
    this.node.classList.add("with-pictures");
    const notes = [
      t("words.picture.about"),
      " ",
      t("words.picture.photo.about"),
      " ",
      el("small", {}, t("words.picture.credit")),
    ];
    this.node.append(this.#problem, this.#grid, el("p", { class: "picture-notes" }, ...notes));
    this.#matching = this.#match();
  }

  /** The words' pictures, once `ready`. */
  get media() {
    return Object.fromEntries(
      this.words.flatMap((word) =>
        this.#pictures.has(word) ? [[word, this.#pictures.get(word) ?? ""]] : [],
      ),
    );
  }

  get photos() {
    return [...this.#photos].map(
      ([id, address]) => /** @type {[string[], string]} */ ([["medium", id], address]),
    );
  }

  /** Waits until what was just typed has been read and matched. False if a problem or a question is on show. */
  async ready() {
    const isRead = await this.#chooser.ready();
    await this.#matching;
    return isRead;
  }

  /** @param {string[]} words */
  #take(words) {
    this.words = words;
    this.#matching = this.#match();
  }

  async #match() {
    const unknown = [...new Set(this.words)].filter((word) => !this.#pictures.has(word));
    this.#problem.replaceChildren();
    try {
      const found = unknown.length
        ? await this.#app.backend.matchPictures(unknown, await this.#language())
        : [];
      // A choice that was made meanwhile stands.
      for (const { word, picture } of found)
        if (picture && !this.#pictures.has(word)) this.#pictures.set(word, picture);
    } catch (error) {
      this.#problem.append(explain(error));
    }
    this.#grid.replaceChildren(
      ...[...new Set(this.words)].map((word) => el("li", { "data-list-word": word }, this.#tile(word))),
    );
  }

  /** A starter list is in its own language, and anything else is taken to be in the page's. */
  async #language() {
    const text = (/** @type {Starter} */ { words }) => words.map(({ word }) => word).join();
    const starters = await this.#app.backend.starterLists();
    return starters.find((starter) => text(starter) === this.words.join())?.language ?? language();
  }

  /** @param {string} word */
  #tile(word) {
    const frame = div("word-frame");
    const show = async () => {
      const picture = this.#pictures.get(word);
      const src = picture && (this.#photos.get(picture) ?? (await addressOf(this.#app, picture)));
      frame.replaceChildren(...(src ? [el("img", { src, alt: "", draggable: "false" })] : []));
    };
    /** @param {string} picture */
    const choose = (picture) => {
      this.#pictures.set(word, picture);
      show();
    };
    /** @param {File} file */
    const photoOf = async (file) => {
      const [[, id], address] = mediumRow("photo", await shrinkPhoto(file));
      this.#photos.set(id, address);
      return id;
    };
    const onclick = () => choosePicture(word, photoOf, choose);
    show();
    return el(
      "button",
      { type: "button", "aria-label": t("words.picture.change", { word }), onclick },
      frame,
      el("bdi", {}, word),
    );
  }
}

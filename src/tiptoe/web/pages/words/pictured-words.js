/** A list of words to type or open, with the picture that each one gets. A touch changes a picture. */

import { imageOf } from "../../backends/word-pictures.js";
import { language, t } from "../../i18n/i18n.js";
import { wordChooser } from "../../shell/word-chooser.js";
import { div, el } from "../../ui/dom.js";
import { explain } from "../../ui/refusal.js";
import { choosePicture } from "./picture-dialog.js";

/** @import { Starter } from "../../backends/backend.js" */
/** @import { Pictures } from "../../backends/roster.js" */
/** @import { App } from "../../shell/app.js" */

export class PicturedWords {
  #app;
  #words;
  #pictures;
  #onchange;
  #chooser;
  #grid = el("ul", { class: "word-pictures" });
  #problem = el("p", { class: "problem", role: "alert" });
  #matching = Promise.resolve();

  /**
   * @param {App} app
   * @param {{label: string, words: string[], pictures: Pictures}} list
   * @param {(words: string[], pictures: Pictures) => unknown} onchange
   */
  constructor(app, { label, words, pictures }, onchange) {
    this.#app = app;
    this.#words = words;
    this.#pictures = new Map(Object.entries(pictures));
    this.#onchange = onchange;
    this.#chooser = wordChooser(app.backend, { label, words, onchange: (chosen) => this.#take(chosen) });
    this.node = this.#chooser.node;
    this.node.classList.add("with-pictures");
    const notes = [t("words.picture.about"), " ", el("small", {}, t("words.picture.credit"))];
    this.node.append(this.#problem, this.#grid, el("p", { class: "picture-notes" }, ...notes));
    this.#matching = this.#match();
  }

  /** The words' pictures, once `ready`. */
  get pictures() {
    return Object.fromEntries(
      this.#words.flatMap((word) =>
        this.#pictures.has(word) ? [[word, this.#pictures.get(word) ?? ""]] : [],
      ),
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
    this.#words = words;
    this.#onchange(words, this.pictures);
    this.#matching = this.#match();
  }

  async #match() {
    const unknown = [...new Set(this.#words)].filter((word) => !this.#pictures.has(word));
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
    this.#grid.replaceChildren(...[...new Set(this.#words)].map((word) => el("li", {}, this.#tile(word))));
  }

  /** A starter list is in its own language, and anything else is taken to be in the page's. */
  async #language() {
    const text = (/** @type {Starter} */ { words }) => words.map(({ word }) => word).join();
    const starters = await this.#app.backend.starterLists();
    return starters.find((starter) => text(starter) === this.#words.join())?.language ?? language();
  }

  /** @param {string} word */
  #tile(word) {
    const frame = div("word-frame");
    const show = async () => {
      const picture = this.#pictures.get(word);
      frame.replaceChildren((picture && (await imageOf(this.#app, picture))) || "");
    };
    const onclick = () =>
      choosePicture(this.#app, word, (picture) => {
        this.#pictures.set(word, picture);
        this.#onchange(this.#words, this.pictures);
        show();
      });
    show();
    return el(
      "button",
      { type: "button", "aria-label": t("words.picture.change", { word }), onclick },
      frame,
      el("bdi", {}, word),
    );
  }
}

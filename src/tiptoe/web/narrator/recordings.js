/**
 * The clips that scripts/voice recorded. One is found by its whole text, so a line that has been reworded
 * is never said in its old words.
 */

import { language } from "../i18n/i18n.js";
import { request } from "../ui/http.js";

export class Recordings {
  /** @type {Promise<Map<string, string>> | null} each text's file */
  #index = null;
  /** @type {Map<string, Promise<Blob | null>>} Still compressed, which is a fiftieth of the size. */
  #fetched = new Map();

  /** Whether the page's language has a recorded voice. */
  async exist() {
    return (await this.#files()).size > 0;
  }

  /**
   * @param {string} text in any letter case
   * @returns {Promise<ArrayBuffer | undefined>} an MP3, if there is one and it can be had
   */
  async clipOf(text) {
    const file = (await this.#files()).get(text.toLowerCase());
    if (!file) return;
    if (!this.#fetched.has(file)) {
      const fetching = request("GET", pathOf(file), { as: "blob" }).catch(() => {
        this.#fetched.delete(file);
        return null;
      });
      this.#fetched.set(file, fetching);
    }
    return (await this.#fetched.get(file))?.arrayBuffer();
  }

  #files() {
    this.#index ??= request("GET", pathOf("index.json")).then(
      ({ clips }) => new Map(Object.entries(clips).map(([text, file]) => [text.toLowerCase(), file])),
      ({ status }) => {
        if (status !== 404) this.#index = null; // The network may be back for the next line.
        return new Map();
      },
    );
    return this.#index;
  }
}

/** @param {string} file */
function pathOf(file) {
  return `static/voices/${language()}/${file}`;
}

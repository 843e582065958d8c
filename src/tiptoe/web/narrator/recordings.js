/**
 * The clips that scripts/voice recorded. One is found by its whole text, so a line that has been reworded
 * is never said in its old words.
 */

import { language } from "../i18n/i18n.js";
import { request } from "../ui/http.js";
import { Fetched, packOf } from "../ui/packs.js";

export class Recordings {
  /** @type {Promise<Map<string, string>> | null} each text's file */
  #index = null;
  /** The clips stay compressed, which is a fiftieth of the size. */
  #packs = new Fetched(unpack);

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
    const pack = await this.#packs.get(pathOf(`pack-${packOf(file)}.bin`)).catch(() => null);
    return pack?.get(file)?.slice().buffer; // Decoding uses up its buffer.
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

/** @param {Blob} pack a line of JSON with each clip's length, and then the clips */
async function unpack(pack) {
  const bytes = new Uint8Array(await pack.arrayBuffer());
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const lengths = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(
    Object.entries(lengths).map(([name, length]) => {
      end += length;
      return [name, bytes.subarray(end - length, end)];
    }),
  );
}

/** Finds a word picture or a recorded clip among the packs that site/packs.py makes. */

import { request } from "./http.js";

const PACKS = 32;

/** @param {string} name */
export function packOf(name) {
  return [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % PACKS;
}

/**
 * Files that are fetched once. One that fails is asked for again the next time.
 * @template T
 */
export class Fetched {
  /** @type {Map<string, Promise<T>>} */
  #files = new Map();
  #read;

  /** @param {(file: Blob) => Promise<T>} read */
  constructor(read) {
    this.#read = read;
  }

  /** @param {string} path within the site */
  get(path) {
    const file = this.#files.get(path) ?? request("GET", path, { as: "blob" }).then(this.#read);
    this.#files.set(path, file);
    file.catch(() => this.#files.delete(path));
    return file;
  }
}

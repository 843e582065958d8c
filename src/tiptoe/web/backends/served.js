/** The back end of pages from `tiptoe serve`: the server, and this device whenever the server is away. */

import { Refusal } from "../ui/refusal.js";
import { isOnDevice } from "./my-tables.js";
import { RemoteBackend } from "./remote/remote.js";
import { CopiedTable } from "./spare-copy.js";

/** @import { Backend, NewTable } from "./backend.js" */
/** @import { DeviceBackend } from "./device/device.js" */

/** @implements {Backend} */
export class ServedBackend extends RemoteBackend {
  #device;

  /** @param {DeviceBackend} device */
  constructor(device) {
    super();
    this.#device = device;
  }

  can() {
    return true;
  }

  /** @type {Backend["matchPictures"]} */
  matchPictures(words, language) {
    return this.#device.matchPictures(words, language);
  }

  /** @type {Backend["findPictures"]} */
  findPictures(text, language) {
    return this.#device.findPictures(text, language);
  }

  /** @param {string} id */
  picture(id) {
    return this.#device.picture(id);
  }

  editions() {
    return this.#device.editions();
  }

  starterLists() {
    return this.#device.starterLists();
  }

  /** @param {NewTable} plan */
  create(plan) {
    if (plan.players.some(({ remote }) => remote)) return super.create(plan);
    return orIfAway(super.create(plan), () => this.#device.create(plan));
  }

  /** @type {Backend["adopt"]} */
  adopt(record) {
    return this.#device.adopt(record);
  }

  /** @type {Backend["table"]} */
  table(id, token) {
    return isOnDevice(id) ? this.#device.table(id) : new CopiedTable(id, token);
  }

  /** @param {string} id */
  pageOf(id) {
    return isOnDevice(id) ? this.#device.pageOf(id) : super.pageOf(id);
  }

  /** @param {Blob} record */
  replay(record) {
    return orIfAway(super.replay(record), () => this.#device.replay(record));
  }

  /** @type {Backend["readWords"]} */
  async readWords(content, where) {
    const { plainWords } = await import("./plain-words.js");
    return (await plainWords(content, where)) ?? super.readWords(content, where);
  }
}

/**
 * @template T
 * @param {Promise<T>} answer
 * @param {() => Promise<T>} otherwise
 */
function orIfAway(answer, otherwise) {
  return answer.catch((error) => {
    if (error instanceof Refusal && error.passing) return otherwise();
    throw error;
  });
}

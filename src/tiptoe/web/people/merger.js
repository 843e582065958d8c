/**
 * The one way in for people's rows. An edit, a mark, a restored file and an upgrade all hand over rows, which
 * are merged with those that are here. So the order in which they come, and how often, does not matter.
 */

import { isGrave, merged, RECORD_KINDS, same } from "./records.js";
import { resolve } from "./roster.js";
import { mergedSession } from "./sessions.js";

/** @import { Row, Transaction } from "../ui/transaction.js" */
/** @import { Grave, Person } from "./records.js" */
/** @typedef {Pick<Transaction, "get" | "put" | "read" | "about" | "remove" | "keys">} Store */

export class Merger {
  /** @type {Map<string, string>} The names, by id, of those who were erased here and so were not taken in. */
  leftOut = new Map();
  #store;
  #people;
  #mayRevive;
  /** @type {Grave[]} Merges that another device made. They wait until both people are here. */
  #merges = [];
  #mayHaveFreedMedia = false;

  /**
   * @param {Store} store
   * @param {{mayRevive?: boolean}} [options] whether what was erased here may come back
   */
  static async open(store, { mayRevive = false } = {}) {
    return new Merger(store, await store.read(["person"]), mayRevive);
  }

  /**
   * @param {Store} store
   * @param {Row[]} people
   * @param {boolean} mayRevive
   */
  constructor(store, people, mayRevive) {
    this.#store = store;
    /** @type {Map<string, Person | Grave>} */
    this.#people = new Map(people.map(([, person]) => [person.id, person]));
    this.#mayRevive = mayRevive;
  }

  /** @param {Row} row */
  async take([key, theirs]) {
    const kind = String(key[0]);
    this.#mayHaveFreedMedia ||= [...RECORD_KINDS, "medium"].includes(kind);
    if (kind === "person") return this.#takePerson(theirs);
    if (kind === "place") return this.#takePlace([key, theirs]);
    const ours = await this.#store.get(key);
    let value = ours ?? theirs;
    if (kind === "session") {
      value = mergedSession(ours, theirs, this.#resolve);
      if (!value.people.length) return this.#store.remove(key);
    } else if (ours && RECORD_KINDS.includes(kind) && !isGrave(theirs)) {
      value = isGrave(ours) ? (this.#mayRevive ? theirs : ours) : merged(ours, theirs);
    }
    if (!same(value, ours)) await this.#store.put(key, value);
  }

  /**
   * Leaves only a person's id. All that was theirs goes to another person, or else for good.
   * @param {string} id
   * @param {string | null} into
   */
  async bury(id, into) {
    const person = this.#people.get(id);
    const heir = into && this.#resolve(into);
    if (!person || isGrave(person) || heir === id || (into && !this.#people.has(heir ?? ""))) return;
    const places = await this.#store.read(["place", id]);
    await this.#putPerson({ id, into: heir });
    await this.#store.remove(["place", id]);
    const theirs = /** @type {Row[]} */ (heir ? [[["person", id], person], ...places] : []);
    for (const row of [...theirs, ...(await this.#store.about(id))]) await this.take(row);
    this.#mayHaveFreedMedia = true;
  }

  /**
   * Deletes a group or a list. With a grave, an old file does not bring it back unasked.
   * @param {"group" | "list"} kind
   * @param {string} id
   * @param {{leaveGrave?: boolean}} [options]
   */
  async discard(kind, id, { leaveGrave = false } = {}) {
    if (leaveGrave) await this.#store.put([kind, id], { id, into: null });
    else await this.#store.remove([kind, id]);
    for (const key of await this.#store.keys(["place"])) if (key[2] === id) await this.#store.remove(key);
    this.#mayHaveFreedMedia = true;
  }

  /** A medium goes when the last thing that uses it has gone. */
  async finish() {
    for (const { id, into } of this.#merges) await this.bury(id, into);
    if (!this.#mayHaveFreedMedia) return;
    const records = await Promise.all(RECORD_KINDS.map((kind) => this.#store.read([kind])));
    const used = new Set(records.flat().flatMap(([, { media = {} }]) => Object.values(media)));
    for (const key of await this.#store.keys(["medium"]))
      if (!used.has(key[1])) await this.#store.remove(key);
  }

  /** @param {string} id */
  #resolve = (id) => resolve(this.#people, id);

  /** @param {Person | Grave} theirs */
  async #takePerson(theirs) {
    const { id } = theirs;
    if (isGrave(theirs)) {
      // Another device's erasing erases nobody here.
      if (theirs.into && this.#people.has(id)) this.#merges.push(theirs);
      else if (!this.#people.has(id) && (!theirs.into || this.#resolve(theirs.into) !== id))
        await this.#putPerson(theirs);
      return;
    }
    const heir = this.#resolve(id);
    const ours = /** @type {Person | undefined} */ (this.#people.get(heir ?? ""));
    if (ours) await this.#putPerson(merged(ours, heir === id ? theirs : { ...theirs, edits: {} }));
    else if (heir || this.#mayRevive) await this.#putPerson({ ...theirs, id: heir ?? id });
    else this.leftOut.set(id, theirs.name);
  }

  /** @param {Row} row */
  async #takePlace([[kind, person, list], theirs]) {
    const heir = this.#resolve(String(person));
    if (heir === null) return;
    const [ours, words] = [await this.#store.get([kind, heir, list]), await this.#store.get(["list", list])];
    if (words && !isGrave(words) && !(ours?.at >= theirs.at))
      await this.#store.put([kind, heir, list], theirs);
  }

  /** @param {Person | Grave} person */
  async #putPerson(person) {
    this.#people.set(person.id, person);
    await this.#store.put(["person", person.id], person);
  }
}

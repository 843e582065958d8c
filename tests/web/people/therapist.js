/** A device with people on it, worked as the pages work it. */

import { Device } from "../device.js";

const WEB = "../../../src/tiptoe/web";
const { hostTable } = await import(`${WEB}/backends/my-tables.js`);
const { restore, saveEverything } = await import(`${WEB}/people/backup.js`);
const { People } = await import(`${WEB}/people/people.js`);
const { Practice } = await import(`${WEB}/people/practice.js`);
const { historyOf } = await import(`${WEB}/people/progress.js`);
const { newRecord, revised } = await import(`${WEB}/people/records.js`);

export const PLAN = { repeats: 1, perTurn: 1, spoken: false };

export class Tab {
  static async open(device = new Device()) {
    const tab = Object.assign(new Tab(), await device.use().openTab(), { device });
    tab.people = new People(tab.database);
    return tab;
  }

  async list(name, words, more = {}, media = []) {
    const list = newRecord({ name, words, ...more });
    await this.people.save([["list", list.id], list], ...media);
    return list;
  }

  async child(name, ...lists) {
    const person = newRecord({ name, look: "mia", lists: lists.map(({ id }) => id) });
    await this.people.save([["person", person.id], person]);
    return person;
  }

  /** As from a page that was opened when the record was as it is given. */
  async edit(kind, record, changes) {
    await this.people.save([[kind, record.id], revised(record, changes)]);
    await this.people.nameSeats();
  }

  /** With a robot in the last seat. A child with no id is a player with no person. */
  async game(children, plan = {}) {
    const players = [...children.map(({ name }) => ({ name })), { name: "", robot: true }];
    const seating = { seats: children.map(({ id }) => (id ? [id] : [])), plan: { ...PLAN, ...plan } };
    const { id } = await hostTable(this.backend, { game: "tooth-fairy", players }, seating);
    return id;
  }

  async sitAt(id) {
    const practice = new Practice(this.people, id);
    await practice.load();
    return practice;
  }

  /** Begins a seat's next turn and marks its words. Gives the words. */
  async turn(id, seat, ...results) {
    const practice = await this.sitAt(id);
    practice.follow((practice.seating.turn?.version ?? 0) + 1, seat);
    const words = results.map((result) => {
      const word = practice.card?.word;
      if (result) practice.mark(result);
      else practice.goOn();
      return word;
    });
    await this.people.flush();
    this.practice = practice;
    return words;
  }

  async history({ id }) {
    const roster = await this.people.roster();
    return historyOf(id, await this.people.sessionsOf(id), roster);
  }

  async marks(person) {
    return (await this.history(person)).map(({ word, result }) => `${word} ${result}`);
  }

  async names() {
    const roster = await this.people.roster();
    return roster.people.map((person) => roster.labelOf(person));
  }

  async save() {
    this.device.use();
    return (await saveEverything(this.people)).text();
  }

  restore(text, options) {
    this.device.use();
    return restore(this.people, new Blob([text]), options);
  }

  /** All that the browser holds, as text. */
  async stored() {
    return JSON.stringify([{ ...this.device.localStorage }, await this.database.read([])]);
  }
}

/** Makes the database refuse every write after the first few, until the function that it gives is called. */
export function fillDisk(room = 0) {
  const { add, put } = IDBObjectStore.prototype;
  let left = room;
  for (const [name, write] of Object.entries({ add, put })) {
    IDBObjectStore.prototype[name] = function (...row) {
      if (left-- <= 0) throw new DOMException("full", "QuotaExceededError");
      return write.apply(this, row);
    };
  }
  return () => Object.assign(IDBObjectStore.prototype, { add, put });
}

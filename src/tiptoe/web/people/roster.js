/** Everyone and every list that the device knows, at one moment. */

import { language } from "../i18n/i18n.js";
import { LOOKS } from "../stage/characters.js";
import { isGrave, newRecord } from "./records.js";

/** @import { Row } from "../ui/transaction.js" */
/** @import { Grave, Group, Keeper, Kept, List, Person, Voices } from "./records.js" */

export class Roster {
  /** @type {Map<string, Person | Grave>} */
  #people;
  /** @type {Map<string, List>} */
  #lists;
  /** @type {Map<string, string>} */
  #labels = new Map();

  /** @param {Row[]} rows */
  constructor(rows) {
    /** @param {string} kind */
    const all = (kind) => rows.flatMap(([key, value]) => (key[0] === kind ? [value] : []));
    this.#people = new Map(all("person").map((person) => [person.id, person]));
    /** @type {Person[]} */
    this.people = this.#listed(all("person"));
    /** @type {Group[]} */
    this.groups = this.#listed(all("group"));
    /** @type {List[]} */
    this.lists = this.#listed(all("list"));
    this.#lists = new Map(this.lists.map((list) => [list.id, list]));
    /** @type {Keeper[]} */
    this.characters = all("character");
    /** @type {Voices} */
    this.voices = all("voices")[0] ?? newRecord({ id: "family", name: "" });
  }

  /** Every id that stands for someone, with that person. */
  ids() {
    return [...this.#people.keys()].flatMap((id) => {
      const person = this.person(id);
      return person ? [/** @type {const} */ ([id, person])] : [];
    });
  }

  /**
   * Who keeps a player's keepsakes and teeth.
   * @param {{person?: string, look: string}} player
   * @returns {[key: string[], keeper: Keeper]}
   */
  keeperOf({ person, look }) {
    const known = this.person(person);
    if (known) return [["person", known.id], known];
    return [
      ["character", look],
      this.characters.find(({ id }) => id === look) ?? newRecord({ id: look, name: "", look }),
    ];
  }

  /** @param {string} id */
  resolve(id) {
    return resolve(this.#people, id);
  }

  /** @param {string | null | undefined} id perhaps of someone who has since been merged into another */
  person(id) {
    return /** @type {Person | undefined} */ (this.#people.get(this.resolve(id ?? "") ?? ""));
  }

  /** @param {string[]} ids those of them who are still here, once each */
  peopleIn(ids) {
    return [...new Set(ids.flatMap((id) => this.person(id) ?? []))];
  }

  /** @param {string[]} ids */
  listsIn(ids) {
    return ids.flatMap((id) => this.#lists.get(id) ?? []);
  }

  /** @param {string} name in any letter case */
  named(name) {
    return this.people.filter((person) => isSameName(person.name, name));
  }

  /**
   * Its name, with a number if an earlier one has that name too.
   * @param {Kept} record
   */
  labelOf({ id, name }) {
    return this.#labels.get(id) ?? name;
  }

  /**
   * New people, who get the characters that are least used.
   * @param {string[]} names
   * @returns {Person[]}
   */
  newcomers(names) {
    const looks = this.people.map(({ look }) => look);
    /** @param {string} look */
    const uses = (look) => looks.filter((other) => other === look).length;
    return names.map((name, i) => {
      const look = LOOKS.reduce((least, next) => (uses(next) < uses(least) ? next : least));
      looks.push(look);
      return newRecord({ name, look, lists: [], made: Date.now() + i });
    });
  }

  /**
   * @template {Kept} R
   * @param {(R | Grave)[]} records
   */
  #listed(records) {
    const { compare } = new Intl.Collator(language(), { numeric: true, sensitivity: "accent" });
    const living = /** @type {R[]} */ (records.filter((record) => !isGrave(record)));
    living.sort((a, b) => compare(a.name, b.name) || a.made - b.made || (a.id < b.id ? -1 : 1));
    let nth = 0;
    for (const [i, { id, name }] of living.entries()) {
      nth = i > 0 && isSameName(living[i - 1].name, name) ? nth + 1 : 1;
      if (nth > 1) this.#labels.set(id, `${name} (${nth})`);
    }
    return living;
  }
}

/**
 * Whom an id now stands for.
 * @param {Map<string, Person | Grave>} people
 * @param {string} id
 * @returns {string | null} null if they were erased
 */
export function resolve(people, id) {
  const person = people.get(id);
  if (!person || !isGrave(person)) return id;
  return person.into && resolve(people, person.into);
}

/**
 * @param {string} a
 * @param {string} b
 */
export function isSameName(a, b) {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}

/** @param {string} typed */
export function cleanName(typed) {
  return typed.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim();
}

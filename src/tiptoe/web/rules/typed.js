/** The twin of games/typed.py: forgiving about case and spaces, exact about everything else. */

import { BadInput, quoted } from "./errors.js";
import * as limits from "./limits.js";

/** @import { Path } from "./errors.js" */

/**
 * The form in which two typings of the same keyword are equal.
 * @param {string} text
 */
export function folded(text) {
  const spaced = text.trim().split(/\s+/).join(" ").normalize("NFC");
  // JavaScript has no case folding. Changing case there and back gives it, but would dot a Turkish ı.
  return spaced.replace(/[^ı]+/g, (part) => part.toLowerCase().toUpperCase().toLowerCase());
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A value and its place in the file, so that every complaint can say where. */
export class Typed {
  /**
   * @param {unknown} value
   * @param {Path} [path]
   */
  constructor(value, place = "", path = []) {
    this.value = value;
    this.place = place;
    this.path = path;
  }

  /**
   * @param {string} problem
   * @returns {never}
   */
  refuse(problem, code = "invalid") {
    throw new BadInput(this.place ? `${this.place}: ${problem}` : problem, { path: this.path, code });
  }

  /**
   * @param {readonly string[]} choices
   * @param {string} what
   */
  keyword(choices, what) {
    const word = typeof this.value === "string" ? folded(this.value) : "";
    return choices.includes(word) ? word : this.refuse(`${quoted(this.value)} is not ${what}`);
  }

  /**
   * @param {number} least
   * @param {number} most
   * @param {string} what
   */
  number(least, most, what) {
    const { value } = this;
    if (typeof value !== "number" || !Number.isInteger(value))
      this.refuse(`${quoted(value)} is not a whole number`);
    if (value > most) this.refuse(`${value} is over the limit of ${most} ${what}`, "too-many");
    if (value < least) this.refuse(`${value} is too few`, "too-few");
    return value;
  }

  flag() {
    if (typeof this.value !== "boolean") this.refuse(`${quoted(this.value)} is neither true nor false`);
    return this.value;
  }

  name({ mayBeEmpty = false } = {}) {
    if (typeof this.value !== "string") this.refuse(`${quoted(this.value)} is not text`);
    const text = this.value.trim().normalize("NFC");
    if ([...text].length > limits.NAME_LENGTH)
      this.refuse(`${quoted(text)} is over the limit of ${limits.NAME_LENGTH} characters`, "long-name");
    if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(text))
      this.refuse(`${JSON.stringify(text)} has a control character in it`, "control-character");
    if (!text && !mayBeEmpty) this.refuse("this name is empty", "empty-name");
    return text;
  }

  /**
   * The members of a list that has 1 to `most` of them, each called an `item`.
   * @param {string} item
   * @param {number} most
   */
  items(item, most) {
    const { value } = this;
    if (!Array.isArray(value)) this.refuse(`${quoted(value)} is not a list`);
    if (!value.length) this.refuse("the list is empty", "too-few");
    if (value.length > most)
      this.refuse(`${value.length} ${item}s is over the limit of ${most} ${item}s`, "too-many");
    return value.map((member, i) => new Typed(member, `${this.place} ${item} ${i + 1}`, [...this.path, i]));
  }

  /**
   * The entries of a table. Unknown keys are misspellings, unless `others` are allowed.
   * @param {readonly string[]} required
   * @param {readonly string[]} [optional]
   */
  table(required, optional = [], { others = false } = {}) {
    if (!isTable(this.value)) this.refuse(`${quoted(this.value)} is not a table`);
    /** @type {Record<string, Typed>} */
    const entries = Object.create(null);
    for (const [typedKey, value] of Object.entries(this.value)) {
      const key = folded(typedKey).replace(/^colour$/, "color");
      if (key in entries) this.refuse(`"${key}" is given twice`);
      if (required.includes(key) || optional.includes(key))
        entries[key] = new Typed(value, this.#placeOf(key), [...this.path, key]);
      else if (!others) this.refuse(`${quoted(typedKey)} is not a key here`);
    }
    for (const key of required) if (!(key in entries)) this.refuse(`"${key}" is missing`);
    return entries;
  }

  /**
   * Comes before any other check, because a newer file may have keys that we do not know.
   * @param {number} newest
   */
  checkFormat(newest) {
    const { format } = this.table([], ["format"], { others: true });
    if (!format) return;
    const number = Number.isInteger(format.value) ? Number(format.value) : 0;
    if (number > newest) this.refuse(`format ${number} is newer than this Tiptoe reads`, "newer-format");
    if (number < 1) format.refuse(`${quoted(format.value)} is not a format`);
  }

  /** @param {string} key */
  #placeOf(key) {
    if (key === "color") return this.place;
    return this.place ? `${this.place}, ${key}` : key;
  }
}

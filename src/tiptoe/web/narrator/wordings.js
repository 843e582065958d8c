/**
 * Chooses how a line is put. In the locale, `key.first` teaches it, and `key`, `key.2`, `key.3` and so on
 * are its shorter wordings for afterwards.
 */

import { hasMessage, t } from "../i18n/i18n.js";

/** @import { Values } from "../i18n/i18n.js" */

/** How many times a line counts as new. */
const LESSONS = 2;
/** It is in no message. */
const NO_NAME = "\0";

export class Wordings {
  /** @type {Map<string, number>} */
  #told = new Map();

  /**
   * Wordings take turns, so none comes twice running.
   * @param {string} key
   * @returns {string} the key of a message
   */
  choose(key) {
    const told = this.#told.get(key) ?? 0;
    this.#told.set(key, told + 1);
    if (told === 0 && exists(`${key}.first`)) return `${key}.first`;
    const wordings = [key];
    while (exists(`${key}.${wordings.length + 1}`)) wordings.push(`${key}.${wordings.length + 1}`);
    return wordings[told % wordings.length];
  }

  /**
   * Whether a line is still new, so that a hand should point as it is said.
   * @param {string} key
   */
  isNew(key) {
    return (this.#told.get(key) ?? 0) < LESSONS;
  }
}

/**
 * The texts of a message's clips. One with too many values to record has another form, `key.aloud`, with a
 * whole sentence on each line, so that messages share clips.
 * @param {string} key
 * @param {Values} values
 */
export function recordedAs(key, values) {
  return exists(`${key}.aloud`) ? t(`${key}.aloud`, values).split("\n") : [t(key, values)];
}

/**
 * The same for a player whose name is not ours to say: the message's `key.nameless`, or else its other sentences.
 * @param {string} key
 * @param {Values} values
 */
export function withoutName(key, values) {
  if (exists(`${key}.nameless`)) return [t(`${key}.nameless`, values)];
  return recordedAs(key, { ...values, name: NO_NAME }).filter((text) => !text.includes(NO_NAME));
}

/**
 * @param {string} key
 * @param {Values} values
 */
export function hasName(key, values) {
  return t(key, { ...values, name: NO_NAME }).includes(NO_NAME);
}

/** @param {string} key */
function exists(key) {
  return hasMessage(key) || hasMessage(`${key}.other`);
}

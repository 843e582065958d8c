/** The twin of games/errors.py. A message is Python's without its cure: a page explains by `code`. */

/** @typedef {(string | number)[]} Path */

export class BadInput extends Error {
  /**
   * @param {string} message
   * @param {{path?: Path, code?: string}} [fault] the way to the value at fault, and the kind of fault
   */
  constructor(message, { path = [], code = "invalid" } = {}) {
    super(message);
    this.path = path;
    this.code = code;
  }
}

/** The move is not among the odds. */
export class ImpossibleMove extends BadInput {}

/**
 * Puts `place` in front of any complaint that `work` raises.
 * @template T
 * @param {string} place
 * @param {() => T} work
 */
export function located(place, work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof BadInput) error.message = `${place}: ${error.message}`;
    throw error;
  }
}

/**
 * A short description of a value that someone typed.
 * @param {unknown} value
 */
export function quoted(value) {
  if (typeof value === "string") return `"${value.slice(0, 40)}${value.length > 40 ? "…" : ""}"`;
  if (Array.isArray(value)) return "a list";
  return value && typeof value === "object" ? "a table" : String(value);
}

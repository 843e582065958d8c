/** What a family has recorded for the narrator: their children's names, and lines in their own words. */

/** @import { Values } from "../i18n/i18n.js" */
/** @typedef {() => Promise<ArrayBuffer | undefined>} Clip */

export class OwnVoices {
  /** @type {Map<string, Clip>} by the person's id */
  names = new Map();
  /** @type {Map<string, Clip>} by `useOf` */
  lines = new Map();
  /** Whether a line that they have not recorded goes unsaid. */
  areAlone = false;

  /**
   * One recording stands for every wording of its line.
   * @param {string} key
   * @param {Values} values
   */
  lineFor(key, { number, voice, word }) {
    const line = key.replace(/\.(first|\d+)$/, "");
    return [number, voice, word, undefined]
      .map((variant) => this.lines.get(useOf(line, variant)))
      .find(Boolean);
  }
}

/**
 * What a recording is kept under.
 * @param {string} line
 * @param {string | number} [variant] for a line that differs by its number, by who is asleep, or by its word
 */
export function useOf(line, variant) {
  return variant === undefined ? line : `${line}:${String(variant).toLowerCase()}`;
}
